// What the browser keeps: the user's own puzzles and sets, one key each so that two tabs cannot undo each other.

export interface Kept {
  id: string;
  text: string;
}

const PREFIX = "alcuin.1.";

/** What could not be stored, because storage is full or switched off. */
const unsaved = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Returns whether it will survive a reload. */
export function remember(key: string, value: string | null): boolean {
  unsaved.delete(key);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    if (value !== null) unsaved.set(key, value);
    return false;
  }
}

function keys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...unsaved.keys(), ...own.map((key) => key.slice(PREFIX.length))])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** Texts of one sort. An id begins with the time at which it was made. */
class Drawer {
  constructor(private prefix: string) {}

  read(id: string): string | null {
    return recall(this.prefix + id);
  }

  write(id: string, text: string | null): boolean {
    return remember(this.prefix + id, text);
  }

  /** Newest first. */
  all(): Kept[] {
    const own = keys().filter((key) => key.startsWith(this.prefix));
    const ids = own.map((key) => key.slice(this.prefix.length));
    return ids
      .sort()
      .reverse()
      .map((id) => ({ id, text: this.read(id) ?? "" }));
  }
}

export const drafts = new Drawer("draft.");
/** Each is the JSON Lines of some exercises. */
export const sets = new Drawer("set.");
export const newId = (): string => `${Date.now()}.${Math.random().toString(36).slice(2)}`;
export const madeAt = (id: string, lang: string): string => new Date(parseInt(id)).toLocaleString(lang);
