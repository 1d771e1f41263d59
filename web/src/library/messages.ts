// Generated from src/page/messages.rs; do not edit.

export type Request = { lang: string, text?: string, moves?: Array<Trip>, } & ({ "ask": "catalogue" } | { "ask": "card" } | { "ask": "set", builtin?: string, params: Array<[string, string]>, } | { "ask": "read" } | { "ask": "generate", seed: number, level: number | null, } | { "ask": "form" } | { "ask": "change", change: Change, } | { "ask": "scene", load: Array<number>, to?: number, } | { "ask": "best" } | { "ask": "onward" } | { "ask": "explain" } | { "ask": "trace", strategy: string, heuristic: string | null, by_kind: boolean, } | { "ask": "check", answer: string, } | { "ask": "exercises", seed: number, count: number, crossings: string, } | { "ask": "worksheet", rows: string | null, is_key: boolean, } | { "ask": "marks", rows: string | null, csv: string, 
/**
 * The heading of the answers, if it is not a usual one.
 */
column: string | null, shortest: boolean, } | { "ask": "picture", subject: Subject, });

export type Value = { "catalogue": Array<Card> } | { "card": Card } | { "set": string } | { "read": Sheet } | { "generate": string } | { "form": Form } | { "change": string } | { "scene": Scene } | { "best": Best } | { "onward": Onward } | { "explain": Array<string> } | { "trace": Trace } | { "check": Checked } | { "exercises": Exercises } | { "worksheet": string } | { "marks": Marks } | { "picture": string };

export type Problem = { message: string, line?: number | null, from?: number | null, to?: number | null, };

export type Trip = { to: number, aboard: Array<number>, };

export type Score = { crossings: number, cost: string, };

export type Card = { name: string, title: string | null, icons: Array<string>, };

export type Sheet = { title: string | null, story: string | null, params: Array<Param>, 
/**
 * Each kind as a heuristic names it.
 */
terms: Array<string>, places: Array<Name>, setting: Array<string>, rules: Array<string>, has_alike: boolean, };

export type Token = { member: number, 
/**
 * 0 is the gap that is left by those who have boarded, so that no one else moves.
 */
count: number, name: string, icon: string | null, 
/**
 * Which kind it is, for its colour.
 */
kind: number, 
/**
 * Its number, where its kind's members differ.
 */
number: number | null, weight: string | null, time: string | null, 
/**
 * Its goal, unless everyone has the same.
 */
goal: string | null, 
/**
 * It can row, and not everyone can.
 */
rows: boolean, 
/**
 * It has a part in breaking the rule.
 */
blamed: boolean, };

export type Gauge = { label: string, value: string, most: string, };

export type Bank = { label: string, 
/**
 * The words on the button that rows here.
 */
row_to: string, 
/**
 * Someone must end here.
 */
is_goal: boolean, tokens: Array<Token>, };

export type Boat = { label: string, 
/**
 * Where it must end, if that matters.
 */
goal: string | null, at: number, tokens: Array<Token>, seats: number | null, weight: Gauge | null, routes: Array<number>, };

export type Refusal = { reason: string, because: string | null, rule: number | null, place: number | null, };

export type Scene = { 
/**
 * The file's `scene`.
 */
scenery: string, places: Array<Bank>, boat: Boat, gauges: Array<Gauge>, score: Score, crossings_label: string, cost_label: string | null, 
/**
 * What has just happened.
 */
said: string, won: boolean, refusal: Refusal | null, };

export type Best = { score: Score | null, verdict: string, };

export type Onward = { plan: Array<Trip> | null, hint: string, };

export type Look = "new" | "seen" | "illegal";

export type Tried = { load: string, fate: string, look: Look, };

export type Light = "unseen" | "waiting" | "taken" | "closed";

export type Lit = { name: string, light: Light, };

export type Step = { name: string, scores: string, banks: Array<string>, tried: Array<Tried>, 
/**
 * How many more were tried than are listed, in words.
 */
more_tried: string | null, frontier: Array<string>, 
/**
 * The same of the frontier: those at the bottom of a stack, or at the back of a queue.
 */
more_before: string | null, more_after: string | null, 
/**
 * What it changes in the picture.
 */
lights: Array<Lit>, };

export type Trace = { notes: Array<string>, frontier_label: string, steps: Array<Step>, findings: Array<string>, picture: string | null, };

export type Param = { name: string, label: string, value: string, };

export type Name = { name: string, label: string, };

export type Subject = "start" | "plan" | "graph";

export type Checked = { legal: Array<Trip>, 
/**
 * The first crossing that is not, if it says who goes where.
 */
refused: Trip | null, is_right: boolean | null, verdict: string, reason: string | null, };

export type Exercises = { 
/**
 * JSON Lines.
 */
rows: string, 
/**
 * Why there are fewer than were asked for.
 */
shortfall: string | null, };

export type MarkedRow = { 
/**
 * The teacher's own columns.
 */
cells: Array<string>, is_right: boolean | null, verdict: string | null, reason: string, };

export type Marks = { headings: Array<string>, rows: Array<MarkedRow>, 
/**
 * How many more rows only the CSV has.
 */
unlisted: number, summary: string, csv: string, };

export type Form = { top: { [key in Field]?: string | null }, boat: { [key in Field]?: string | null }, travellers: Array<FormRow>, places: Array<FormRow>, rules: Array<FormRule>, 
/**
 * The kinds that can row; `None` if the text says it by groups or by members.
 */
rowers: Array<string> | null, groups: Array<string>, };

export type FormRow = { name: string, fields: { [key in Field]?: string | null }, };

export type FormRule = { when: string, 
/**
 * `None` if no sentence says just what the rule does.
 */
sentence: Sentence | null, fields: { [key in Field]?: string | null }, };

export type Field = "title" | "story" | "scene" | "routes" | "seats" | "max_weight" | "label" | "icon" | "count" | "weight" | "time" | "start" | "goal" | "because";

export type Sentence = { "form": "apart", one: string, other: string | null, guard: string | null, } | { "form": "outnumber", one: string, other: string, };

export type Part = { "of": "top" } | { "of": "boat" } | { "of": "traveller", at: number, } | { "of": "place", at: number, } | { "of": "rule", at: number, };

export type Change = { "act": "set", part: Part, field: Field, value: string, } | { "act": "add_traveller", label: string, icon: string, rows: boolean, } | { "act": "remove_traveller", at: number, } | { "act": "set_rows", name: string, rows: boolean, } | { "act": "add_place", label: string, } | { "act": "remove_place", at: number, } | { "act": "add_rule", sentence: Sentence, } | { "act": "set_rule", at: number, sentence: Sentence, } | { "act": "remove_rule", at: number, };
