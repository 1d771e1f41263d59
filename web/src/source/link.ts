// Links. `#puzzle=couples&n=37` names a built-in puzzle, and `#v=1&toml=…` holds any puzzle whole.

import type { Params } from "../library/requests";
import { pack, unpack } from "../packing";

export const VIEWS = ["play", "make", "edit", "watch", "classroom"] as const;
export type View = (typeof VIEWS)[number];

export interface Builtin {
  name: string;
  params: Params;
}

/** What the search viewer is set to. */
export interface Search {
  strategy: string;
  heuristic: string;
  byKind: boolean;
  /** From 0. */
  step: number;
}

export interface Link {
  view: View;
  search: Search;
  builtin?: Builtin;
  text?: string;
  fault?: "newerLink" | "brokenLink";
}

/** As the command has them. */
export const USUAL_SEARCH: Search = { strategy: "bfs", heuristic: "", byKind: false, step: 0 };
export const MOST_BYTES = 16 << 20;
const VERSION = "1";

/** The editor's line break, so that the library's offsets are its own. */
export const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, "\n");

export async function writeLink({ view, search, builtin, text = "" }: Link): Promise<string> {
  const fields = new URLSearchParams(
    builtin ? [["puzzle", builtin.name], ...builtin.params] : { v: VERSION, toml: await pack(text) },
  );
  if (view !== "play") fields.set("view", view);
  if (search.strategy !== USUAL_SEARCH.strategy) fields.set("strategy", search.strategy);
  if (search.heuristic) fields.set("heuristic", search.heuristic);
  if (search.byKind) fields.set("by-kind", "1");
  if (search.step > 0) fields.set("step", String(search.step + 1));
  return `#${fields}`;
}

export async function readLink(hash: string): Promise<Link> {
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const { v = VERSION, view: asked, toml, puzzle, ...rest } = fields;
  const { strategy = USUAL_SEARCH.strategy, heuristic = "", "by-kind": byKind, step = "", ...params } = rest;
  const shown = {
    view: VIEWS.find((view) => view === asked) ?? "play",
    search: { strategy, heuristic, byKind: byKind === "1", step: Math.max(0, parseInt(step) - 1 || 0) },
  };
  if (v !== VERSION) return { ...shown, fault: "newerLink" };
  if (puzzle !== undefined) return { ...shown, builtin: { name: puzzle, params: Object.entries(params) } };
  if (toml === undefined) return shown;
  try {
    return { ...shown, text: withPlainBreaks(new TextDecoder().decode(await unpack(toml, MOST_BYTES))) };
  } catch {
    return { ...shown, fault: "brokenLink" };
  }
}
