import type { JSX } from "preact";
import { Beginnings } from "../beginnings";
import { WithVerdict, type Writing } from "../edit/verdict";
import { Icon } from "../icon";
import { lanes } from "../library/lane";
import type { Change } from "../library/requests";
import { useAnswer } from "../library/use-answer";
import { useLasting } from "../use-lasting";
import { WORDS } from "../words";
import { Crossing } from "./crossing";
import { type Making, named, TextField } from "./fields";
import { History } from "./history";
import { RuleSentences } from "./rules";
import { Travellers } from "./travellers";

export function Make(writing: Writing): JSX.Element {
  const { desk, text, sheet } = writing;
  const { lang } = desk;
  const words = WORDS[lang];
  const answer = useAnswer(lanes.form, "form", { text, lang });
  const [history] = useLasting(`history ${desk.opened}`, new History());
  const change = (change: Change): void => desk.change(change, (before, after) => history.note(change, before, after));
  const undo = (): void => {
    const before = history.undo(text);
    if (before !== undefined) desk.edit(before);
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
  const nextStep =
    form?.travellers.length === 0 ? words.addSomeone : form?.rowers?.length === 0 ? words.addRower : undefined;
  return (
    <WithVerdict {...writing} nextStep={nextStep} showMistake={() => desk.setView("edit")}>
      <div class="make">
        <div class="aids">
          <button onClick={undo} aria-disabled={!history.canUndo(text)}>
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
