// Which puzzle a win counts for, and which comes next.

import { lanes } from "../library/lane";
import type { Desk, Source } from "../source/desk";
import { levelName, rememberGame, winOf } from "../source/progress";

/** Undefined for one's own puzzle, and for a built-in one at another size. */
export function prizeName({ builtin, level }: Source): string | undefined {
  if (level !== undefined) return levelName(level);
  return builtin?.params.length === 0 ? builtin.name : undefined;
}

/** Another of the same level; or else the next built-in puzzle that is not yet won; or else a first level. */
export async function openNext(desk: Desk): Promise<void> {
  const { builtin, level, text = "" } = desk.source ?? {};
  rememberGame(text, []);
  if (level !== undefined) return desk.generate(level);
  const cards = (await lanes.errands.ask("catalogue", { lang: desk.lang })).value ?? [];
  const after = cards.findIndex((card) => card.name === builtin?.name) + 1;
  const inTurn = [...cards.slice(after), ...cards.slice(0, after)];
  const next = inTurn.find((card) => !winOf(card.name) && card.name !== builtin?.name);
  await (next ? desk.open({ name: next.name, params: [] }) : desk.generate(1));
}
