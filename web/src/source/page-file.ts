// The page as a file with a puzzle inside, for sharing where there is no host to link to.

const MARK = "alcuin-opens";

/** Taken before anything is drawn. */
const untouched = document.documentElement.cloneNode(true) as HTMLElement;
const mark = (root: ParentNode): HTMLMetaElement | null => root.querySelector(`meta[name=${MARK}]`);

/** The link's fragment that this file was saved with, if any. */
export const fragmentInside: string = mark(document)?.content ?? "";

export function pageThatOpens(fragment: string): string {
  mark(untouched)?.setAttribute("content", fragment);
  return `<!doctype html>\n${untouched.outerHTML}`;
}
