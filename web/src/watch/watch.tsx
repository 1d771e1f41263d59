import type { JSX } from "preact";
import { Choice, optionsOf, Tick } from "../controls";
import { lanes } from "../library/lane";
import type { Sheet, Trace } from "../library/requests";
import { useAnswer } from "../library/use-answer";
import { Pending, Rules } from "../parts";
import type { Desk } from "../source/desk";
import { WORDS } from "../words";
import { Picture } from "./picture";
import { Stepper } from "./stepper";
import { Told } from "./told";

const INFORMED = ["greedy", "astar"];
const MOST_NAMES_LISTED = 12;

interface Props {
  desk: Desk;
  sheet: Sheet;
}

function Heuristic({ desk, sheet }: Props): JSX.Element {
  const words = WORDS[desk.lang];
  const names = ["everyone", ...sheet.terms.slice(0, MOST_NAMES_LISTED)];
  return (
    <>
      <label class="field heuristic">
        {words.heuristic}
        <input
          type="text"
          autocapitalize="off"
          spellcheck={false}
          placeholder={`${words.heuristicExample} everyone / 2`}
          value={desk.search.heuristic}
          onInput={(event) => desk.setSearch({ heuristic: event.currentTarget.value })}
        />
      </label>
      <small class="names">
        {words.heuristicNames} {names.join(", ")}
      </small>
    </>
  );
}

function Options({ desk, sheet }: Props): JSX.Element {
  const words = WORDS[desk.lang];
  const { strategy, byKind } = desk.search;
  return (
    <div class="options">
      <label class="field">
        {words.strategy}
        <Choice
          value={strategy}
          options={optionsOf(words.strategies)}
          chosen={(strategy) => desk.setSearch({ strategy })}
        />
      </label>
      {sheet.has_alike && (
        <Tick label={words.byKind} checked={byKind} ticked={(byKind) => desk.setSearch({ byKind })} />
      )}
      {INFORMED.includes(strategy) && <Heuristic desk={desk} sheet={sheet} />}
    </div>
  );
}

function Steps({ trace, desk, sheet }: Props & { trace: Trace }): JSX.Element {
  const words = WORDS[desk.lang];
  const last = trace.steps.length - 1;
  const at = Math.max(0, Math.min(desk.search.step, last));
  const step = trace.steps[at];
  return (
    <div class="steps">
      <Stepper at={at} last={last} words={words} setAt={(step) => desk.setSearch({ step })} />
      <section class="card step">{step && <Told step={step} label={trace.frontier_label} words={words} />}</section>
      {trace.picture && <Picture svg={trace.picture} steps={trace.steps.slice(0, at + 1)} words={words} />}
      <aside class="side" tabIndex={0} aria-label={words.result}>
        <section class="card result">
          <h2>{words.result}</h2>
          {trace.findings.map((line) => (
            <p>{line}</p>
          ))}
        </section>
        <Rules sheet={sheet} words={words} />
        {trace.notes.map((line) => (
          <p class="story">{line}</p>
        ))}
      </aside>
    </div>
  );
}

export function Watch({ text, desk, sheet }: Props & { text: string }): JSX.Element {
  const { lang } = desk;
  const words = WORDS[lang];
  const { strategy, byKind } = desk.search;
  const heuristic = (INFORMED.includes(strategy) && desk.search.heuristic.trim()) || null;
  const trace = useAnswer(lanes.view, "trace", { text, lang, strategy, heuristic, by_kind: byKind && sheet.has_alike });
  return (
    <div class="watch">
      <Options desk={desk} sheet={sheet} />
      {trace.value ? (
        <Steps trace={trace.value} desk={desk} sheet={sheet} />
      ) : (
        <section class={trace.problem ? "card" : ""} role="status">
          <Pending answer={trace} words={words} />
          {trace.problem && !heuristic && <p>{words.otherSearch}</p>}
          {trace.problem && !heuristic && sheet.has_alike && !byKind && (
            <button onClick={() => desk.setSearch({ byKind: true })}>{words.byKind}</button>
          )}
        </section>
      )}
    </div>
  );
}
