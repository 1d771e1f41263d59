import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Choice } from "../controls";
import { Icon } from "../icon";
import type { Words } from "../words";

const BETWEEN_STEPS = 900;
const SPEEDS = ["0.5", "1", "3", "10"].map((name) => ({ name, label: `${name}×` }));
/** A presenter's clicker sends one pair or the other. */
const KEYS: Record<string, number> = { PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

interface Props {
  at: number;
  last: number;
  words: Words;
  setAt: (step: number) => void;
}

export function Stepper({ at, last, words, setAt }: Props): JSX.Element {
  const [running, setRunning] = useState(false);
  const [speed, setSpeed] = useState("1");
  const goTo = (step: number): void => {
    setRunning(false);
    setAt(Math.max(0, Math.min(last, step)));
  };
  useLayoutEffect(() => {
    if (at >= last) setRunning(false);
    const timer = running && at < last ? setTimeout(() => setAt(at + 1), BETWEEN_STEPS / Number(speed)) : undefined;
    return () => clearTimeout(timer);
  }, [running, at, speed]);
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
      const steps = KEYS[event.key];
      const keeps = event.key.startsWith("Arrow") ? "dialog, input, .picture" : "dialog";
      if (!steps || event.altKey || event.metaKey || (event.target as Element).closest(keeps)) return;
      event.preventDefault();
      goTo(at + steps);
    };
    addEventListener("keydown", pressed);
    return () => removeEventListener("keydown", pressed);
  });
  const run = (): void => {
    if (at >= last) setAt(0);
    setRunning(!running);
  };
  return (
    <div class="stepper">
      <div class="aids">
        <button aria-label={words.back} onClick={() => goTo(at - 1)}>
          <Icon name="backward" />
        </button>
        <button onClick={run}>
          <Icon name={running ? "stop" : "run"} />
          {running ? words.pause : words.run}
        </button>
        <button class="primary" onClick={() => goTo(at + 1)}>
          {words.next}
          <Icon name="onward" />
        </button>
        <span class="field">
          <Choice label={words.speed} value={speed} options={SPEEDS} chosen={setSpeed} />
        </span>
      </div>
      <label class="field slider">
        {words.step} {Math.min(at, last) + 1} / {last + 1}
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}
