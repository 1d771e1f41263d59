import type { JSX } from "preact";
import { Choice, type Option, Remove } from "../controls";
import { Icon } from "../icon";
import type { Sentence } from "../library/requests";
import type { Words } from "../words";
import { type Making, named, TextField } from "./fields";

interface SentenceProps {
  sentence: Sentence;
  names: Option[];
  words: Words;
  reworded: (sentence: Sentence) => void;
}

function SentenceFields({ sentence, names, words, reworded }: SentenceProps): JSX.Element {
  const one = (
    <Choice label={words.who} value={sentence.one} options={names} chosen={(one) => reworded({ ...sentence, one })} />
  );
  if (sentence.form === "outnumber") {
    return (
      <>
        {one}
        {words.notOutnumber}
        <Choice
          label={words.whom}
          value={sentence.other}
          options={names}
          chosen={(other) => reworded({ ...sentence, other })}
        />
      </>
    );
  }
  return (
    <>
      {one}
      {words.notWith}
      <Choice
        label={words.whom}
        value={sentence.other ?? ""}
        options={[...names, { name: "", label: words.anyoneElse }]}
        chosen={(other) => reworded({ ...sentence, other: other || null })}
      />
      {words.unless}
      <Choice
        label={words.guard}
        value={sentence.guard ?? ""}
        options={[...names, { name: "", label: words.noOne }]}
        chosen={(guard) => reworded({ ...sentence, guard: guard || null })}
      />
      {sentence.guard !== null && words.isThere}
    </>
  );
}

/** `told` has each rule in the library's words, if the puzzle has no mistake. */
export function RuleSentences({ making, told }: { making: Making; told?: string[] }): JSX.Element {
  const { form, words, change } = making;
  const kinds = form.travellers.map((row) => named(row));
  const names = [...kinds, ...form.groups.map((name) => ({ name, label: name }))];
  // A new sentence begins with the last two who were added, under the eye of the first rower.
  const [one, other] = kinds.slice(-2).map(({ name }) => name);
  const guard = form.rowers?.find((name) => name !== one && name !== other) ?? null;
  const adder = (label: string, sentence: Sentence): JSX.Element => (
    <button onClick={() => change({ act: "add_rule", sentence })}>
      <Icon name="plus" />
      {label}
    </button>
  );
  return (
    <section class="card">
      <h2>{words.rules}</h2>
      <div class="rows-of">
        {form.rules.map(({ when, sentence, fields }, at) => (
          <div class="row" role="group" aria-label={`${words.rule} ${at + 1}`} key={`${at} of ${form.rules.length}`}>
            <b>{at + 1}.</b>
            {sentence ? (
              <SentenceFields
                sentence={sentence}
                names={names}
                words={words}
                reworded={(sentence) => change({ act: "set_rule", at, sentence })}
              />
            ) : (
              <p>
                {told?.[at] ?? when} <small>{words.keptAsWritten}</small>
              </p>
            )}
            <TextField
              making={making}
              part={{ of: "rule", at }}
              fields={fields}
              field="because"
              label={words.because}
            />
            <Remove
              label={`${words.remove} ${words.rule} ${at + 1}`}
              remove={() => change({ act: "remove_rule", at })}
            />
          </div>
        ))}
      </div>
      {one !== undefined && other !== undefined && (
        <div class="aids">
          {adder(words.addApart, { form: "apart", one, other, guard })}
          {adder(words.addOutnumber, { form: "outnumber", one, other })}
        </div>
      )}
    </section>
  );
}
