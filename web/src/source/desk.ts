import { lanes } from "../library/lane";
import type { Change, Lang, Params } from "../library/requests";
import { WORDS } from "../words";
import { type Builtin, readLink, type Search, USUAL_SEARCH, type View, writeLink } from "./link";
import { fragmentInside } from "./page-file";
import { drafts, newId, recall, remember } from "./storage";

export interface Source {
  text: string;
  builtin?: Builtin;
  /** The id under which the user's own text is kept. */
  draft?: string;
  /** The level at which it was generated. */
  level?: number;
}

const FIRST: Builtin = { name: "farmer", params: [] };
/** Browsers refuse to change the address more than a few times a second. */
const BETWEEN_ADDRESSES = 350;
/** A shorter text is no puzzle, and not worth a draft of its own once it is typed over. */
const SHORTEST_PUZZLE = 12;

export const newSeed = (): number => Math.floor(Math.random() * 1e6);

/** Which puzzle is open and how it is shown, kept in step with the address and the browser's storage. */
export class Desk {
  lang: Lang = (recall("lang") ?? navigator.language).toLowerCase().startsWith("zh") ? "zh" : "en";
  view: View = "play";
  source: Source | null = null;
  /** Counts the puzzles opened, so that each gets an editor and an undo history of its own. */
  opened = 0;
  search: Search = USUAL_SEARCH;
  notice = "";
  /** The draft that was typed over, to which an undo goes back. */
  private typedOver?: string;
  /** The changes that the library is still writing into the text; true if it took the last. */
  private changes = Promise.resolve(true);
  private addressTimer = 0;
  private addressedAt = -Infinity;

  constructor(private changed: () => void) {
    addEventListener("popstate", () => void this.follow());
    void this.follow();
  }

  private async follow(): Promise<void> {
    clearTimeout(this.addressTimer);
    const fragment = location.hash || fragmentInside;
    // The draft may be a keystroke ahead of the address.
    const draft: string = history.state?.draft ?? (fragment ? "" : recall("last")) ?? "";
    const kept = drafts.read(draft);
    const link = await readLink(fragment);
    this.view = link.view;
    if (kept !== null) return this.show({ text: kept, draft }, link.search);
    if (link.text !== undefined) return this.show({ text: link.text, level: history.state?.level }, link.search);
    const asked = link.builtin ? await this.fetch(link.builtin) : null;
    const notice = link.fault ? WORDS[this.lang][link.fault] : link.builtin && !asked ? this.notice : "";
    const source = asked ?? (await this.fetch(FIRST));
    if (source) this.show(source, link.search, notice);
  }

  private async set(params: Params, of: { text: string } | { builtin: string }): Promise<string | undefined> {
    const { value, problem } = await lanes.errands.ask("set", { ...of, params, lang: this.lang });
    const asked = params.map(([name, value]) => `${name} = ${value}`).join(", ");
    this.tell(problem ? [asked, problem.message].join("\n").trim() : "");
    return value;
  }

  private async fetch(builtin: Builtin): Promise<Source | null> {
    const text = await this.set(builtin.params, { builtin: builtin.name });
    return text === undefined ? null : { text, builtin };
  }

  private show(source: Source, search: Search, notice = ""): void {
    this.opened += 1;
    this.notice = notice;
    this.typedOver = undefined;
    this.update(source, search);
  }

  private update(source: Source, search: Search = { ...this.search, step: 0 }): void {
    this.source = source;
    this.search = search;
    const { draft, level } = source;
    if (history.state?.draft !== draft || history.state?.level !== level) history.replaceState({ draft, level }, "");
    remember("last", draft ?? null);
    this.addressSoon();
    this.changed();
  }

  /** The fragment of a link to the open puzzle. */
  fragment(view: View, search: Search): Promise<string> {
    return writeLink({ view, search, text: this.source?.text, builtin: this.source?.builtin });
  }

  private addressSoon(): void {
    clearTimeout(this.addressTimer);
    const wait = this.addressedAt + BETWEEN_ADDRESSES - performance.now();
    this.addressTimer = window.setTimeout(() => void this.address(), wait);
  }

  private async address(): Promise<void> {
    const { source } = this;
    clearTimeout(this.addressTimer);
    this.addressedAt = performance.now();
    const fragment = await this.fragment(this.view, this.search);
    if (source === this.source) history.replaceState(history.state, "", fragment);
  }

  async open(source: Source | Builtin, view = this.view): Promise<void> {
    const found = "text" in source ? source : await this.fetch(source);
    if (!found) return;
    await this.address();
    history.pushState(null, "");
    this.view = view;
    // A heuristic is made of one puzzle's names.
    this.show(found, { ...USUAL_SEARCH, strategy: this.search.strategy });
  }

  /** Opens `text` as a new puzzle of the user's own. */
  async openAsDraft(text: string, view = this.view): Promise<void> {
    const draft = newId();
    const isSaved = drafts.write(draft, text);
    await this.open({ text, draft }, view);
    if (!isSaved) this.tell(WORDS[this.lang].notSaved);
  }

  async generate(level: number): Promise<void> {
    const { value, problem } = await lanes.errands.ask("generate", { seed: newSeed(), level, lang: this.lang });
    if (value) await this.open({ text: value, level });
    else this.tell(problem?.message ?? "");
  }

  /** `removed` is how much of the old text this edit took out. */
  edit(text: string, removed = 0): void {
    const { draft: own, text: before = "" } = this.source ?? {};
    // If another tab has changed this draft, both versions are kept.
    let draft = own && drafts.read(own) === before ? own : undefined;
    if (this.typedOver && drafts.read(this.typedOver) === text) {
      if (draft) drafts.write(draft, null);
      draft = this.typedOver;
      this.typedOver = undefined;
    } else if (before.length >= SHORTEST_PUZZLE && removed > before.length / 2) {
      // Whoever clears most of a puzzle is starting another.
      this.typedOver = draft;
      draft = undefined;
    }
    draft ??= newId();
    const isSaved = drafts.write(draft, text.trim() ? text : null);
    this.notice = isSaved ? "" : WORDS[this.lang].notSaved;
    this.update({ text, draft });
  }

  /** Resolves to whether the value was taken. */
  setParam(name: string, value: string): Promise<boolean> {
    return this.inTurn(async (source) => {
      if (!source.builtin) return this.editFrom(source, await this.set([[name, value]], { text: source.text }));
      const params: Params = [...source.builtin.params.filter((param) => param[0] !== name), [name, value]];
      const changed = await this.fetch({ name: source.builtin.name, params });
      if (changed && source === this.source) this.update(changed);
      return changed !== null;
    });
  }

  /** Writes a change of the form into the text, and shows `written` the text before and after. */
  change(change: Change, written: (before: string, after: string) => void): void {
    void this.inTurn(async (source) => {
      const { value, problem } = await lanes.errands.ask("change", { text: source.text, change, lang: this.lang });
      if (problem) this.tell(problem.message);
      if (value !== undefined) written(source.text, value);
      return this.editFrom(source, value);
    });
  }

  private editFrom(source: Source, text?: string): boolean {
    if (text !== undefined && source === this.source) this.edit(text);
    return text !== undefined;
  }

  private inTurn(change: (source: Source) => Promise<boolean>): Promise<boolean> {
    this.changes = this.changes.then(() => (this.source ? change(this.source) : false));
    return this.changes;
  }

  /** The puzzle with all that has been typed, or null if a value has just been refused. */
  async settled(): Promise<Source | null> {
    // On a touch screen a button leaves the focus in the field.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    const wasTaken = await this.changes;
    this.changes = this.changes.then(() => true);
    return wasTaken || !this.notice ? this.source : null;
  }

  setView(view: View): void {
    this.view = view;
    void this.address();
    this.tell("");
  }

  setSearch(change: Partial<Search>): void {
    this.search = { ...this.search, step: 0, ...change };
    this.addressSoon();
    this.changed();
  }

  setLang(lang: Lang): void {
    this.lang = lang;
    remember("lang", lang);
    this.tell("");
  }

  tell(notice: string): void {
    this.notice = notice;
    this.changed();
  }
}
