import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Beginnings } from "../beginnings";
import { WithVerdict, type Writing } from "../edit/verdict";
import { Icon } from "../icon";
import { lanes } from "../library/lane";
import type { Change } from "../library/requests";
import { useAnswer } from "../library/use-answer";
import { WORDS } from "../words";
import { Crossing } from "./crossing";
import { type Making, named, TextField } from "./fields";
import { RuleSentences } from "./rules";
import { Travellers } from "./travellers";

interface Undoable {
  text: string;
  /** The field that was then typed in, if that was the change. */
  field?: string;
}

export function Make(writing: Writing): JSX.Element {
  const { desk, text, sheet } = writing;
  const { lang } = desk;
  const words = WORDS[lang];
  const answer = useAnswer(lanes.form, "form", { text, lang });
  const earlier = useRef<Undoable[]>([]).current;
  const change = (change: Change): void =>
    desk.change(change, (text) => {
      // All that is typed into one field is undone at once.
      const field = change.act === "set" ? JSON.stringify([change.part, change.field]) : undefined;
      if (!field || earlier.at(-1)?.field !== field) earlier.push({ text, field });
    });
  const undo = (): void => {
    const last = earlier.pop();
    if (last) desk.edit(last.text);
  };
  const sections = (making: Making): JSX.Element => {
    const top = { making, fields: making.form.top, part: { of: "top" } as const };
    const places = making.form.places.map((row) => named(row, sheet.latest?.places));
    return (
      <>
        <section class="card">
          <TextField {...top} field="title" label={words.title} />
          <TextField {...top} field="story" label={words.story} />
        </section>
        <Travellers making={making} places={places} lang={lang} />
        <RuleSentences making={making} told={sheet.value?.rules} />
        <Crossing making={making} places={places} />
      </>
    );
  };
  const form = answer.problem ? undefined : answer.latest;
  return (
    <WithVerdict {...writing} showMistake={() => desk.setView("edit")}>
      <div class="make">
        <div class="aids">
          <button onClick={undo} aria-disabled={earlier.length === 0}>
            <Icon name="undo" />
            {words.undo}
          </button>
          <Beginnings desk={desk} />
        </div>
        {form && sections({ form, words, change })}
        {answer.problem ? (
          <button onClick={() => desk.setView("edit")}>{words.mend}</button>
        ) : (
          <button class="primary" onClick={() => desk.setView("play")}>
            {words.playIt}
          </button>
        )}
      </div>
    </WithVerdict>
  );
}
