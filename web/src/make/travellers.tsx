import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRepeat, type Option, Remove, Tick } from "../controls";
import { Icon } from "../icon";
import type { FormRow, Lang } from "../library/requests";
import { ChoiceField, type Making, named, TextField } from "./fields";
import { PALETTE } from "./palette";

interface Props {
  making: Making;
  places: Option[];
}

function Kind({ making, places, row, at }: Props & { row: FormRow; at: number }): JSX.Element {
  const { form, words, change } = making;
  const { name, fields } = row;
  const { label } = named(row);
  const own = { making, fields, part: { of: "traveller", at } as const };
  const isMeasured = form.travellers.some((kind) => "weight" in kind.fields || "time" in kind.fields);
  const usual = { name: "", label: words.usual };
  return (
    <div class="row" role="group" aria-label={label}>
      <TextField {...own} field="icon" label={words.icon} isBare />
      <TextField {...own} field="label" label={words.name} usual={name} isBare />
      <TextField {...own} field="count" label={words.count} usual="1" />
      <Tick
        label={words.rows}
        checked={form.rowers?.includes(name) ?? false}
        disabled={form.rowers === null}
        ticked={(rows) => change({ act: "set_rows", name, rows })}
      />
      <details open={isMeasured || undefined}>
        <summary>{words.more}</summary>
        <div class="options">
          <TextField {...own} field="weight" label={words.weight} />
          <TextField {...own} field="time" label={words.time} />
          <ChoiceField {...own} field="start" label={words.startsAt} options={[usual, ...places]} />
          <ChoiceField
            {...own}
            field="goal"
            label={words.endsAt}
            options={[usual, ...places, { name: "any", label: words.anywhere }]}
          />
        </div>
      </details>
      <Remove label={`${words.remove} ${label}`} remove={() => change({ act: "remove_traveller", at })} />
    </div>
  );
}

function SomeoneElse({ words, change }: Making): JSX.Element {
  const [label, setLabel] = useState("");
  const add = (event: Event): void => {
    event.preventDefault();
    if (label.trim()) change({ act: "add_traveller", label, icon: "🙂", rows: true });
    setLabel("");
  };
  return (
    <form class="options" onSubmit={add}>
      <label class="field">
        {words.someoneElse}
        <input type="text" value={label} onInput={(event) => setLabel(event.currentTarget.value)} />
      </label>
      <button>
        <Icon name="plus" />
        {words.add}
      </button>
    </form>
  );
}

export function Travellers({ making, places, lang }: Props & { lang: Lang }): JSX.Element {
  const { form, words, change } = making;
  const present = new Set(form.travellers.map((row) => named(row).label));
  return (
    <section class="card">
      <h2>{words.travellers}</h2>
      <div class="palette">
        {PALETTE.map(({ icon, rows, [lang]: label }) => (
          <button
            aria-label={`${words.add} ${label}`}
            title={label}
            aria-disabled={present.has(label)}
            onClick={(click) =>
              present.has(label) || isRepeat(click) || change({ act: "add_traveller", label, icon, rows })
            }
          >
            {icon}
          </button>
        ))}
      </div>
      <SomeoneElse {...making} />
      <div class="rows-of">
        {form.travellers.map((row, at) => (
          <Kind key={row.name} making={making} places={places} row={row} at={at} />
        ))}
      </div>
    </section>
  );
}
