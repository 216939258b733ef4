import { clamp } from "../../rules/numbers";
import { type Box, HEX, type Point } from "./hexes";

/** Scales are pixels to a drawing unit. At this scale a hex is a full touch target. */
const TAPPABLE = 44 / HEX;
/** Below this scale the hexes' numbers are too small to read. */
const LEGIBLE = 0.85;
const CLOSEST = 2.5;
const BORDER = 0.8 * HEX;
const ROOM = 1.6 * HEX;

export type Camera = ReturnType<typeof makeCamera>;

/** What a pane shows. Reading it forces a layout, so a drawing works from one that was read earlier. */
export type Sight = { centre: Point; scale: number; width: number; height: number };

/** For a point out of sight: how many pixels it lies from the pane's middle, across and down. */
export function beyond({ centre, scale, width, height }: Sight, [x, y]: Point): Point | undefined {
  const [across, down] = [(x - centre[0]) * scale, (y - centre[1]) * scale];
  if (2 * Math.abs(across) > width || 2 * Math.abs(down) > height) return [across, down];
}

/**
 * Panning is the browser's own scrolling, which has momentum and passes to the page at the map's edge.
 * Zooming sets the drawing's width, so neither needs a render.
 */
export function makeCamera(pane: HTMLElement, drawing: HTMLElement, [x0, y0, fullWidth, fullHeight]: Box) {
  let scale = TAPPABLE;
  let subject: Point | undefined;

  const fitting = (width: number, height: number) =>
    Math.min(pane.clientWidth / width, pane.clientHeight / height);

  function resize(wanted: number) {
    scale = clamp(wanted, fitting(fullWidth, fullHeight), CLOSEST) || TAPPABLE;
    drawing.style.width = `${Math.floor(fullWidth * scale)}px`;
    drawing.classList.toggle("board-far", scale < LEGIBLE);
  }

  function toMap([x, y]: Point): Point {
    const { left, top } = drawing.getBoundingClientRect();
    return [x0 + (x - left) / scale, y0 + (y - top) / scale];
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

  /** Scrolls toward `wanted`, as far as keeps the hex at `point` in view. */
  function keep(point: Point, wanted: Point, border: number) {
    const [x, y] = [point[0] - x0, point[1] - y0];
    pane.scrollTo({
      left: clamp(wanted[0], (x + border) * scale - pane.clientWidth, (x - border) * scale),
      top: clamp(wanted[1], (y + border) * scale - pane.clientHeight, (y - border) * scale),
    });
  }

  const reveal = (point: Point, border = BORDER) => keep(point, [pane.scrollLeft, pane.scrollTop], border);

  const sight = (): Sight => ({
    centre: toMap(middle()),
    scale,
    width: pane.clientWidth,
    height: pane.clientHeight,
  });

  /** With no pivot, the subject stays in view, unless the player has panned away from it. */
  function zoom(factor: number, pivot?: Point) {
    const kept = !pivot && subject && !beyond(sight(), subject) && subject;
    rescale(scale * factor, pivot);
    if (kept) reveal(kept, Math.min(ROOM, fitting(2, 2) / scale));
  }

  return {
    toMap,
    sight,
    zoom,
    reveal,
    setSubject(point?: Point) {
      subject = point;
    },
    scale: () => scale,
    legible: () => scale >= LEGIBLE,
    closeOn: (pivot: Point) => rescale(TAPPABLE, pivot),
    overview: () => resize(0),
    /** Shows the hexes at all of these points, with room around them to move into. */
    frame(points: readonly Point[], room = ROOM) {
      if (!points.length) return resize(0);
      const xs = points.map(([x]) => x - x0);
      const ys = points.map(([, y]) => y - y0);
      const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
      resize(
        Math.min(
          Math.max(TAPPABLE, fitting(fullWidth, fullHeight)),
          fitting(right - left + 2 * room, bottom - top + 2 * room),
        ),
      );
      pane.scrollTo(
        ((left + right) * scale - pane.clientWidth) / 2,
        ((top + bottom) * scale - pane.clientHeight) / 2,
      );
    },
  };
}
