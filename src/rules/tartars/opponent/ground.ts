import { type Hex, MAP } from "../board";

/** Steps from the nearest of `sources` to every hex, taking `next` as one step. */
function spread(sources: Iterable<Hex>, next: (hex: Hex) => Iterable<Hex>): number[] {
  const steps = MAP.terrain.map(() => Infinity);
  const queue = [...sources];
  for (const hex of queue) steps[hex] = 0;
  for (const hex of queue) {
    for (const to of next(hex)) {
      if (steps[to] !== Infinity) continue;
      steps[to] = (steps[hex] ?? 0) + 1;
      queue.push(to);
    }
  }
  return steps;
}

/** The range from the nearest of these hexes to every hex. */
export const rangesFrom = (hexes: Iterable<Hex>) => spread(hexes, (hex) => MAP.neighbours[hex] ?? []);

/** The walk from the nearest of these hexes to every hex, going round the lakes. */
export function walksFrom(hexes: Iterable<Hex>, terrain: boolean) {
  return spread(hexes, (hex) =>
    (MAP.neighbours[hex] ?? []).filter((to) => !terrain || MAP.terrain[to] !== "lake"),
  );
}
