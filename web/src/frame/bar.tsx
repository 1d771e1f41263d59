import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { save } from "../files";
import { Icon } from "../icon";
import type { Desk } from "../source/desk";
import { USUAL_SEARCH, VIEWS } from "../source/link";
import { pageThatOpens } from "../source/page-file";
import { WORDS } from "../words";
import { Catalogue } from "./catalogue";

async function share(desk: Desk, title: string): Promise<void> {
  const words = WORDS[desk.lang];
  if (!(await desk.settled())) return;
  // The other views would give the answer away.
  const fragment = await (desk.view === "watch"
    ? desk.fragment("watch", desk.search)
    : desk.fragment("play", USUAL_SEARCH));
  // No one else could follow a link to this disk.
  if (!location.protocol.startsWith("http")) {
    save(`${title}.html`, pageThatOpens(fragment));
    return desk.tell(words.savedAsFile);
  }
  const address = new URL(fragment, location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    desk.tell(words.copied);
  } catch {
    prompt(words.copyThis, address);
  }
}

export function Bar({ desk, title }: { desk: Desk; title: string }): JSX.Element {
  const words = WORDS[desk.lang];
  const [choosing, setChoosing] = useState(false);
  const other = desk.lang === "en" ? "zh" : "en";
  return (
    <header class="bar">
      <span class="brand">
        <Icon name="sail" />
        <span>alcuin</span>
      </span>
      <nav aria-label={words.views}>
        {VIEWS.map((view) => (
          <button aria-current={view === desk.view} onClick={() => desk.setView(view)}>
            {words[view]}
          </button>
        ))}
      </nav>
      <div class="tools">
        <button onClick={() => setChoosing(true)}>
          <Icon name="grid" />
          {words.puzzles}
        </button>
        <button onClick={() => share(desk, title)}>
          <Icon name="link" />
          <span class="roomy">{words.share}</span>
        </button>
        <button lang={other} onClick={() => desk.setLang(other)}>
          {words.otherLanguage}
        </button>
      </div>
      {choosing && <Catalogue desk={desk} closed={() => setChoosing(false)} />}
    </header>
  );
}
