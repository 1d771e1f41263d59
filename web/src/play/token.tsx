import type { JSX } from "preact";
import { isRepeat } from "../controls";
import { Icon } from "../icon";
import type { Token } from "../library/requests";
import type { Words } from "../words";

interface Props {
  token: Token;
  /** What it is known by from one moment to the next. */
  piece: string;
  atHand: boolean;
  words: Words;
  tap: (member: number) => void;
}

export function Traveller({ token, piece, atHand, words, tap }: Props): JSX.Element {
  const { member, count, name, icon, number, weight, time, goal, rows, blamed } = token;
  const facts = [
    { icon: "weight", label: words.weight, value: weight },
    { icon: "clock", label: words.time, value: time },
    { icon: "flag", label: words.goal, value: goal },
  ] as const;
  const known = facts.filter((fact) => fact.value !== null);
  const pile = count > 1 ? `×${count.toLocaleString()}` : "";
  const label = [
    `${name} ${pile}`.trim(),
    ...known.map((fact) => `${fact.label} ${fact.value}`),
    ...(rows ? [words.rows] : []),
  ];
  const isGap = count === 0;
  return (
    <button
      class={`${isGap ? "gap" : "token"}${blamed && !isGap ? " blamed" : ""}${pile ? " pile" : ""}`}
      style={{ "--hue": (token.kind * 67 + 40) % 360 }}
      data-piece={isGap ? undefined : piece}
      tabIndex={atHand && !isGap ? 0 : -1}
      aria-label={label.join(", ")}
      // Only a pile is meant to be tapped twice.
      onClick={(click) => (isRepeat(click) && !pile) || tap(member)}
    >
      <span class="face">
        {icon ?? <b>{[...name][0]}</b>}
        {number && <span class="number">{number}</span>}
        {rows && (
          <span class="rows">
            <Icon name="oar" />
          </span>
        )}
      </span>
      <span class="name">{name}</span>
      {pile && <span class="fact">{pile}</span>}
      {known.map(({ icon, value }) => (
        <span class="fact">
          <Icon name={icon} />
          {value}
        </span>
      ))}
    </button>
  );
}
