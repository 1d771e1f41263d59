import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../icon";
import type { Step } from "../library/requests";
import { isStill } from "../motion";
import type { Words } from "../words";

/** The picture's text is 12 px, which the back row cannot read. */
const USUAL_ZOOM = 1.4;
const PHONE_ZOOM = 1;
const ZOOM_STEP = 1.3;
const ZOOMS = { least: 0.1, most: 5 };

function light(frame: HTMLElement, steps: Step[]): void {
  const lights = new Map(steps.flatMap((step) => step.lights.map(({ name, light }) => [name, light] as const)));
  frame.querySelectorAll<SVGElement>("[data-state]").forEach((state) => {
    state.dataset.light = lights.get(state.dataset.state ?? "") ?? "unseen";
  });
}

function centreOnTaken(frame: HTMLElement): void {
  const outer = frame.getBoundingClientRect();
  const inner = frame.querySelector("[data-light=taken]")?.getBoundingClientRect();
  if (!inner) return;
  const left = inner.x - outer.x - (outer.width - inner.width) / 2;
  const top = inner.y - outer.y - (outer.height - inner.height) / 2;
  frame.scrollBy({ left, top, behavior: isStill() ? "auto" : "smooth" });
}

/** The library's picture of the state graph, lit by the steps so far. */
export function Picture({ svg, steps, words }: { svg: string; steps: Step[]; words: Words }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(innerWidth > 720 && innerHeight > 500 ? USUAL_ZOOM : PHONE_ZOOM);
  const [isWhole, setWhole] = useState(false);
  useLayoutEffect(() => {
    const picture = frame.current?.querySelector("svg");
    if (!frame.current || !picture) return;
    const { width, height } = picture.viewBox.baseVal;
    picture.style.width = isWhole ? "100%" : `${width * zoom}px`;
    picture.style.height = isWhole ? "100%" : `${height * zoom}px`;
    light(frame.current, steps);
    centreOnTaken(frame.current);
  }, [svg, steps.at(-1), zoom, isWhole]);
  const zoomBy = (factor: number): void => {
    setWhole(false);
    setZoom(Math.min(ZOOMS.most, Math.max(ZOOMS.least, zoom * factor)));
  };
  return (
    <div class="graph">
      {/* The library has escaped all text in it. */}
      <div
        class="picture"
        ref={frame}
        role="group"
        aria-label={words.graph}
        tabIndex={0}
        dangerouslySetInnerHTML={{ __html: svg }}
      />
      <div class="legend">
        {Object.entries(words.lights).map(([light, meaning]) => (
          <span class={`chip ${light === "unseen" ? "unlit" : light}`}>{meaning}</span>
        ))}
        <div class="aids">
          <button aria-label={words.zoomOut} onClick={() => zoomBy(1 / ZOOM_STEP)}>
            <Icon name="minus" />
          </button>
          <button aria-label={words.zoomIn} onClick={() => zoomBy(ZOOM_STEP)}>
            <Icon name="plus" />
          </button>
          <button aria-pressed={isWhole} onClick={() => setWhole(!isWhole)}>
            {words.overview}
          </button>
        </div>
      </div>
    </div>
  );
}
