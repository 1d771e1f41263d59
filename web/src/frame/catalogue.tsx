import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Beginnings } from "../beginnings";
import { Dialog, Remove } from "../controls";
import { lanes } from "../library/lane";
import type { Card } from "../library/requests";
import type { Desk } from "../source/desk";
import { levelName, LEVELS, winOf } from "../source/progress";
import { drafts, type Kept, madeAt } from "../source/storage";
import { WORDS, type Words } from "../words";

function Face({ icons, title, note }: { icons: string[]; title: string; note?: string }): JSX.Element {
  return (
    <>
      <span class="cast" aria-hidden="true">
        {icons.length > 0 ? icons.join("") : "⛵"}
      </span>
      {title}
      {note && <small>{note}</small>}
    </>
  );
}

function Medal({ name, words }: { name: string; words: Words }): JSX.Element | null {
  const win = winOf(name);
  return (
    win && (
      <span class={`medal ${win}`} role="img" aria-label={win === "best" ? words.wonBest : words.won}>
        {win === "best" ? "★" : "✓"}
      </span>
    )
  );
}

function Shelves({ desk, close }: { desk: Desk; close: () => void }): JSX.Element {
  const { lang } = desk;
  const words = WORDS[lang];
  const [cards, setCards] = useState<Card[]>([]);
  const [own, setOwn] = useState<(Kept & Partial<Card>)[]>([]);
  const listOwn = async (): Promise<void> => {
    const titled = drafts.all().map(async (draft) => ({
      ...(await lanes.errands.ask("card", { text: draft.text, lang })).value,
      ...draft,
    }));
    setOwn(await Promise.all(titled));
  };
  useLayoutEffect(() => {
    void listOwn().then(async () => setCards((await lanes.errands.ask("catalogue", { lang })).value ?? []));
  }, []);
  const remove = (id: string): void => {
    if (!confirm(words.sureToRemove)) return;
    drafts.write(id, null);
    void listOwn();
  };
  return (
    <>
      <h3>{words.yours}</h3>
      <div class="aids">
        <Beginnings desk={desk} begun={close} />
      </div>
      <ul class="shelf">
        {own.map(({ id, text, title, icons = [] }) => (
          <li key={id}>
            <button class="cover" onClick={() => desk.open({ text, draft: id }).then(close)}>
              <Face icons={icons} title={title ?? words.untitled} note={madeAt(id, lang)} />
            </button>
            <Remove label={words.remove} remove={() => remove(id)} />
          </li>
        ))}
      </ul>
      <h3>{words.levels}</h3>
      <div class="aids levels">
        {LEVELS.map((level) => (
          <button onClick={() => desk.generate(level).then(close)}>
            <span class="unseen">{words.level}</span> {level}
            <Medal name={levelName(level)} words={words} />
          </button>
        ))}
      </div>
      <h3>{words.builtIn}</h3>
      <ul class="shelf">
        {cards.map(({ name, title, icons }) => (
          <li key={name}>
            <button class="cover" onClick={() => desk.open({ name, params: [] }).then(close)}>
              <Face icons={icons} title={title ?? name} />
              <Medal name={name} words={words} />
            </button>
          </li>
        ))}
      </ul>
      <details>
        <summary>{words.licences}</summary>
        <pre class="licences" lang="en">
          {document.getElementById("licences")?.textContent}
        </pre>
      </details>
    </>
  );
}

export function Catalogue({ desk, closed }: { desk: Desk; closed: () => void }): JSX.Element {
  const words = WORDS[desk.lang];
  return (
    <Dialog title={words.puzzles} closeLabel={words.close} closed={closed}>
      {(close) => <Shelves desk={desk} close={close} />}
    </Dialog>
  );
}
