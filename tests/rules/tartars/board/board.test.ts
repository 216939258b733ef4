import { describe, expect, test } from "vitest";
import { distance, hexName, hexNamed, MAP, makeMap, reach, sight } from "../../../../src/rules/tartars/board";
import { centre, isRoad } from "../../../../src/rules/tartars/board/hexes";

const HEXES = [...MAP.terrain.keys()];
const move = (map, from, more = {}) => reach(map, { from, points: 10, occupied: [], terrain: true, ...more });

function field(terrain, northRows = []) {
  const rows = Array.from({ length: 7 }, (_, row) =>
    Array.from({ length: 7 }, (_, column) => terrain[`0${column + 1}0${row + 1}`] ?? "clear"),
  );
  const map = makeMap(rows, northRows);
  return { map, hex: (name) => hexNamed(map, name) };
}

describe("the map", () => {
  test("has every terrain, and a name for each hex", () => {
    expect(new Set(MAP.terrain).size).toBe(7);
    expect(HEXES.map((hex) => hexNamed(MAP, hexName(MAP, hex)))).toEqual(HEXES);
    expect(["1401", "0123", "0000", "7", "road"].map((name) => hexNamed(MAP, name))).toEqual(
      Array(5).fill(undefined),
    );
  });

  test("has one road from edge to edge, which crosses the stream at the one bridge", () => {
    const road = HEXES.filter((hex) => isRoad(MAP.terrain[hex]));
    const links = road.map((hex) => MAP.neighbours[hex].filter((next) => road.includes(next)).length);
    expect(links).toEqual([1, ...Array(MAP.rows - 2).fill(2), 1]);
    const bridge = MAP.terrain.indexOf("bridge");
    expect(MAP.terrain.lastIndexOf("bridge")).toBe(bridge);
    const across = MAP.neighbours[bridge].filter((next) => MAP.bank[next] !== MAP.bank[bridge]);
    expect(across.map((hex) => MAP.terrain[hex])).toEqual(["road"]);
    const blocked = [...move(MAP, road[0], { points: 999, occupied: [bridge] }).keys()];
    expect(blocked.filter((hex) => MAP.bank[hex] === 1)).toEqual([]);
  });

  test("starts five a side on dry land, on opposite banks and out of bowshot", () => {
    const { tartars, martyrs } = MAP.starts;
    expect([tartars.length, new Set([...tartars, ...martyrs]).size]).toEqual([5, 10]);
    for (const tartar of tartars)
      for (const martyr of martyrs) {
        expect(distance(MAP, tartar, martyr)).toBeGreaterThan(15);
        expect(MAP.bank[tartar]).not.toBe(MAP.bank[martyr]);
        expect([MAP.terrain[tartar], MAP.terrain[martyr]]).not.toContain("lake");
      }
  });
});

describe("reach", () => {
  test("without terrain is every hex within the distance", () => {
    for (const from of HEXES) {
      const costs = HEXES.map((to) => distance(MAP, from, to)).map((steps) =>
        steps && steps <= 7 ? steps : undefined,
      );
      const moves = move(MAP, from, { points: 7, terrain: false, occupied: [from] });
      expect(HEXES.map((to) => moves.get(to)?.cost)).toEqual(costs);
    }
  });

  test("goes round hills, marshes and counters", () => {
    for (const [terrain, occupied] of [
      ["hill", []],
      ["marsh", []],
      ["clear", ["0303"]],
    ]) {
      const { map, hex } = field({ "0303": terrain });
      expect(move(map, hex("0203"), { occupied: occupied.map(hex) }).get(hex("0403"))).toEqual({
        cost: 3,
        fords: false,
      });
    }
  });

  test("fords only from the bank, and never into a lake or a counter", () => {
    const { map, hex } = field({ "0504": "lake" }, Array(7).fill(3));
    const fords = (from, occupied = []) =>
      [...move(map, hex(from), { occupied })]
        .filter(([, { fords }]) => fords)
        .map(([to]) => hexName(map, to));
    expect(fords("0303").sort()).toEqual(["0204", "0304"]);
    expect(fords("0302")).toEqual([]);
    expect(fords("0503")).toEqual(["0404"]);
    expect(fords("0503", [hex("0404")])).toEqual([]);
  });

  test("takes the bridge rather than ford, when it can", () => {
    const { map, hex } = field({ "0403": "bridge" }, Array(7).fill(3));
    expect(move(map, hex("0303")).get(hex("0304"))).toEqual({ cost: 2, fords: false });
    expect(move(map, hex("0303"), { occupied: [hex("0403")] }).get(hex("0304"))).toEqual({
      cost: 10,
      fords: true,
    });
  });

  test("loses the road's rate to pass a counter on it", () => {
    const [from, far, blocker] = ["0701", "0620", "0803"].map((name) => hexNamed(MAP, name));
    expect(move(MAP, from).get(far)).toEqual({ cost: 9.5, fords: false });
    expect(move(MAP, from, { occupied: [blocker] }).has(far)).toBe(false);
  });
});

describe("sight", () => {
  test.each([
    ["through a hex", "0103", "0503", ["0303"], true],
    ["with woods only at its ends and beyond", "0203", "0403", ["0103", "0203", "0403", "0503"], false],
    ["along a side, woods on the left", "0301", "0303", ["0202"], false],
    ["along a side, woods on the right", "0301", "0303", ["0302"], false],
    ["along a side, woods on both", "0301", "0303", ["0202", "0302"], true],
    ["along a slanting side, woods on both", "0101", "0202", ["0201", "0102"], true],
    ["along two sides, woods by each", "0301", "0305", ["0202", "0304"], false],
    ["along the map's edge", "0101", "0103", ["0102"], false],
    ["touching only a corner", "0101", "0502", ["0202"], false],
  ])("a line %s", (_, from, to, woods, expected) => {
    const { map, hex } = field(Object.fromEntries(woods.map((name) => [name, "woods"])));
    expect(sight(map, hex(from), hex(to)).woodsBetween).toBe(expected);
  });

  test("gives the range and the ground at both ends", () => {
    const { map, hex } = field({ "0101": "hill", "0403": "woods" });
    expect(sight(map, hex("0101"), hex("0403"))).toEqual({
      range: 4,
      from: "hill",
      to: "woods",
      woodsBetween: false,
    });
  });

  test("is the same both ways", () => {
    const differs = (a, b) => sight(MAP, a, b).woodsBetween !== sight(MAP, b, a).woodsBetween;
    expect(HEXES.filter((a) => HEXES.some((b) => a < b && differs(a, b)))).toEqual([]);
  });

  test("agrees with walking the line in small steps", () => {
    const centres = HEXES.map((hex) => centre(MAP, hex));
    function walk(from, to) {
      const [[x0, y0], [x1, y1]] = [centres[from], centres[to]];
      let here = from;
      for (let step = 0.5; step < 600; step++) {
        const [x, y] = [x0 + ((x1 - x0) * step) / 600, y0 + ((y1 - y0) * step) / 600];
        const gap = (hex) => 3 * (centres[hex][0] - x) ** 2 + (centres[hex][1] - y) ** 2;
        const near = [here, ...MAP.neighbours[here]].sort((a, b) => gap(a) - gap(b));
        [here] = near;
        const under = near.filter((hex) => gap(hex) - gap(here) < 1e-9);
        if (under.every((hex) => hex !== from && hex !== to && MAP.terrain[hex] === "woods")) return true;
      }
      return false;
    }
    const from = hexNamed(MAP, "0712");
    expect(HEXES.filter((to) => sight(MAP, from, to).woodsBetween)).toEqual(
      HEXES.filter((to) => walk(from, to)),
    );
  });
});
