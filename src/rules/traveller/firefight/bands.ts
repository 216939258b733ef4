import { ruled } from "../combat/house";
import type { CombatRange } from "../combat/weaponTable";
import { isAble } from "./fighters";
import type { Fighter, Firefight } from "./schema";

export const BAND_METRES = 25;

export const areTouching = (one: Fighter, other: Fighter) =>
  one.huddle !== undefined && one.huddle === other.huddle;

/** The range across so many bands. Undefined past very long. */
export function rangeAcross({ house }: Pick<Firefight, "house">, bands: number): CombatRange | undefined {
  if (!bands) return "short";
  if (bands <= ruled(house, "mediumBands")) return "medium";
  if (bands <= ruled(house, "longBands")) return "long";
  return bands <= ruled(house, "veryLongBands") ? "very-long" : undefined;
}

export const rangeBetween = (fight: Firefight, one: Fighter, other: Fighter) =>
  areTouching(one, other) ? "close" : rangeAcross(fight, Math.abs(one.band - other.band));

export const foesOf = (fight: Firefight, { side }: Fighter) =>
  fight.fighters.filter((each) => each.side !== side && isAble(each));

/** He is out of range of every foe who is still fighting. */
export function hasEscaped(fight: Firefight, fighter: Fighter) {
  const isFoe = (other: Fighter) => other.side !== fighter.side && isAble(other);
  const inRange = fight.fighters.some((other) => isFoe(other) && rangeBetween(fight, fighter, other));
  return !inRange && fight.fighters.some(isFoe);
}
