// Keeps what matters on the stage in view.

/** The sizes of `tokens.css`, from 0, the largest. */
const SMALLEST = 3;

const overflows = (box: HTMLElement): boolean =>
  box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

/** Shrinks the travellers until all fit. They grow again only when `afresh`, so that a game does not jitter. */
export function fit(stage: HTMLElement, afresh: boolean): void {
  let size = afresh ? 0 : Number(stage.dataset.size ?? 0);
  stage.dataset.size = String(size);
  while (size < SMALLEST && overflows(stage)) stage.dataset.size = String(++size);
}

/** Where not all fit, the last of these wins: the boat, those who can board it, and those who are blamed. */
export function follow(stage: HTMLElement): void {
  for (const part of ["[data-piece=boat]", ".at-hand .company", ".company:has(.blamed)"])
    stage.querySelector(part)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}
