import { lanes } from "../library/lane";
import type { Checked, Lang, Onward, Scene, Trip } from "../library/requests";
import { isStill } from "../motion";
import { recallGame, rememberGame } from "../source/progress";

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
  showing = false;
  /** Some of the crossings are not the player's own. */
  wasShown = false;
  /** While a hint is being looked for. */
  search?: { states?: number };
  private moves: Trip[] = [];
  private load: number[] = [];
  private isKept = false;
  private lang: Lang = "en";
  private changed = (): void => {};
  private queue = Promise.resolve();

  constructor(private text: string) {}

  /** The game that this tab has under way, which then outlasts a reload. */
  static resumed(text: string): Game {
    const game = new Game(text);
    const played = recallGame(text);
    game.isKept = true;
    game.moves = played?.moves ?? [];
    game.wasShown = played?.wasShown ?? false;
    return game;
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
    this.act(() => this.cross(to, 1));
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
    this.perform(async () => {
      let onward = await this.onward();
      if (onward && !onward.plan?.length && this.moves.length > 0 && mayStartAgain()) {
        await this.reset();
        onward = await this.onward();
      }
      await this.playOut(onward?.plan ?? []);
      await this.draw(0, { hint: onward?.plan ? undefined : onward?.hint, problem: this.moment.problem });
    });
  }

  /** Plays an answer from the start, and ends on its first mistake. */
  replay({ legal, refused }: Checked): void {
    this.perform(async () => {
      await this.reset();
      await this.playOut(legal);
      if (!this.showing || !refused) return;
      this.load = refused.aboard;
      this.present({ scene: await this.scene(refused.to), glide: HOP });
    });
  }

  stop(): void {
    this.showing = false;
    if (this.search) lanes.view.cancel();
  }

  /** Whatever the player does ends a search or a showing, and then waits its turn. */
  private act(action: () => Promise<void>): void {
    this.stop();
    this.queue = this.queue.then(action);
  }

  /** Acts with `showing` set, until the player stops it. */
  private perform(performance: () => Promise<void>): void {
    this.act(async () => {
      this.showing = true;
      await performance();
      this.showing = false;
      this.changed();
    });
  }

  private async playOut(plan: Trip[]): Promise<void> {
    const stride = Math.ceil(plan.length / MOST_SHOWN);
    const tempo = Math.max(FASTEST_TEMPO, Math.min(1, MOST_AT_LEISURE / plan.length));
    const breath = (): Promise<void> => pause((isStill() ? SAIL : 1.5 * HOP) * tempo);
    let made = 0;
    // The strides are counted from the end, so that the last crossing is shown.
    for (let at = (plan.length - 1) % stride; this.showing; at += stride) {
      const trip = plan[at];
      if (!trip) return;
      this.wasShown = true;
      this.moves = this.moves.concat(plan.slice(made, at));
      made = at + 1;
      this.load = trip.aboard;
      await this.draw(HOP * tempo);
      await breath();
      if (!this.showing) return;
      await this.cross(trip.to, tempo);
      await breath();
    }
  }

  private async reset(): Promise<void> {
    this.moves = [];
    this.load = [];
    this.wasShown = false;
    await this.draw(SAIL / 2);
  }

  private async cross(to: number, tempo: number): Promise<void> {
    // A second press finds the boat there already.
    if (to === this.moment.scene?.boat.at) return;
    const scene = await this.scene(to);
    if (!scene || scene.refusal) return this.present({ scene, glide: 0 });
    this.present({ scene, sailing: to, glide: SAIL * tempo });
    if (!isStill()) await pause(SAIL * tempo);
    this.moves.push({ to, aboard: this.load });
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
    if (this.isKept) rememberGame(this.text, { moves: this.moves, wasShown: this.wasShown });
    this.present({ scene: await this.scene(), glide, ...more });
  }

  private present(moment: Moment): void {
    if (moment.scene) this.moment = moment;
    this.changed();
  }
}
