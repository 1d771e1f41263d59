import type { JSX } from "preact";
import { useField } from "../controls";
import type { Param } from "../library/requests";
import type { Desk } from "../source/desk";

export function ParamField({ param, desk }: { param: Param; desk: Desk }): JSX.Element {
  const { name, label, value } = param;
  const input = useField<HTMLInputElement>(value);
  // The field never shows a value that the puzzle does not have.
  const commit = async ({ currentTarget: field }: { currentTarget: HTMLInputElement }): Promise<void> => {
    const isTaken = field.value !== "" && (await desk.setParam(name, field.value));
    if (!isTaken) field.value = value;
  };
  return (
    <label class="field">
      {label}
      <input
        type="number"
        step="any"
        ref={input}
        style={{ width: `${Math.max(3, value.length) + 6}ch` }}
        onChange={commit}
      />
    </label>
  );
}
