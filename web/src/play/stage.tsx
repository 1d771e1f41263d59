import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../icon";
import type { Bank, Scene, Token } from "../library/requests";
import type { Words } from "../words";
import { fit, follow } from "./framing";
import type { Moment } from "./game";
import { useGlide } from "./glide";
import { Traveller } from "./token";

/** A larger boat is not drawn seat by seat. */
const MOST_SEATS_DRAWN = 4;

interface Props {
  scene: Scene;
  moment: Moment;
  words: Words;
  tap: (member: number) => void;
}

/** Those at a `place` or, with none, aboard. */
function Company({ tokens, place, scene, words, tap }: Props & { tokens: Token[]; place?: number }): JSX.Element {
  const atHand = (place ?? scene.boat.at) === scene.boat.at && !scene.won;
  const traveller = (token: Token): JSX.Element => {
    // A pile stays where it is when its first member leaves.
    const piece = token.count > 1 ? `${place} ${token.kind}` : String(token.member);
    return (
      <Traveller
        key={`${piece} ${token.count > 0}`}
        piece={piece}
        token={token}
        atHand={atHand}
        words={words}
        tap={tap}
      />
    );
  };
  return <>{tokens.map(traveller)}</>;
}

/** What would go wrong at a `place` or, with none, aboard. */
function Cry({ scene: { refusal }, place }: { scene: Scene; place: number | null }): JSX.Element | null {
  if (!refusal?.because || refusal.place !== place) return null;
  return (
    <p class="cry" aria-hidden="true">
      {refusal.because}
    </p>
  );
}

function Vessel({ isAcross, ...props }: Props & { isAcross?: boolean }): JSX.Element {
  const { boat, scenery } = props.scene;
  const aboard = boat.tokens.reduce((sum, token) => sum + token.count, 0);
  const free = boat.seats !== null && boat.seats <= MOST_SEATS_DRAWN ? boat.seats - aboard : 0;
  return (
    <div class={`boat${isAcross ? " across" : ""}`} role="group" aria-label={boat.label} data-piece="boat">
      <Cry scene={props.scene} place={null} />
      <div class="deck">
        <Company tokens={boat.tokens} {...props} />
        {Array.from({ length: Math.max(0, free) }, () => (
          <span class="seat" />
        ))}
      </div>
      <div class="hull">
        {scenery === "bridge" && <span aria-hidden="true">🔦</span>}
        {boat.seats !== null && (
          <span>
            {aboard} / {boat.seats}
          </span>
        )}
        {boat.weight && (
          <span>
            <Icon name="weight" /> {boat.weight.value} / {boat.weight.most}
          </span>
        )}
        {boat.goal && (
          <span>
            <Icon name="flag" /> <span class="unseen">{props.words.goal}</span> {boat.goal}
          </span>
        )}
      </div>
    </div>
  );
}

function Land({ bank, place, ...props }: Props & { bank: Bank; place: number }): JSX.Element {
  const { scene, moment, words } = props;
  const isAtHand = place === (moment.sailing ?? scene.boat.at);
  const label = bank.is_goal ? `${bank.label}, ${words.goal}` : bank.label;
  return (
    <div
      class={`land${isAtHand ? " at-hand" : ""}`}
      style={{ "--crowd": bank.tokens.length }}
      role="group"
      aria-label={label}
    >
      <span class="sign" aria-hidden="true">
        {bank.is_goal && <Icon name="flag" />}
        {bank.label}
      </span>
      <div class="company">
        <Cry scene={scene} place={place} />
        <Company tokens={bank.tokens} place={place} {...props} />
      </div>
    </div>
  );
}

/** The places in a row, or on a phone in a column, with water between them. */
function River(props: Props): JSX.Element {
  const { places, boat, scenery } = props.scene;
  const at = props.moment.sailing ?? boat.at;
  const water = Math.min(at, places.length - 2);
  return (
    <div class={`river${scenery === "bridge" ? " bridged" : ""}${places.length > 2 ? " many" : ""}`}>
      {places.map((bank, place) => (
        <>
          {place > 0 && <div class="water">{water === place - 1 && <Vessel isAcross={at > water} {...props} />}</div>}
          <Land bank={bank} place={place} {...props} />
        </>
      ))}
    </div>
  );
}

/** The places as floors, the last on top. */
function Building(props: Props): JSX.Element {
  const at = props.moment.sailing ?? props.scene.boat.at;
  const storeys = props.scene.places.map((bank, place) => (
    <div class="storey" key={place}>
      <div class="shaft">{place === at && <Vessel {...props} />}</div>
      <Land bank={bank} place={place} {...props} />
    </div>
  ));
  return <div class="building">{storeys.reverse()}</div>;
}

export function Stage(props: Props): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const frame = (afresh: boolean): void => {
    if (!stage.current) return;
    fit(stage.current, afresh);
    follow(stage.current);
  };
  useLayoutEffect(() => {
    const reframe = (): void => frame(true);
    addEventListener("resize", reframe);
    return () => removeEventListener("resize", reframe);
  }, []);
  // The stage also changes size with the messages around it.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => stage.current && follow(stage.current));
    if (stage.current) observer.observe(stage.current);
    return () => observer.disconnect();
  }, []);
  const isAtStart = props.scene.score.crossings === 0 && props.scene.boat.tokens.length === 0;
  useLayoutEffect(() => frame(isAtStart), [props.moment]);
  useGlide(stage, props.moment);
  return (
    <div ref={stage} class={`stage${props.scene.won ? " won" : ""}`}>
      {props.scene.scenery === "lift" ? <Building {...props} /> : <River {...props} />}
    </div>
  );
}
