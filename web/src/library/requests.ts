// Pairs each request that src/page/ answers with its answer. The shapes themselves are generated.

import type * as Messages from "./messages";

export type { Best, Card, Gauge, Problem, Scene, Score, Sheet, Step, Token, Trace, Trip } from "./messages";

export type Lang = "en" | "zh";
export type Params = Messages.Sheet["params"];

export type Ask = Messages.Request["ask"];
export type Request<A extends Ask> = Omit<Extract<Messages.Request, { ask: A }>, "ask" | "lang"> & { lang: Lang };
export type Value<A extends Ask> = Extract<Messages.Value, Record<A, unknown>>[A];

/** A cancelled request has neither. */
export interface Reply<T> {
  value?: T;
  problem?: Messages.Problem;
}
