// Pairs each request that src/page/ answers with its answer. The shapes themselves are generated.

import type * as Messages from "./messages";

export type * from "./messages";

export type Lang = "en" | "zh";
export type Params = [name: string, value: string][];

export type Ask = Messages.Request["ask"];
export type Request<A extends Ask> = Omit<Extract<Messages.Request, { ask: A }>, "ask" | "lang"> & { lang: Lang };
export type Value<A extends Ask> = Extract<Messages.Value, Record<A, unknown>>[A];

/** A cancelled request has neither. */
export interface Reply<T> {
  value?: T;
  problem?: Messages.Problem;
}
