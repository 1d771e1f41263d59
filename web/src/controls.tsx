// Plain controls, which know nothing of puzzles.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./icon";

export interface Option {
  name: string;
  label: string;
}

export const optionsOf = (labels: Record<string, string>): Option[] =>
  Object.entries(labels).map(([name, label]) => ({ name, label }));

/** The second click of a double click, by which time something else may be under the finger. */
export const isRepeat = (click: MouseEvent): boolean => click.detail > 1;

interface TypedProps {
  value: string;
  /** It takes several lines. */
  isLong?: boolean;
  placeholder?: string;
  disabled?: boolean;
  typed: (value: string) => void;
}

/** Shows `value` in a field. It comes back from the library late, so a field that is being typed in is left to itself. */
export function useField<Field extends HTMLInputElement | HTMLTextAreaElement>(value: string): RefObject<Field | null> {
  const field = useRef<Field>(null);
  useLayoutEffect(() => {
    if (field.current && field.current !== document.activeElement) field.current.value = value;
  }, [value]);
  return field;
}

export function Typed({ value, isLong, typed, ...rest }: TypedProps): JSX.Element {
  const field = useField<HTMLInputElement & HTMLTextAreaElement>(value);
  const tied = { ...rest, ref: field, onInput: () => typed(field.current?.value ?? "") };
  return isLong ? <textarea rows={2} {...tied} /> : <input type="text" {...tied} />;
}

interface ChoiceProps {
  value: string;
  options: Option[];
  label?: string;
  disabled?: boolean;
  chosen: (name: string) => void;
}

export function Choice({ value, options, label, disabled, chosen }: ChoiceProps): JSX.Element {
  return (
    <select
      value={value}
      aria-label={label}
      disabled={disabled}
      onChange={(event) => chosen(event.currentTarget.value)}
    >
      {options.map((option) => (
        <option value={option.name}>{option.label}</option>
      ))}
    </select>
  );
}

interface TickProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  ticked: (checked: boolean) => void;
}

export function Tick({ label, ticked, ...rest }: TickProps): JSX.Element {
  return (
    <label class="field">
      <input type="checkbox" onChange={(event) => ticked(event.currentTarget.checked)} {...rest} />
      {label}
    </label>
  );
}

interface PickerProps {
  accept: string;
  picked: (file: File) => void;
  children: ComponentChildren;
}

export function FilePicker({ accept, picked, children }: PickerProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // So that the same file, once mended, can be picked again.
    currentTarget.value = "";
    if (file) picked(file);
  };
  return (
    <>
      <button onClick={() => input.current?.click()}>
        <Icon name="up" />
        {children}
      </button>
      <input type="file" hidden ref={input} accept={accept} onChange={take} />
    </>
  );
}

export function Remove({ label, remove }: { label: string; remove: () => void }): JSX.Element {
  return (
    <button class="remove" aria-label={label} onClick={(click) => isRepeat(click) || remove()}>
      <Icon name="cross" />
    </button>
  );
}

interface DialogProps {
  title: string;
  closeLabel: string;
  closed: () => void;
  /** Gets the way to close it. */
  children: (close: () => void) => ComponentChildren;
}

export function Dialog({ title, closeLabel, closed, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      onClose={closed}
      aria-label={title}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="sheet">
        <div class="heading">
          <h2>{title}</h2>
          <button aria-label={closeLabel} onClick={close}>
            <Icon name="cross" />
          </button>
        </div>
        {children(close)}
      </div>
    </dialog>
  );
}
