// Parts that more than one view shows.

import type { JSX } from "preact";
import type { Sheet } from "./library/requests";
import type { Answer } from "./library/use-answer";
import type { Job } from "./library/use-job";
import type { Words } from "./words";

const LONGEST_UNFOLDED = 2000;

export function Searching({
  states,
  cancel,
  words,
}: {
  states?: number;
  cancel: () => void;
  words: Words;
}): JSX.Element {
  return (
    <p class="searching">
      <span>
        {words.searching} {states ? `${states.toLocaleString()} ${words.states}` : ""}
      </span>
      <button onClick={cancel}>{words.cancel}</button>
    </p>
  );
}

/** Why there is no value yet, if there is none. */
export function Pending({ answer, words }: { answer: Answer<unknown>; words: Words }): JSX.Element | null {
  if (answer.value !== undefined) return null;
  if (answer.working) return <Searching states={answer.states} cancel={answer.cancel} words={words} />;
  if (answer.problem) return <p class="problem">{answer.problem.message}</p>;
  return (
    <p class="cancelled">
      <span>{words.cancelled}</span>
      <button onClick={answer.retry}>{words.retry}</button>
    </p>
  );
}

export function Rules({
  sheet,
  broken,
  open,
  words,
}: {
  sheet: Sheet;
  broken?: number | null;
  open?: boolean;
  words: Words;
}): JSX.Element {
  const setting = sheet.setting.map((paragraph) => <p>{paragraph}</p>);
  return (
    <section class="card">
      <h2>{words.rules}</h2>
      <ol class="rules">
        {sheet.rules.map((rule, at) => (
          <li class={at === broken ? "broken" : ""}>{rule}</li>
        ))}
      </ol>
      {(open || sheet.rules.length === 0) && sheet.setting.join().length < LONGEST_UNFOLDED ? (
        setting
      ) : (
        <details>
          <summary>{words.setting}</summary>
          {setting}
        </details>
      )}
    </section>
  );
}

export function JobState({ job, words }: { job: Job; words: Words }): JSX.Element {
  return (
    <div role="status" class="job">
      {job.working && <Searching cancel={job.cancel} words={words} />}
      {job.problem && <p class="problem">{job.problem}</p>}
    </div>
  );
}
