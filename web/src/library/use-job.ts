import { useState } from "preact/hooks";
import { lanes } from "./lane";
import type { Ask, Request, Value } from "./requests";

/** A request that a button makes. */
export interface Job {
  working: boolean;
  problem?: string;
  /** Resolves to nothing if it fails or is cancelled. */
  ask: <A extends Ask>(ask: A, request: Request<A>) => Promise<Value<A> | undefined>;
  fail: (problem: string) => void;
  cancel: () => void;
}

export function useJob(): Job {
  const [state, setState] = useState<Pick<Job, "working" | "problem">>({ working: false });
  return {
    ...state,
    async ask(ask, request) {
      setState({ working: true });
      const { value, problem } = await lanes.job.ask(ask, request);
      setState({ working: false, problem: problem?.message });
      return value;
    },
    fail: (problem) => setState({ working: false, problem }),
    cancel: () => lanes.job.cancel(),
  };
}
