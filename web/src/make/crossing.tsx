import type { JSX } from "preact";
import { type Option, optionsOf, Remove } from "../controls";
import { Icon } from "../icon";
import { ChoiceField, type Making, TextField } from "./fields";

const FEWEST_PLACES = 2;

/** The boat and the places. */
export function Crossing({ making, places }: { making: Making; places: Option[] }): JSX.Element {
  const { form, words, change } = making;
  const top = { making, fields: form.top, part: { of: "top" } as const };
  const boat = { making, fields: form.boat, part: { of: "boat" } as const };
  const hasMore = form.places.length > FEWEST_PLACES;
  return (
    <section class="card">
      <h2>{words.crossing}</h2>
      <div class="options">
        <ChoiceField {...top} field="scene" label={words.scene} options={optionsOf(words.scenes)} />
        <TextField {...boat} field="seats" label={words.seats} />
        <TextField {...boat} field="max_weight" label={words.maxWeight} />
      </div>
      <div class="options" role="group" aria-label={words.places}>
        {form.places.map(({ name, fields }, at) => (
          <span class="field" key={name}>
            <TextField
              making={making}
              part={{ of: "place", at }}
              fields={fields}
              field="label"
              label={`${words.place} ${at + 1}`}
              usual={places[at]?.label}
            />
            {hasMore && (
              <Remove
                label={`${words.remove} ${places[at]?.label}`}
                remove={() => change({ act: "remove_place", at })}
              />
            )}
          </span>
        ))}
        <button onClick={() => change({ act: "add_place", label: words.newPlace })}>
          <Icon name="plus" />
          {words.addPlace}
        </button>
        {hasMore && <ChoiceField {...top} field="routes" label={words.routes} options={optionsOf(words.routeKinds)} />}
      </div>
    </section>
  );
}
