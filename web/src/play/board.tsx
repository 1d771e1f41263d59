import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Best, Lang, Scene } from "../library/requests";
import type { Answer } from "../library/use-answer";
import { Pending } from "../parts";
import type { Words } from "../words";
import type { Game, Moment } from "./game";
import { Stage } from "./stage";

/** Draws again whenever the game changes. */
export function useMoment(game: Game, lang: Lang): Moment {
  const [, setDrawn] = useState(0);
  useLayoutEffect(() => game.attach(lang, () => setDrawn((drawn) => drawn + 1)), [game, lang]);
  return game.moment;
}

interface Props {
  scene: Scene;
  moment: Moment;
  best: Answer<Best>;
  words: Words;
  tap: (member: number) => void;
  /** What stands at the end of the scores. */
  corner?: ComponentChildren;
  /** What stands at the helm. */
  children: ComponentChildren;
}

function Scores({ scene, best, words, corner }: Pick<Props, "scene" | "best" | "words" | "corner">): JSX.Element {
  const score = (label: string, key: "crossings" | "cost", beside: boolean): JSX.Element => (
    <p class="score">
      {label} <b>{scene.score[key]}</b>{" "}
      {beside && best.value && (
        <span class="best">{best.value.score ? `${words.best} ${best.value.score[key]}` : words.impossible}</span>
      )}
    </p>
  );
  return (
    <div class="scores">
      {scene.cost_label !== null && score(scene.cost_label, "cost", true)}
      {score(scene.crossings_label, "crossings", scene.cost_label === null)}
      {scene.gauges.map(({ label, value, most }) => (
        <p class={`score${Number(value) > Number(most) ? " over" : ""}`}>
          {label} <b>{value}</b> / {most}
          <progress aria-hidden="true" value={value} max={Number(most) || 1} />
        </p>
      ))}
      <Pending answer={best} words={words} />
      {corner}
    </div>
  );
}

/** The scores, the stage and the helm, which together never take more than the screen. */
export function Board({ scene, moment, best, words, tap, corner, children }: Props): JSX.Element {
  return (
    <div class="board">
      <Scores scene={scene} best={best} words={words} corner={corner} />
      <Stage scene={scene} moment={moment} words={words} tap={tap} />
      <div class="helm">{children}</div>
    </div>
  );
}
