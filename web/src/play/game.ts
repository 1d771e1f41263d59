import { lanes } from "../library/lane";
import type { Checked, Lang, Onward, Scene, Trip } from "../library/requests";
import { isStill } from "../motion";
import { type Move, recallGame, rememberGame } from "../source/progress";

/** What the stage shows now. */
export interface Moment {
  scene?: Scene;
  /** The boat is drawn on its way to this place. */
  sailing?: number;
  /** How long things take to glide to where they now are, in milliseconds. */
  glide: number;
  hint?: string;
  /** The place that the hint says to row to. */
  advised?: number;
  problem?: string;
}

const HOP = 240;
const SAIL = 620;
/** A longer plan is shown in strides. */
const MOST_SHOWN = 80;
/** A longer plan is shown faster. */
const MOST_AT_LEISURE = 15;
const FASTEST_TEMPO = 0.2;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The player's crossings so far. The library says what they lead to; this only puts it in order and in time. */
export class Game {
  moment: Moment = { glide: 0 };
  /** While a hint is being looked for. */
  search?: { states?: number };
  private moves: Move[] = [];
  /** The showing that is under way or waits its turn. It goes on only while it is this one. */
  private performance?: symbol;
  private load: number[] = [];
  private isKept = false;
  private lang: Lang = "en";
  private changed = (): void => {};
  private queue = Promise.resolve();

  constructor(private text: string) {}

  /** The game that this tab has under way, which then outlasts a reload. */
  static resumed(text: string): Game {
    const game = new Game(text);
    game.isKept = true;
    game.moves = recallGame(text);
    return game;
  }

  get showing(): boolean {
    return this.performance !== undefined;
  }

  get wasShown(): boolean {
    return this.moves.some((move) => move.isShown);
  }

  /** Returns the way to let go again. */
  attach(lang: Lang, changed: () => void): () => void {
    this.lang = lang;
    this.changed = changed;
    this.act(async () => {
      await this.draw(0);
      // The crossings were kept by a release that numbered the travellers otherwise.
      if (this.moment.problem && !this.moment.scene && this.moves.length > 0) await this.reset();
    });
    return () => {
      this.changed = () => {};
      this.stop();
      lanes.game.cancel();
    };
  }

  tap(member: number): void {
    this.act(async () => {
      if (this.moment.scene?.won) return;
      const before = this.load;
      this.load = before.includes(member) ? before.filter((other) => other !== member) : [...before, member];
      const scene = await this.scene();
      if (!scene?.refusal) return this.present({ scene, glide: HOP });
      this.load = before;
      await this.draw(HOP, { problem: scene.refusal.reason });
    });
  }

  row(to: number): void {
    this.act(() => this.cross({ to, aboard: this.load }, 1));
  }

  undo(): void {
    this.act(async () => {
      if (this.load.length === 0) this.moves.pop();
      this.load = [];
      await this.draw(SAIL / 2);
    });
  }

  restart(): void {
    this.act(() => this.reset());
  }

  hint(): void {
    this.act(async () => {
      const onward = await this.onward();
      if (!onward) return;
      const first = onward.plan?.[0];
      this.load = first?.aboard ?? [];
      await this.draw(HOP, { hint: onward.hint, advised: first?.to });
    });
  }

  /** Plays a best plan from here or, if there is none or nothing is left to do and the player agrees, from the start. */
  show(mayStartAgain: () => boolean): void {
    this.perform(async (goesOn) => {
      let onward = await this.onward();
      if (onward && !onward.plan?.length && this.moves.length > 0 && mayStartAgain()) {
        await this.reset();
        onward = await this.onward();
      }
      await this.playOut(onward?.plan ?? [], goesOn);
      await this.draw(0, { hint: onward?.plan ? undefined : onward?.hint, problem: this.moment.problem });
    });
  }

  /** Plays an answer from the start, and ends on its first mistake. */
  replay({ legal, refused }: Checked): void {
    this.perform(async (goesOn) => {
      await this.reset();
      await this.playOut(legal, goesOn);
      if (!goesOn() || !refused) return;
      this.load = refused.aboard;
      this.present({ scene: await this.scene(refused.to), glide: HOP });
    });
  }

  stop(): void {
    this.performance = undefined;
    if (this.search) lanes.view.cancel();
    this.changed();
  }

  /** Whatever the player does ends a search or a showing, and then waits its turn. */
  private act(action: () => Promise<void>): void {
    this.stop();
    this.queue = this.queue.then(action);
  }

  /** Acts until the player stops it. */
  private perform(action: (goesOn: () => boolean) => Promise<void>): void {
    const performance = Symbol();
    const goesOn = (): boolean => this.performance === performance;
    this.act(async () => {
      if (goesOn()) await action(goesOn);
      if (goesOn()) this.stop();
    });
    this.performance = performance;
    this.changed();
  }

  private async playOut(trips: Trip[], goesOn: () => boolean): Promise<void> {
    const plan = trips.map((trip) => ({ ...trip, isShown: true }));
    const stride = Math.ceil(plan.length / MOST_SHOWN);
    const tempo = Math.max(FASTEST_TEMPO, Math.min(1, MOST_AT_LEISURE / plan.length));
    const breath = (): Promise<void> => pause((isStill() ? SAIL : 1.5 * HOP) * tempo);
    let made = 0;
    // The strides are counted from the end, so that the last crossing is shown.
    for (let at = (plan.length - 1) % stride; goesOn(); at += stride) {
      const trip = plan[at];
      if (!trip) return;
      this.moves = this.moves.concat(plan.slice(made, at));
      made = at + 1;
      this.load = trip.aboard;
      await this.draw(HOP * tempo);
      await breath();
      if (!goesOn()) return;
      await this.cross(trip, tempo);
      await breath();
    }
  }

  private async reset(): Promise<void> {
    this.moves = [];
    this.load = [];
    await this.draw(SAIL / 2);
  }

  private async cross(move: Move, tempo: number): Promise<void> {
    const { to } = move;
    // A second press finds the boat there already.
    if (to === this.moment.scene?.boat.at) return;
    const scene = await this.scene(to);
    if (!scene || scene.refusal) return this.present({ scene, glide: 0 });
    this.present({ scene, sailing: to, glide: SAIL * tempo });
    if (!isStill()) await pause(SAIL * tempo);
    this.moves.push(move);
    this.load = [];
    await this.draw(HOP * tempo);
  }

  private async onward(): Promise<Onward | undefined> {
    const searching = (states?: number): void => {
      this.search = { states };
      this.changed();
    };
    searching();
    const { text, lang, moves } = this;
    const { value, problem } = await lanes.view.ask("onward", { text, lang, moves }, searching);
    this.search = undefined;
    this.present({ scene: this.moment.scene, glide: 0, problem: problem?.message });
    return value;
  }

  private async scene(to?: number): Promise<Scene | undefined> {
    const { text, lang, moves, load } = this;
    const { value, problem } = await lanes.game.ask("scene", { text, lang, moves, load, to });
    if (problem) this.moment = { glide: 0, problem: problem.message };
    return value;
  }

  private async draw(glide: number, more: Partial<Moment> = {}): Promise<void> {
    if (this.isKept) rememberGame(this.text, this.moves);
    this.present({ scene: await this.scene(), glide, ...more });
  }

  private present(moment: Moment): void {
    if (moment.scene) this.moment = moment;
    this.changed();
  }
}
