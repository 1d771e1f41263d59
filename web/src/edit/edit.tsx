import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Beginnings } from "../beginnings";
import { save } from "../files";
import { Icon } from "../icon";
import { WORDS } from "../words";
import { Editor } from "./editor";
import { WithVerdict, type Writing } from "./verdict";

export function Edit(writing: Writing): JSX.Element {
  const { desk, text, title, sheet } = writing;
  const words = WORDS[desk.lang];
  const [jumps, setJumps] = useState(0);
  const download = async (): Promise<void> => {
    const source = await desk.settled();
    if (source) save(`${title}.toml`, source.text);
  };
  return (
    <WithVerdict {...writing} showMistake={() => setJumps(jumps + 1)}>
      <Editor
        key={desk.opened}
        opened={desk.opened}
        text={text}
        label={words.editor}
        problem={sheet.problem}
        jumps={jumps}
        edited={(text, removed) => desk.edit(text, removed)}
      />
      <div class="aids">
        <Beginnings desk={desk} />
        <button onClick={download}>
          <Icon name="down" />
          {words.download}
        </button>
      </div>
    </WithVerdict>
  );
}
