import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Step } from "../library/requests";
import type { Words } from "../words";

/** One step in words. The frontier has a box of its own, so that it cannot push the loads out of view. */
export function Told({ step, label, words }: { step: Step; label: string; words: Words }): JSX.Element {
  const frontier = useRef<HTMLParagraphElement>(null);
  // The top of a long stack is at its end.
  useLayoutEffect(
    () => frontier.current?.scrollTo({ top: step.more_before ? frontier.current.scrollHeight : 0 }),
    [step],
  );
  return (
    <>
      <div role="status">
        <h2>
          {words.taken} <span class="chip taken">{step.name}</span> {step.scores}
        </h2>
        <p class="banks">{step.banks.join("  |  ")}</p>
      </div>
      <div class="loads" tabIndex={0} role="group" aria-label={words.tried}>
        {step.tried.length > 0 && <h2>{words.tried}</h2>}
        <ul class="tried">
          {step.tried.map(({ load, fate, look }) => (
            <li class={look}>
              <span>{load}</span> <span>{fate}</span>
            </li>
          ))}
        </ul>
        {step.more_tried && <p>{step.more_tried}</p>}
      </div>
      <h2>{label}</h2>
      <p class="frontier" ref={frontier} tabIndex={0}>
        {step.more_before}
        {step.frontier.map((waiting) => (
          <span class="chip waiting">{waiting}</span>
        ))}
        {step.frontier.length === 0 ? words.empty : step.more_after}
      </p>
    </>
  );
}
