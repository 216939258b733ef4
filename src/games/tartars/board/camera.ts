import type { Hex } from "../../../rules/tartars/board";
import type { Point } from "../../../rules/tartars/board/hexes";
import { at, HEIGHT, HEX, WIDTH } from "./geometry";

/** Scales are pixels to a drawing unit. At this scale a hex is a full touch target. */
const TAPPABLE = 44 / HEX;
/** Below this scale the hexes' numbers are too small to read. */
const LEGIBLE = 0.85;
const CLOSEST = 2.5;
const BORDER = 0.8 * HEX;
const ROOM = 1.6 * HEX;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));

export type Camera = ReturnType<typeof makeCamera>;

/**
 * Panning is the browser's own scrolling, which has momentum and passes to the page at the map's edge.
 * Zooming sets the drawing's width, so neither needs a render.
 */
export function makeCamera(pane: HTMLElement, drawing: HTMLElement) {
  let scale = TAPPABLE;

  const fitting = (width: number, height: number) =>
    Math.min(pane.clientWidth / width, pane.clientHeight / height);

  function resize(wanted: number) {
    scale = clamp(wanted, fitting(WIDTH, HEIGHT), CLOSEST) || TAPPABLE;
    drawing.style.width = `${Math.floor(WIDTH * scale)}px`;
    drawing.classList.toggle("tm-far", scale < LEGIBLE);
  }

  function toMap([x, y]: Point): Point {
    const { left, top } = drawing.getBoundingClientRect();
    return [(x - left) / scale, (y - top) / scale];
  }

  function middle(): Point {
    const { left, top, width, height } = pane.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  }

  /** What is under `pivot` stays there. */
  function rescale(wanted: number, pivot = middle()) {
    const [x, y] = toMap(pivot);
    resize(wanted);
    const [nowX, nowY] = toMap(pivot);
    pane.scrollBy((x - nowX) * scale, (y - nowY) * scale);
  }

  /** Scrolls toward `wanted`, as far as keeps `hex` in view. */
  function keep(hex: Hex, wanted: Point) {
    const [x, y] = at(hex);
    pane.scrollTo({
      left: clamp(wanted[0], (x + BORDER) * scale - pane.clientWidth, (x - BORDER) * scale),
      top: clamp(wanted[1], (y + BORDER) * scale - pane.clientHeight, (y - BORDER) * scale),
    });
  }

  return {
    toMap,
    scale: () => scale,
    legible: () => scale >= LEGIBLE,
    zoom: (factor: number, pivot?: Point) => rescale(scale * factor, pivot),
    closeOn: (pivot: Point) => rescale(TAPPABLE, pivot),
    overview: () => resize(0),
    reveal: (hex: Hex) => keep(hex, [pane.scrollLeft, pane.scrollTop]),
    /** Shows all of these hexes, with room around them to move into. */
    frame(hexes: readonly Hex[]) {
      if (!hexes.length) return resize(0);
      const xs = hexes.map((hex) => at(hex)[0]);
      const ys = hexes.map((hex) => at(hex)[1]);
      const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
      resize(
        Math.min(
          Math.max(TAPPABLE, fitting(WIDTH, HEIGHT)),
          fitting(right - left + 2 * ROOM, bottom - top + 2 * ROOM),
        ),
      );
      pane.scrollTo(
        ((left + right) * scale - pane.clientWidth) / 2,
        ((top + bottom) * scale - pane.clientHeight) / 2,
      );
    },
  };
}
