import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Best } from "../library/requests";
import type { Answer } from "../library/use-answer";
import type { Desk } from "../source/desk";
import { recall, remember, sets } from "../source/storage";
import { AnswerCheck } from "./answer";
import { Handouts } from "./handouts";
import { Marking } from "./marking";
import { Pictures } from "./pictures";

interface Props {
  desk: Desk;
  text: string;
  title: string;
  best: Answer<Best>;
}

export function Classroom({ desk, text, title, best }: Props): JSX.Element {
  const { lang } = desk;
  // The answers come back days after the set was made.
  const [set, setSet] = useState(recall("chosen-set") ?? "");
  const choose = (id: string): void => {
    remember("chosen-set", id);
    setSet(id);
  };
  const rows = sets.read(set);
  return (
    <div class="classroom">
      <AnswerCheck key={lang + text} text={text} lang={lang} best={best} />
      <Handouts desk={desk} title={title} set={rows === null ? "" : set} rows={rows} choose={choose} />
      <Pictures desk={desk} title={title} />
      <Marking text={text} rows={rows} lang={lang} />
    </div>
  );
}
