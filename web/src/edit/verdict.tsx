import type { ComponentChildren, JSX } from "preact";
import { lanes } from "../library/lane";
import type { Best, Sheet } from "../library/requests";
import { type Answer, useAnswer } from "../library/use-answer";
import { Pending, Rules } from "../parts";
import type { Desk } from "../source/desk";
import { WORDS } from "../words";

export interface Writing {
  desk: Desk;
  text: string;
  title: string;
  sheet: Answer<Sheet>;
  best: Answer<Best>;
}

interface Props extends Writing {
  /** Said in place of the mistake of a puzzle that is only not made yet. */
  nextStep?: string;
  /** Takes the user to the mistake. */
  showMistake: () => void;
  /** The editor or the form. */
  children: ComponentChildren;
}

/** What is being written, beside what the library makes of it. The verdict stays in view. */
export function WithVerdict({ desk, text, sheet, best, nextStep, showMistake, children }: Props): JSX.Element {
  const { lang } = desk;
  const words = WORDS[lang];
  const { problem } = sheet;
  const findings = useAnswer(lanes.view, "explain", best.value ? { text, lang } : null);
  return (
    <div class="writing">
      <section
        class={`card verdict${(problem && !nextStep) || best.value?.score === null ? " no" : ""}`}
        tabIndex={0}
        aria-label={words.verdict}
      >
        <div role="status">
          {problem && <p class={nextStep ? "" : "problem"}>{nextStep ?? problem.message}</p>}
          {best.value && <p class="lead">{best.value.verdict}</p>}
        </div>
        {problem?.line && !nextStep && (
          <button onClick={showMistake}>
            {words.line} {problem.line}
          </button>
        )}
        {!problem && !best.value && <Pending answer={best} words={words} />}
      </section>
      <div class="written">{children}</div>
      {sheet.latest && !problem && (
        <aside class="side" tabIndex={0} aria-label={words.rules}>
          {best.value && (
            <section class="card findings">
              {findings.value?.map((finding) => (
                <p>{finding}</p>
              ))}
              <Pending answer={findings} words={words} />
            </section>
          )}
          <Rules sheet={sheet.latest} open words={words} />
        </aside>
      )}
    </div>
  );
}
