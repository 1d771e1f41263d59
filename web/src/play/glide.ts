import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isStill } from "../motion";
import type { Moment } from "./game";

function pieces(stage: HTMLElement | null): [string, HTMLElement][] {
  return [...(stage?.querySelectorAll<HTMLElement>("[data-piece]") ?? [])].map((piece) => [
    piece.dataset.piece ?? "",
    piece,
  ]);
}

/** Lets each piece glide from where it was before this render, and keeps the keyboard's focus on it. */
export function useGlide(stage: RefObject<HTMLElement | null>, moment: Moment): void {
  const before = new Map(pieces(stage.current).map(([key, piece]) => [key, piece.getBoundingClientRect()]));
  const focused = pieces(stage.current).find(([, piece]) => piece === document.activeElement)?.[0];
  useLayoutEffect(() => {
    const now = pieces(stage.current);
    now.find(([key]) => key === focused)?.[1].focus({ preventScroll: true });
    if (isStill() || moment.glide === 0) return;
    now.forEach(([, piece]) => piece.getAnimations().forEach((glide) => glide.id === "glide" && glide.cancel()));
    // Those aboard a sailing boat go with it.
    const moved = now.filter(([key]) => moment.sailing === undefined || key === "boat");
    for (const [was, is, piece] of moved.map(
      ([key, piece]) => [before.get(key), piece.getBoundingClientRect(), piece] as const,
    )) {
      const [x, y] = was ? [was.x + was.width / 2 - is.x - is.width / 2, was.y - is.y] : [0, 0];
      if (Math.hypot(x, y) > 1)
        piece.animate(
          { translate: [`${x}px ${y}px`, "0 0"] },
          { id: "glide", duration: moment.glide, easing: "ease-in-out" },
        );
    }
  }, [moment]);
}
