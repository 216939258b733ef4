import type { Facing } from "../stats";

/** Axial q and r. */
export type Hex = readonly [q: number, r: number];

/** The step for each facing, clockwise from north. */
const STEPS: readonly Hex[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];

export const DIRECTIONS = [0, 1, 2, 3, 4, 5];
export const CENTRE: Hex = [0, 0];

export const turned = (facing: number, by: number) => (facing + by + 6) % 6;

export function step(hex: Hex, direction: number, steps = 1): Hex {
  const by = STEPS[direction] ?? CENTRE;
  return [hex[0] + by[0] * steps, hex[1] + by[1] * steps];
}

export const plus = (one: Hex, other: Hex): Hex => [one[0] + other[0], one[1] + other[1]];
export const minus = (one: Hex, other: Hex): Hex => [one[0] - other[0], one[1] - other[1]];
export const sameHex = (one: Hex, other: Hex) => one[0] === other[0] && one[1] === other[1];

/** A number for a hex, for maps and sets. */
export const keyOf = (hex: Hex) => (hex[0] + 64) * 128 + hex[1] + 64;

export function distance(one: Hex, other: Hex) {
  const q = one[0] - other[0];
  const r = one[1] - other[1];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export const neighbours = (hex: Hex) => DIRECTIONS.map((direction) => step(hex, direction));

export const frontHexes = (hex: Hex, facing: number) => [0, -1, 1].map((by) => step(hex, turned(facing, by)));

export function hexesWithin(radius: number, centre = CENTRE): Hex[] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, at) => at - radius);
  return span.flatMap((q) => span.filter((r) => Math.abs(q + r) <= radius).map((r) => plus(centre, [q, r])));
}

/** The neighbour that the line between two centres enters first, or the two whose common side it runs along. */
export function directionsTo(from: Hex, to: Hex): number[] {
  const [q, r] = minus(to, from);
  const along = STEPS.map(([across, down]) => q * across + r * down + (q + r) * (across + down));
  const most = Math.max(...along);
  return DIRECTIONS.filter((direction) => along[direction] === most);
}

/** Along a hex side, front beats side and side beats rear. */
export function zoneOf(at: Hex, facing: number, hex: Hex): Facing {
  const turns = directionsTo(at, hex).map((direction) => turned(direction, -facing));
  const least = Math.min(...turns.map((by) => Math.min(by, 6 - by)));
  return least <= 1 ? "front" : least === 2 ? "side" : "rear";
}

const megahexCentre = (hex: Hex) => [hex, ...neighbours(hex)].find(([q, r]) => (3 * q + r) % 7 === 0) ?? hex;

/** The megahexes' centres make a hex grid of their own, with steps of [2, 1] and [−1, 3]. */
export function megahexes(one: Hex, other: Hex) {
  const [q, r] = minus(megahexCentre(one), megahexCentre(other));
  return distance([(3 * q + r) / 7, (2 * r - q) / 7], CENTRE);
}

/** A point is inside a hex when each of these, taken from its centre, is between −1 and 1. */
const spans = ([q, r]: Hex) => [q - r, q + 2 * r, 2 * q + r];

/** How far along the line between two centres, from 0 to 1, it enters a hex. Touching a side or corner is not entering. */
export function entering(from: Hex, to: Hex, hex: Hex): number | undefined {
  const slopes = spans(minus(to, from));
  let [enters, leaves] = [0, 1];
  for (const [at, start] of spans(minus(from, hex)).entries()) {
    const slope = slopes[at] ?? 0;
    if (!slope && Math.abs(start) >= 1) return undefined;
    if (!slope) continue;
    const ends = [(-1 - start) / slope, (1 - start) / slope];
    enters = Math.max(enters, Math.min(...ends));
    leaves = Math.min(leaves, Math.max(...ends));
  }
  return leaves - enters > 1e-9 ? enters : undefined;
}
