import { type Derived, derive, term } from "../derived";
import { chanceOf, meanOf, outcomes } from "../odds";
import type { Procedure } from "../procedure";
import { plural } from "../text";
import type { Terrain } from "./board";
import type { Action } from "./schema";

/** Each band is its farthest range and the 2d total it needs. */
export const BANDS: Record<Action, readonly (readonly [upTo: number, needs: number])[]> = {
  sword: [[1, 7]],
  bow: [
    [5, 7],
    [9, 8],
    [15, 9],
  ],
  preach: [
    [4, 8],
    [9, 10],
    [12, 11],
  ],
};
export const BEHEADS_ON = 11;
export const SWORD_ADDS = 1;
export const STUNS_ON = 5;
export const HILL = -2;
export const WOODS = 2;

/** What lies between an actor and his target. */
export type Situation = {
  range: number;
  from?: Terrain;
  to?: Terrain;
  woodsBetween?: boolean;
  forded?: boolean;
};
export type Odds = { chance: number; beheads: number; stuns: number; meanPoints: number };
export type Aim = { allowed: false; why: string } | ({ allowed: true; needed: Derived } & Odds);

export const maxRange = (action: Action) => BANDS[action].at(-1)?.[0] ?? 0;

export function* strike(
  action: Action,
  needed: number,
  who = "Attack",
): Procedure<{ roll: number; points: number; beheaded: boolean }> {
  const roll = yield { dice: 2, why: `${who}: needs ${needed}` };
  const beheaded = action === "sword" && roll >= BEHEADS_ON;
  if (roll < needed || beheaded) return { roll, points: 0, beheaded };
  const die = yield { dice: 1, why: `${who}: ${action === "preach" ? "resistance lost" : "damage"}` };
  return { roll, points: die + (action === "sword" ? SWORD_ADDS : 0), beheaded };
}

const knownOdds = new Map<string, Odds>();

/** `stuns` is the chance of a hit big enough for shock or doubt, whoever takes it. */
export function oddsOf(action: Action, needed: number): Odds {
  const known = knownOdds.get(action + needed);
  if (known) return known;
  const all = outcomes(() => strike(action, needed));
  const odds = {
    chance: chanceOf(all, ({ points, beheaded }) => points > 0 || beheaded),
    beheads: chanceOf(all, ({ beheaded }) => beheaded),
    stuns: chanceOf(all, ({ points }) => points >= STUNS_ON),
    meanPoints: meanOf(all, ({ points }) => points),
  };
  knownOdds.set(action + needed, odds);
  return odds;
}

/** Why the ground keeps a counter from acting, under the terrain rules. */
export function boggedDown({ from, forded }: Omit<Situation, "range">) {
  if (forded) return "Forded the stream this turn";
  return from === "marsh" ? "In a marsh" : undefined;
}

/** The number needed and its odds, or why the action cannot be tried. */
export function aim(action: Action, situation: Situation, terrain: boolean): Aim {
  const { range, from, to, woodsBetween } = situation;
  const bogged = terrain && boggedDown(situation);
  if (bogged) return { allowed: false, why: bogged };
  if (!Number.isInteger(range) || range < 1)
    return { allowed: false, why: "The range is a whole number of hexes, 1 or more" };
  const band = BANDS[action].find(([upTo]) => range <= upTo);
  if (!band)
    return { allowed: false, why: `Out of range: ${range} hexes, and ${maxRange(action)} is the most` };
  const ground = terrain && action !== "sword";
  const wooded = from === "woods" || to === "woods" || (woodsBetween && from !== "hill");
  const needed = derive(
    term(`At ${plural(range, "hex", "hexes")}`, band[1]),
    ground && from === "hill" && to !== "hill" && term("from a hill", HILL),
    ground && wooded && term("woods", WOODS),
  );
  return { allowed: true, needed, ...oddsOf(action, needed.value) };
}
