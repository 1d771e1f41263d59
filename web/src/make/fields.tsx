// A field of the form, tied to one key of the text.

import type { JSX } from "preact";
import { Choice, type Option, Typed } from "../controls";
import type { Change, Field, Form, FormRow, Name, Part } from "../library/requests";
import type { Words } from "../words";

/** What every section of the form gets. */
export interface Making {
  form: Form;
  words: Words;
  change: (change: Change) => void;
}

interface Props {
  making: Making;
  part: Part;
  fields: FormRow["fields"];
  field: Field;
  label: string;
}

/** What people see of a kind or a place. */
export const named = ({ name, fields }: FormRow, usual: Name[] = []): Option => ({
  name,
  label: fields.label ?? usual.find((known) => known.name === name)?.label ?? name,
});

export function TextField(props: Props & { usual?: string; isBare?: boolean }): JSX.Element {
  const { making, part, fields, field, label, usual = "", isBare } = props;
  const value = fields[field];
  const isShown = value !== null;
  return (
    <label class="field" data-field={field}>
      <span class={isBare ? "unseen" : ""}>{label}</span>
      <Typed
        value={isShown ? (value ?? usual) : making.words.inEditor}
        isLong={field === "story"}
        placeholder={usual}
        disabled={!isShown}
        typed={(value) => making.change({ act: "set", part, field, value })}
      />
    </label>
  );
}

/** The first option stands for a key that is left out. */
export function ChoiceField({
  making,
  part,
  fields,
  field,
  label,
  options,
}: Props & { options: Option[] }): JSX.Element {
  const given = fields[field] === undefined ? options[0]?.name : fields[field];
  const own = options.find(({ name }) => name.toLowerCase() === given?.toLowerCase());
  return (
    <label class="field">
      {label}
      <Choice
        value={own?.name ?? given ?? ""}
        options={own ? options : [{ name: given ?? "", label: given ?? making.words.inEditor }, ...options]}
        disabled={given === null}
        chosen={(value) => making.change({ act: "set", part, field, value })}
      />
    </label>
  );
}
