// Generated from src/page/messages.rs; do not edit.

export type Request = { lang: string, text?: string, moves?: Array<Trip>, } & ({ "ask": "catalogue" } | { "ask": "set", builtin?: string, params: Array<[string, string]>, } | { "ask": "read" } | { "ask": "generate", seed: number, } | { "ask": "scene", load: Array<number>, to?: number, } | { "ask": "best" } | { "ask": "onward" } | { "ask": "explain" } | { "ask": "trace", strategy: string, heuristic: string | null, by_kind: boolean, });

export type Value = { "catalogue": Array<Card> } | { "set": string } | { "read": Sheet } | { "generate": string } | { "scene": Scene } | { "best": Best } | { "onward": Onward } | { "explain": Array<string> } | { "trace": Trace };

export type Problem = { message: string, from?: number | null, to?: number | null, };

export type Trip = { to: number, aboard: Array<number>, };

export type Score = { crossings: number, cost: string, };

export type Card = { name: string, title: string | null, icons: Array<string>, };

export type Sheet = { title: string | null, story: string | null, icons: Array<string>, params: Array<[string, string]>, setting: Array<string>, rules: Array<string>, has_alike: boolean, };

export type Token = { member: number, count: number, name: string, icon: string | null, 
/**
 * Which kind it is, for its colour.
 */
kind: number, 
/**
 * Its number, where its kind's members differ.
 */
number: number | null, weight: string | null, time: string | null, 
/**
 * Its goal, where that is not the last place.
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
row_to: string, tokens: Array<Token>, };

export type Boat = { at: number, tokens: Array<Token>, seats: number | null, weight: Gauge | null, routes: Array<number>, };

export type Refusal = { reason: string, because: string | null, rule: number | null, place: number | null, };

export type Scene = { places: Array<Bank>, boat: Boat, gauges: Array<Gauge>, score: Score, cost_label: string | null, 
/**
 * What has just happened.
 */
said: string, won: boolean, refusal: Refusal | null, };

export type Best = { score: Score | null, verdict: string, };

export type Onward = { plan: Array<Trip> | null, hint: string, };

export type Look = "new" | "seen" | "illegal";

export type Tried = { load: string, fate: string, look: Look, };

export type Waiting = { name: string, label: string, };

export type Step = { name: string, scores: string, banks: Array<string>, tried: Array<Tried>, frontier: Array<Waiting>, 
/**
 * How many more wait than are listed, in words.
 */
more: string | null, };

export type Trace = { notes: Array<string>, frontier_label: string, steps: Array<Step>, findings: Array<string>, picture: string | null, };
