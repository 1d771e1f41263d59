import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Catalogue } from "./frame/catalogue";
import { Edit } from "./edit/edit";
import { Icon } from "./icon";
import { lanes } from "./library/lane";
import { useAnswer } from "./library/use-answer";
import { Game } from "./play/game";
import { Play } from "./play/play";
import type { Desk } from "./source/desk";
import { VIEWS } from "./source/link";
import { Watch } from "./watch/watch";
import { WORDS } from "./words";

function Bar({ desk }: { desk: Desk }): JSX.Element {
  const words = WORDS[desk.lang];
  const [choosing, setChoosing] = useState(false);
  const other = desk.lang === "en" ? "zh" : "en";
  const share = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(await desk.address());
      desk.tell(words.copied);
    } catch {
      desk.tell(words.copyAddress);
    }
  };
  return (
    <header class="bar">
      <span class="brand">
        <Icon name="sail" />
        alcuin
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
        <button onClick={share}>
          <Icon name="link" />
          <span class="roomy">{words.share}</span>
        </button>
        <button lang={other} onClick={() => desk.setLang(other)}>
          {words.otherLanguage}
        </button>
      </div>
      {choosing && <Catalogue desk={desk} close={() => setChoosing(false)} />}
    </header>
  );
}

function Param({ name, value, desk }: { name: string; value: string; desk: Desk }): JSX.Element {
  // Left to itself while it is being typed in.
  const fill = (input: HTMLInputElement | null): void => {
    if (input && input !== document.activeElement) input.value = value;
  };
  return (
    <label class="field">
      {name}
      <input
        type="number"
        step="any"
        ref={fill}
        style={{ width: `${Math.max(5, value.length) + 6}ch` }}
        onChange={({ currentTarget: { value } }) => void (value && desk.setParam(name, value))}
      />
    </label>
  );
}

export function App({ desk }: { desk: Desk }): JSX.Element {
  const { lang, view } = desk;
  const [words, text] = [WORDS[lang], desk.source?.text];
  const sheet = useAnswer(lanes.reading, "read", text === undefined ? null : { text, lang });
  const best = useAnswer(lanes.verdict, "best", text === undefined || sheet.problem ? null : { text, lang });
  const game = useMemo(() => new Game(text ?? ""), [text, desk.opened]);
  const known = sheet.problem && view !== "edit" ? undefined : sheet.latest;
  const title = known?.title ?? words.untitled;
  useLayoutEffect(() => {
    document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
    document.title = `${title} · alcuin`;
  }, [lang, title]);

  const body = (text: string): JSX.Element | undefined => {
    if (view === "edit") return <Edit desk={desk} text={text} sheet={sheet} best={best} />;
    if (sheet.problem) {
      return (
        <section class="card" role="alert">
          <h2>{words.mistake}</h2>
          <p class="problem">{sheet.problem.message}</p>
          <button onClick={() => desk.setView("edit")}>{words.mend}</button>
        </section>
      );
    }
    if (view === "watch")
      return known && <Watch key={desk.opened} text={text} desk={desk} hasAlike={known.has_alike} />;
    return known && <Play game={game} lang={lang} sheet={known} best={best} />;
  };
  return (
    <>
      <Bar desk={desk} />
      <main>
        <p class="notice" role="status">
          {desk.notice}
        </p>
        <div class="heading">
          <h1>{(known || sheet.problem) && title}</h1>
          <div class="options">
            {known?.params.map(([name, value]) => (
              <Param key={`${desk.opened} ${name}`} name={name} value={value} desk={desk} />
            ))}
          </div>
        </div>
        {text !== undefined && body(text)}
      </main>
    </>
  );
}
