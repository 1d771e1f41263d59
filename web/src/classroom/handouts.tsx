import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, FilePicker, Remove } from "../controls";
import { print, readText, save } from "../files";
import { Icon } from "../icon";
import { useJob } from "../library/use-job";
import { JobState } from "../parts";
import { type Desk, newSeed } from "../source/desk";
import { MOST_BYTES } from "../source/link";
import { madeAt, newId, sets } from "../source/storage";
import { WORDS } from "../words";

const MOST_STUDENTS = 300;

interface Props {
  desk: Desk;
  title: string;
  /** The id of the chosen set, and its rows; "" and null for the open puzzle. */
  set: string;
  rows: string | null;
  choose: (set: string) => void;
}

export function Handouts({ desk, title, set, rows, choose }: Props): JSX.Element {
  const { lang } = desk;
  const words = WORDS[lang];
  const job = useJob();
  const [count, setCount] = useState("30");
  const [crossings, setCrossings] = useState("7..9");

  const keep = (rows: string): void => {
    const id = newId();
    if (!sets.write(id, rows)) desk.tell(words.notSaved);
    choose(id);
  };
  const make = async (event: Event): Promise<void> => {
    event.preventDefault();
    const made = await job.ask("exercises", { seed: newSeed(), count: Number(count), crossings, lang });
    if (made?.rows) keep(made.rows);
    if (made?.shortfall) job.fail(made.shortfall);
  };
  const open = async (file: File): Promise<void> => {
    if (file.size > MOST_BYTES) return job.fail(words.tooLarge);
    const rows = await readText(file);
    if (rows === null) job.fail(words.notText);
    else if (await job.ask("worksheet", { rows, is_key: true, lang })) keep(rows);
  };
  const remove = (): void => {
    if (!confirm(words.sureToRemoveSet)) return;
    sets.write(set, null);
    choose("");
  };
  const handout = (label: string, is_key: boolean): JSX.Element => {
    const use = (take: (html: string) => void) => async (): Promise<void> => {
      const source = await desk.settled();
      const html = source && (await job.ask("worksheet", { text: source.text, rows, is_key, lang }));
      if (html) take(html);
    };
    const fileName = rows ? `${label}.html` : `${title} ${label}.html`;
    return (
      <div class="options" role="group" aria-label={label}>
        <b>{label}</b>
        <button onClick={use(print)}>
          <Icon name="print" />
          {words.print}
        </button>
        <button onClick={use((html) => save(fileName, html))}>
          <Icon name="down" />
          {words.download}
        </button>
      </div>
    );
  };
  const kept = sets.all().map(({ id, text }) => ({
    name: id,
    label: `${text.trim().split("\n").length} ${words.puzzleCount}, ${madeAt(id, lang)}`,
  }));
  return (
    <section class="card">
      <h2>{words.handOut}</h2>
      <form class="options" onSubmit={make}>
        <label class="field count">
          {words.setSize}
          <input
            type="number"
            required
            min={1}
            max={MOST_STUDENTS}
            value={count}
            onInput={(event) => setCount(event.currentTarget.value)}
          />
        </label>
        <label class="field count">
          {words.setCrossings}
          <input type="text" required value={crossings} onInput={(event) => setCrossings(event.currentTarget.value)} />
        </label>
        <button>
          <Icon name="spark" />
          {words.newSet}
        </button>
      </form>
      <div class="options">
        <label class="field">
          {words.whichPuzzles}
          <Choice value={set} options={[{ name: "", label: words.openPuzzle }, ...kept]} chosen={choose} />
        </label>
        {rows && <Remove label={words.remove} remove={remove} />}
      </div>
      {handout(words.worksheets, false)}
      {handout(words.key, true)}
      <div class="aids">
        <FilePicker accept=".jsonl,.json" picked={open}>
          {words.openSet}
        </FilePicker>
        {rows && (
          <button onClick={() => save(`${words.worksheets}.jsonl`, rows)}>
            <Icon name="down" />
            {words.saveSet}
          </button>
        )}
      </div>
      <JobState job={job} words={words} />
    </section>
  );
}
