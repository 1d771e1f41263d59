import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Classroom } from "./classroom/classroom";
import { Edit } from "./edit/edit";
import { Bar } from "./frame/bar";
import { ParamField } from "./frame/param";
import { lanes } from "./library/lane";
import { useAnswer } from "./library/use-answer";
import { Make } from "./make/make";
import { Game } from "./play/game";
import { Play } from "./play/play";
import type { Desk } from "./source/desk";
import { Watch } from "./watch/watch";
import { WORDS } from "./words";

export function App({ desk }: { desk: Desk }): JSX.Element {
  const { lang, view } = desk;
  const words = WORDS[lang];
  const text = desk.source?.text;
  const sheet = useAnswer(lanes.reading, "read", text === undefined ? null : { text, lang });
  const best = useAnswer(lanes.verdict, "best", text === undefined || sheet.problem ? null : { text, lang });
  // A puzzle with a mistake still has a title, and nothing to solve.
  const card = useAnswer(lanes.verdict, "card", sheet.problem ? { text, lang } : null);
  const game = useMemo(() => Game.resumed(text ?? ""), [text, desk.opened]);
  const isWriting = view === "edit" || view === "make";
  const known = sheet.problem && !isWriting ? undefined : sheet.latest;
  const title = (sheet.problem ? card.latest?.title : known?.title) ?? words.untitled;
  useLayoutEffect(() => {
    document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
    document.title = `${title} · alcuin`;
  }, [lang, title]);

  const body = (text: string): JSX.Element | undefined => {
    const open = { desk, text, title };
    if (view === "edit") return <Edit {...open} sheet={sheet} best={best} />;
    if (view === "make") return <Make key={desk.opened} {...open} sheet={sheet} best={best} />;
    if (sheet.problem) {
      return (
        <section class="card" role="alert">
          <h2>{words.mistake}</h2>
          <p class="problem">{sheet.problem.message}</p>
          <button onClick={() => desk.setView("edit")}>{words.mend}</button>
        </section>
      );
    }
    if (!known) return undefined;
    if (view === "watch") return <Watch key={desk.opened} {...open} sheet={known} />;
    if (view === "classroom") return <Classroom {...open} best={best} />;
    return <Play desk={desk} game={game} sheet={known} best={best} />;
  };
  return (
    <>
      <Bar desk={desk} title={title} />
      <main>
        <p class="notice" role="status">
          {desk.notice}
        </p>
        <div class="heading">
          <h1>{(known || sheet.problem) && title}</h1>
          <div class="options">
            {known?.params.map((param) => (
              <ParamField key={`${desk.opened} ${param.name}`} param={param} desk={desk} />
            ))}
          </div>
        </div>
        <div class="view" key={view}>
          {text !== undefined && body(text)}
        </div>
      </main>
    </>
  );
}
