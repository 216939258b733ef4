import { Refusal } from "../../report";
import { USUAL_RADIUS } from "../fight/ground";
import type { Fight } from "../fight/schema";
import { MAX_RADIUS } from "../schema";
import { fieldOf, hexesOf, isAfoot, isInside } from "./field";
import { keyOf, minus, plus } from "./hexes";
import { homeOf, onMap } from "./settle";

/** The radii on offer. */
export const ARENA_SIZES = [5, USUAL_RADIUS, MAX_RADIUS];

/** Before the fight, each side moves in or out with the wall. Once it has begun, nobody is moved. */
export function withRadius(before: Fight, radius: number): Fight {
  const fight = onMap(before);
  const resized = { ...fight, arena: { radius } };
  const { pieces } = fieldOf(fight);
  if (fight.turn) {
    if (pieces.flatMap(hexesOf).every((hex) => isInside({ radius, pieces }, hex))) return onMap(resized);
    throw new Refusal("Some would be outside an arena of that size. Move them in first.");
  }
  const fighters = fight.fighters.map(({ spot, ...each }) => {
    const by = minus(homeOf(resized, each.side).at, homeOf(fight, each.side).at);
    return { ...each, spot: spot && { ...spot, at: plus(spot.at, by) } };
  });
  const after = onMap({ ...resized, fighters });
  const filled = fieldOf(after).pieces.filter(isAfoot).flatMap(hexesOf).map(keyOf);
  if (new Set(filled).size < filled.length)
    throw new Refusal("An arena of that size has no room for them all.");
  return after;
}
