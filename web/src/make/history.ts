import type { Change } from "../library/requests";

interface Undoable {
  before: string;
  after: string;
  /** The field that was typed in, if that was the change. */
  field?: string;
}

/** The form's changes, to undo. One that the editor has since written over can no longer be undone. */
export class History {
  private done: Undoable[] = [];

  note(change: Change, before: string, after: string): void {
    const field = change.act === "set" ? JSON.stringify([change.part, change.field]) : undefined;
    const last = this.last(before);
    // All that is typed into one field is undone at once.
    if (field && last?.field === field) last.after = after;
    else this.done.push({ before, after, field });
  }

  canUndo(text: string): boolean {
    return this.last(text) !== undefined;
  }

  /** The text as it was before the last change. */
  undo(text: string): string | undefined {
    return this.last(text) && this.done.pop()?.before;
  }

  private last(text: string): Undoable | undefined {
    const last = this.done.at(-1);
    return last?.after === text ? last : undefined;
  }
}
