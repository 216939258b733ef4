import type { ComponentChildren } from "preact";
import type { Hex } from "../../../rules/melee/arena/hexes";
import type { Marks } from "./marks";

export type { Face, Shade } from "./marks";

export type ArenaMapProps = Marks & {
  /** Whenever this changes, the map brings every figure into view. In between, the view is the player's. */
  scene?: string;
  /** More buttons, after those that zoom. */
  tools?: ComponentChildren;
  /** `id` is the piece that was meant, if any: a rider and not his elephant, a man and not the body under him. */
  onPick?: (hex: Hex, id?: number) => void;
  /** While this is given, the selected figure has handles to turn him by: for `facings`, or else all six. */
  onFace?: (facing: number) => void;
  facings?: readonly number[];
};

/** It fills its parent, which must have a height or be a grid or flex box that gives it one. */
export function ArenaMap(_: ArenaMapProps) {
  return <div role="application" aria-label="Map" />;
}
