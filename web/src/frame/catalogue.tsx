import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../icon";
import { lanes } from "../library/lane";
import type { Card } from "../library/requests";
import type { Desk } from "../source/desk";
import { type Draft, drafts, writeDraft } from "../source/storage";
import { WORDS } from "../words";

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

export function Catalogue({ desk, close }: { desk: Desk; close: () => void }): JSX.Element {
  const [{ lang }, words, dialog] = [desk, WORDS[desk.lang], useRef<HTMLDialogElement>(null)];
  const [cards, setCards] = useState<Card[]>([]);
  const [own, setOwn] = useState<(Draft & Partial<Card>)[]>([]);
  const list = async (): Promise<void> => {
    const titled = drafts().map(async (draft) => ({
      ...(await lanes.errands.ask("read", { text: draft.text, lang })).value,
      ...draft,
    }));
    setOwn(await Promise.all(titled));
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    void list().then(async () => setCards((await lanes.errands.ask("catalogue", { lang })).value ?? []));
  }, []);
  const choose = (opening: () => Promise<void>) => async (): Promise<void> => {
    await opening();
    dialog.current?.close();
  };
  const remove = (id: string): void => {
    if (!confirm(words.sureToRemove)) return;
    writeDraft(id, null);
    void list();
  };
  return (
    <dialog
      ref={dialog}
      onClose={close}
      aria-label={words.puzzles}
      onClick={({ target }) => target === dialog.current && dialog.current?.close()}
    >
      <div class="sheet">
        <div class="heading">
          <h2>{words.puzzles}</h2>
          <button class="primary" onClick={choose(() => desk.generate())}>
            <Icon name="spark" />
            {words.newPuzzle}
          </button>
          <button aria-label={words.close} onClick={() => dialog.current?.close()}>
            <Icon name="cross" />
          </button>
        </div>
        {own.length > 0 && <h3>{words.yours}</h3>}
        <ul class="shelf">
          {own.map(({ id, text, title, icons = [] }) => (
            <li key={id}>
              <button class="cover" onClick={choose(() => desk.open({ text, draft: id }))}>
                <Face
                  icons={icons}
                  title={title ?? words.untitled}
                  note={new Date(parseInt(id)).toLocaleString(lang)}
                />
              </button>
              <button class="remove" aria-label={words.remove} onClick={() => remove(id)}>
                <Icon name="cross" />
              </button>
            </li>
          ))}
        </ul>
        <h3>{words.builtIn}</h3>
        <ul class="shelf">
          {cards.map(({ name, title, icons }) => (
            <li key={name}>
              <button class="cover" onClick={choose(() => desk.open({ name, params: [] }))}>
                <Face icons={icons} title={title ?? name} />
              </button>
            </li>
          ))}
        </ul>
      </div>
    </dialog>
  );
}
