import { useState } from "preact/hooks";

const values = new Map<string, unknown>();

/** `useState` that outlasts a look at another view. Each `key` has one owner, and so one type. */
export function useLasting<T>(key: string, first: T): [T, (value: T) => void] {
  const [, setChanges] = useState(0);
  if (!values.has(key)) values.set(key, first);
  const set = (value: T): void => {
    values.set(key, value);
    setChanges((changes) => changes + 1);
  };
  return [values.get(key) as T, set];
}
