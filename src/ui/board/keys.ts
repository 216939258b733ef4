import type { Camera } from "./camera";
import type { Point } from "./hexes";

export const KEYS =
  "Arrow keys move the cursor, Enter picks, N and P go to the next and previous counter, and + and − zoom.";

export const ZOOM = 1.35;
const ZOOMS: Record<string, number> = { "+": ZOOM, "=": ZOOM, "-": 1 / ZOOM };
const CYCLES: Record<string, number> = { n: 1, p: -1 };
const STEPS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export type Keys = {
  onStep: (columnsAndRows: Point) => void;
  onCycle: (by: number) => void;
  onEnter: () => void;
  /** What the board's own keys do, by their letters. */
  letters?: Record<string, () => void>;
};

/** The item after or before the one at `index`. From -1, which is none, it is the first or the last. */
export const cycled = <Item>(items: readonly Item[], index: number, by: number) =>
  items.at((index < 0 ? Math.min(by, 0) : index + by) % items.length);

export function onKeys(event: KeyboardEvent, { onStep, onCycle, onEnter, letters }: Keys, camera?: Camera) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = STEPS[event.key];
  const cycle = CYCLES[event.key.toLowerCase()];
  const own = letters?.[event.key.toLowerCase()];
  const zoom = ZOOMS[event.key];
  if (step) onStep(step);
  else if (cycle) onCycle(cycle);
  else if (own) own();
  else if (zoom) camera?.zoom(zoom);
  else if (event.key === "Enter" || event.key === " ") onEnter();
  else return;
  event.preventDefault();
}
