import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isRepeat } from "../controls";
import { Icon } from "../icon";
import type { Best, Scene, Sheet } from "../library/requests";
import type { Answer } from "../library/use-answer";
import { Rules, Searching } from "../parts";
import type { Desk } from "../source/desk";
import { recordWin } from "../source/progress";
import { WORDS, type Words } from "../words";
import { Board, useMoment } from "./board";
import type { Game } from "./game";
import { openNext, prizeName } from "./onward";

interface Props {
  desk: Desk;
  game: Game;
  sheet: Sheet;
  best: Answer<Best>;
}

function Routes({ desk, game, scene }: { desk: Desk; game: Game; scene: Scene }): JSX.Element {
  const route = (to: number): JSX.Element => (
    <button
      class={`primary${to === game.moment.advised ? " advised" : ""}`}
      onClick={(click) => isRepeat(click) || game.row(to)}
    >
      {scene.places[to]?.row_to}
      <Icon name={to > scene.boat.at ? "onward" : "backward"} />
    </button>
  );
  const next = (
    <button class="primary" onClick={(click) => isRepeat(click) || openNext(desk)}>
      {WORDS[desk.lang].nextPuzzle}
      <Icon name="spark" />
    </button>
  );
  return (
    <div class={`routes${scene.scenery === "lift" ? " upward" : ""}`}>
      {scene.won ? next : scene.boat.routes.map(route)}
    </div>
  );
}

function Aids({ game, words }: { game: Game; words: Words }): JSX.Element {
  return (
    <div class="aids">
      <button onClick={() => game.undo()}>
        <Icon name="undo" />
        {words.undo}
      </button>
      <button onClick={() => game.restart()}>
        <Icon name="restart" />
        {words.restart}
      </button>
      <button onClick={() => game.hint()}>
        <Icon name="bulb" />
        {words.hint}
      </button>
      <button onClick={() => (game.showing ? game.stop() : game.show(() => confirm(words.showFromStart)))}>
        <Icon name={game.showing ? "stop" : "run"} />
        {game.showing ? words.stop : words.showMe}
      </button>
    </div>
  );
}

export function Play({ desk, game, sheet, best }: Props): JSX.Element {
  const words = WORDS[desk.lang];
  const moment = useMoment(game, desk.lang);
  const side = useRef<HTMLElement>(null);
  const { scene } = moment;
  const won = scene?.won ?? false;
  const least = best.value?.score;
  const isBest = won && least?.cost === scene?.score.cost && least?.crossings === scene?.score.crossings;
  useLayoutEffect(() => {
    const name = desk.source && prizeName(desk.source);
    if (name && won && !game.wasShown) recordWin(name, isBest ? "best" : "won");
  }, [game, won, isBest]);
  if (!scene) return <p class="problem">{moment.problem}</p>;

  const trouble = moment.problem ?? scene.refusal?.reason;
  const tone = trouble ? " trouble" : won ? " won" : moment.hint ? " hinted" : "";
  const toRules = (
    <button class="to-rules" onClick={() => side.current?.focus()}>
      {words.rules}
    </button>
  );
  return (
    <div class="play">
      <Board
        scene={scene}
        moment={moment}
        best={best}
        words={words}
        corner={toRules}
        tap={(member) => game.tap(member)}
      >
        <p class={`said${tone}`} role="status">
          {trouble ?? moment.hint ?? scene.said} {isBest && !trouble && words.perfect}
        </p>
        {game.search && <Searching states={game.search.states} cancel={() => game.stop()} words={words} />}
        <Routes desk={desk} game={game} scene={scene} />
        <Aids game={game} words={words} />
      </Board>
      <aside class="side" ref={side} tabIndex={0} aria-label={words.rules}>
        {least === null && <p class="card">{best.value?.verdict}</p>}
        <Rules sheet={sheet} broken={scene.refusal?.rule} words={words} />
        {sheet.story && <p class="story">{sheet.story}</p>}
      </aside>
    </div>
  );
}
