import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Icon } from "../icon";
import type { Best, Checked, Lang } from "../library/requests";
import type { Answer } from "../library/use-answer";
import { useJob } from "../library/use-job";
import { JobState } from "../parts";
import { Board, useMoment } from "../play/board";
import { Game } from "../play/game";
import { useLasting } from "../use-lasting";
import { WORDS } from "../words";

interface Props {
  text: string;
  lang: Lang;
  best: Answer<Best>;
}

function Replay({ text, lang, best, checked }: Props & { checked: Checked }): JSX.Element {
  const words = WORDS[lang];
  // Not the player's own game, which stays as it is.
  const game = useMemo(() => new Game(text), [checked]);
  const moment = useMoment(game, lang);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => game.replay(checked), [game]);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [checked]);
  const tone = checked.is_right === null ? "hinted" : checked.is_right ? "won" : "trouble";
  return (
    <div class="replay" ref={box}>
      {moment.scene && (
        <Board scene={moment.scene} moment={moment} best={best} words={words} tap={() => {}}>
          <p class={`said ${tone}`} role="status">
            {checked.verdict} {checked.reason}
          </p>
        </Board>
      )}
    </div>
  );
}

export function AnswerCheck(props: Props): JSX.Element {
  const { text, lang } = props;
  const words = WORDS[lang];
  const job = useJob();
  const [answer, setAnswer] = useLasting("answer", "");
  const [checked, setChecked] = useState<Checked>();
  return (
    <section class="card wide">
      <h2>{words.checkAnswer}</h2>
      <textarea
        rows={4}
        aria-label={words.answer}
        placeholder={words.answer}
        value={answer}
        onInput={(event) => setAnswer(event.currentTarget.value)}
      />
      <button class="primary" onClick={async () => setChecked(await job.ask("check", { text, answer, lang }))}>
        <Icon name="run" />
        {words.replay}
      </button>
      <JobState job={job} words={words} />
      {checked && <Replay {...props} checked={checked} />}
    </section>
  );
}
