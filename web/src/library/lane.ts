import { unpack } from "../packing";
import type { Ask, Reply, Request, Value } from "./requests";
import LibraryWorker from "./worker?worker&inline";

declare const PACKED_LIBRARY: string;

/** Fails in a browser that is too old. */
export const library: Promise<WebAssembly.Module> = unpack(PACKED_LIBRARY, Infinity).then((bytes) =>
  WebAssembly.compile(bytes),
);

interface Waiting {
  ask: Ask;
  resolve: (reply: Reply<never>) => void;
  progress?: (states: number) => void;
}

/** A worker that answers requests in order. Work in one lane never holds up another. */
export class Lane {
  private worker: Promise<Worker> | null = null;
  private waiting: Waiting[] = [];

  ask<A extends Ask>(ask: A, request: Request<A>, progress?: Waiting["progress"]): Promise<Reply<Value<A>>> {
    return new Promise<Reply<Value<A>>>((resolve) => {
      this.waiting.push({ ask, resolve, progress });
      this.worker ??= this.start();
      this.worker.then(
        (worker) => worker.postMessage(JSON.stringify({ ask, ...request })),
        (error) => this.cancel({ problem: { message: String(error) } }),
      );
    });
  }

  /** A search cannot be interrupted, so its worker is ended, and the next request starts another. */
  cancel(reply: Reply<never> = {}): void {
    if (this.waiting.length === 0) return;
    void this.worker?.then((worker) => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    });
    this.worker = null;
    this.waiting.splice(0).forEach((waiting) => waiting.resolve(reply));
  }

  private async start(): Promise<Worker> {
    const worker = new LibraryWorker();
    worker.onmessage = ({ data }: MessageEvent<number | [reply: string, milliseconds: number]>) => {
      if (typeof data === "number") return this.waiting[0]?.progress?.(data);
      const { ask, resolve } = this.waiting.shift() ?? {};
      // For the benchmark, and for a browser's profiler.
      performance.clearMeasures(ask);
      performance.measure(ask ?? "", { end: performance.now(), duration: Math.min(data[1], performance.now()) });
      resolve?.(JSON.parse(data[0]));
    };
    worker.onerror = ({ message }) => this.cancel({ problem: { message } });
    worker.postMessage(await library);
    return worker;
  }
}

export const lanes = {
  /** Requests that need no search, and are never cancelled. */
  errands: new Lane(),
  reading: new Lane(),
  verdict: new Lane(),
  game: new Lane(),
  form: new Lane(),
  /** What the user has asked for with a button, and may cancel. */
  job: new Lane(),
  /** The search of whichever view is open. */
  view: new Lane(),
};
