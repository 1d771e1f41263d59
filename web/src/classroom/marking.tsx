import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Choice, FilePicker, optionsOf, Tick } from "../controls";
import { readText, save } from "../files";
import { Icon } from "../icon";
import { lanes } from "../library/lane";
import type { Lang, Marks } from "../library/requests";
import { useAnswer } from "../library/use-answer";
import { Pending } from "../parts";
import { useLasting } from "../use-lasting";
import { WORDS, type Words } from "../words";

const MOST_BYTES = 64 << 20;
const ENCODINGS = optionsOf({ "utf-8": "UTF-8", gb18030: "GBK", big5: "Big5", "windows-1252": "Windows-1252" });

function MarksTable({ marks, words }: { marks: Marks; words: Words }): JSX.Element {
  const sign = (isRight: boolean | null): string => (isRight === null ? "?" : isRight ? "✓" : "✗");
  return (
    <div class="marks" tabIndex={0} role="group" aria-label={words.marks}>
      <table>
        <thead>
          <tr>
            {[...marks.headings, words.mark].map((heading) => (
              <th>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {marks.rows.map(({ cells, is_right, verdict, reason }) => (
            <tr>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
              <td class={is_right ? "right" : "problem"}>
                {sign(is_right)} {verdict} {reason}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {marks.unlisted > 0 && <p>{`${marks.unlisted} ${words.unlisted}`}</p>}
      <pre>{marks.summary}</pre>
    </div>
  );
}

/** Marks answers to a set's `rows` or, with none, to the puzzle in `text`. */
export function Marking({ text, rows, lang }: { text: string; rows: string | null; lang: Lang }): JSX.Element {
  const words = WORDS[lang];
  const [file, setFile] = useLasting<File | undefined>("answers", undefined);
  const [encoding, setEncoding] = useLasting("encoding", "utf-8");
  const [column, setColumn] = useLasting("column", "");
  const [shortest, setShortest] = useLasting("shortest", false);
  /** Null if the file is not text in that encoding. */
  const [csv, setCsv] = useState<string | null>();
  const isTooLarge = file !== undefined && file.size > MOST_BYTES;
  useLayoutEffect(() => {
    setCsv(undefined);
    if (file && !isTooLarge) void readText(file, encoding).then(setCsv);
  }, [file, encoding]);
  const request = typeof csv === "string" ? { text, rows, csv, column: column.trim() || null, shortest, lang } : null;
  const answer = useAnswer(lanes.view, "marks", request);
  const marks = answer.value;
  return (
    <section class="card wide">
      <h2>{words.markClass}</h2>
      <p>{words.markHelp}</p>
      <div class="options">
        <FilePicker accept=".csv,.tsv,.txt" picked={setFile}>
          {file?.name ?? words.chooseCsv}
        </FilePicker>
        <label class="field">
          {words.encoding}
          <Choice value={encoding} options={ENCODINGS} chosen={setEncoding} />
        </label>
        <label class="field">
          {words.column}
          <input type="text" value={column} onInput={(event) => setColumn(event.currentTarget.value)} />
        </label>
        <Tick label={words.onlyBest} checked={shortest} ticked={setShortest} />
      </div>
      <div role="status" class="job">
        {isTooLarge && <p class="problem">{words.tooLarge}</p>}
        {csv === null && <p class="problem">{words.wrongEncoding}</p>}
        {request && <Pending answer={answer} words={words} />}
      </div>
      {marks && (
        <>
          <button
            class="primary"
            onClick={() => save(`${file?.name.replace(/\.\w+$/, "")} ${words.marks}.csv`, marks.csv)}
          >
            <Icon name="down" />
            {words.saveMarks}
          </button>
          <MarksTable marks={marks} words={words} />
        </>
      )}
    </section>
  );
}
