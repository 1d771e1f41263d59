import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../library/requests";

interface Props {
  /** Which opening of a puzzle this is. */
  opened: number;
  text: string;
  label: string;
  problem?: Problem;
  /** Counts the times that the user has asked to be taken to the mistake. */
  jumps: number;
  edited: (text: string, removed: number) => void;
}

const attributes = new Compartment();
/** The editor as it was left, so that its undo history outlasts a look at another view. */
let left: { opened: number; state: EditorState } | undefined;

export function Editor({ opened, text, label, problem, jumps, edited }: Props): JSX.Element {
  const [parent, view] = [useRef<HTMLDivElement>(null), useRef<EditorView | null>(null)];
  useLayoutEffect(() => {
    const typed = EditorView.updateListener.of(({ changes, transactions, view: own }) => {
      if (changes.empty || transactions.some((change) => change.annotation(Transaction.remote))) return;
      let removed = 0;
      changes.iterChangedRanges((from, to) => (removed += to - from));
      queueMicrotask(() => edited(own.state.doc.toString(), removed));
    });
    const reading = [StreamLanguage.define(toml), syntaxHighlighting(classHighlighter), bracketMatching()];
    const writing = [history(), keymap.of([...defaultKeymap, ...historyKeymap]), typed];
    const extensions = [lineNumbers(), lintGutter(), EditorView.lineWrapping, attributes.of([]), reading, writing];
    const state = left?.opened === opened ? left.state : EditorState.create({ doc: text, extensions });
    const made = (view.current = new EditorView({ state, parent: parent.current ?? undefined }));
    return () => {
      left = { opened, state: made.state };
      made.destroy();
    };
  }, []);

  useLayoutEffect(() => {
    view.current?.dispatch({
      effects: attributes.reconfigure(EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" })),
    });
  }, [label]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === text) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      annotations: Transaction.remote.of(true),
    });
  }, [text]);

  const within = (at?: number | null): number => Math.min(at ?? 0, text.length);
  useLayoutEffect(() => {
    if (!view.current) return;
    const marks = problem
      ? [{ from: within(problem.from), to: within(problem.to), severity: "error" as const, message: problem.message }]
      : [];
    view.current.dispatch(setDiagnostics(view.current.state, marks));
    // Whoever is typing is not pulled away.
    if (problem && !view.current.hasFocus)
      view.current.dispatch({ effects: EditorView.scrollIntoView(within(problem.from), { y: "center" }) });
  }, [problem]);

  useLayoutEffect(() => {
    if (jumps === 0 || !problem) return;
    view.current?.dispatch({ selection: { anchor: within(problem.from) }, scrollIntoView: true });
    view.current?.focus();
  }, [jumps]);

  return <div class="editor" ref={parent} />;
}
