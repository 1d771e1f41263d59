import type { JSX } from "preact";

const PATHS = {
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  restart: "M4 4v6h6M4.5 10a8 8 0 1 1 .5 6",
  bulb: "M9 20h6M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7z",
  run: "M7 4v16l13-8z",
  stop: "M6 6h12v12H6z",
  onward: "M4 12h16M14 6l6 6-6 6",
  backward: "M20 12H4M10 6l-6 6 6 6",
  spark: "M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z",
  down: "M12 4v11M7 11l5 5 5-5M5 20h14",
  cross: "M6 6l12 12M18 6 6 18",
  oar: "M20 4l-9 9M9 11l4 4-6 6-4-4z",
  clock: "M12 3a9 9 0 1 0 .01 0zM12 7v5l3 2",
  weight: "M7 9h10l3 11H4zM12 3a3 3 0 1 0 .01 0z",
  flag: "M6 21V4h12l-3 4 3 4H6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "M12 16V5M7 9l5-5 5 5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  tick: "M5 13l5 5 9-11",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v7H7z",
  sail: "M3 16h18l-3 5H6zM11 13V2l8 11zM8 7v6H4z",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
