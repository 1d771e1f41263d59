import type { JSX } from "preact";
import { FilePicker } from "./controls";
import { readText } from "./files";
import { Icon } from "./icon";
import type { Desk } from "./source/desk";
import { MOST_BYTES, withPlainBreaks } from "./source/link";
import { WORDS } from "./words";

const BLANK = "travellers = []\nboat = { seats = 2 }\n";

/** The ways to begin a puzzle of one's own. */
export function Beginnings({ desk, begun }: { desk: Desk; begun?: () => void }): JSX.Element {
  const words = WORDS[desk.lang];
  const writingView = desk.view === "edit" ? "edit" : "make";
  const copy = async (): Promise<void> => {
    const source = await desk.settled();
    if (source) await desk.openAsDraft(source.text, writingView);
  };
  const open = async (file: File): Promise<void> => {
    if (file.size > MOST_BYTES) return desk.tell(words.tooLarge);
    const text = await readText(file);
    if (text === null) desk.tell(words.notText);
    else await desk.openAsDraft(withPlainBreaks(text));
  };
  return (
    <>
      <button onClick={() => desk.open({ text: BLANK }, writingView).then(begun)}>
        <Icon name="plus" />
        {words.blank}
      </button>
      <button onClick={() => copy().then(begun)}>
        <Icon name="copy" />
        {words.copy}
      </button>
      <FilePicker accept=".toml,.txt" picked={(file) => open(file).then(begun)}>
        {words.openFile}
      </FilePicker>
    </>
  );
}
