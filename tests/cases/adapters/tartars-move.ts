import { MOVE_POINTS, makeMap, reach } from "../../../src/rules/tartars/board";

export const adapters = {
  "tartars.move": ({ hexes, counter, occupied, streamAfter, terrain = false }) => {
    const map = makeMap(
      hexes.map((hex) => [hex]),
      streamAfter === undefined ? [] : [streamAfter + 1],
    );
    const moves = reach(map, {
      from: 0,
      points: MOVE_POINTS[counter],
      occupied: [occupied ?? []].flat(),
      terrain,
    });
    return { farthest: Math.max(0, ...moves.keys()) };
  },
};
