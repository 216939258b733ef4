import { type Hex, MAP } from "../../../rules/tartars/board";
import { beyond, CORNERS, centre, type Point, SIDES } from "../../../rules/tartars/board/hexes";

/** Drawing units across one hex. */
export const HEX = 40;
const ACROSS = HEX / 2;
const DOWN = ACROSS / Math.sqrt(3);
const MARGIN = 4;

export const WIDTH = (2 * MAP.columns + 1) * ACROSS + 2 * MARGIN;
export const HEIGHT = Math.ceil((3 * MAP.rows + 1) * DOWN) + 2 * MARGIN;
export const HEXES: Hex[] = [...MAP.terrain.keys()];

const tenths = (value: number) => Math.round(value * 10) / 10;

/** Where a hex's centre is drawn, or one of its corners, pulled in by `size`. */
export function at(hex: Hex, [dx, dy]: Point = [0, 0], size = 1): Point {
  const [x, y] = centre(MAP, hex);
  return [tenths(MARGIN + (x + 1 + dx * size) * ACROSS), tenths(MARGIN + (y + 2 + dy * size) * DOWN)];
}

const trace = (hex: Hex, size: number) => `M${CORNERS.map((corner) => at(hex, corner, size)).join(" ")}z`;
const OUTLINES = HEXES.map((hex) => trace(hex, 1));

const CENTRES = HEXES.map((hex) => at(hex));

export const outline = (hex: Hex, size = 1) => (size === 1 && OUTLINES[hex]) || trace(hex, size);

export const outlines = (hexes: Hex[], size = 1) => hexes.map((hex) => outline(hex, size)).join("");

const sidesOf = (hex: Hex) =>
  SIDES.map((side) => ({ other: beyond(MAP, hex, side), line: `M${at(hex, side[0])} ${at(hex, side[1])}` }));
const knownSides: ReturnType<typeof sidesOf>[] = [];

/** The sides of these hexes that face a hex, or the map's edge, that passes the test. */
export function sidesFacing(hexes: Hex[], test: (other: Hex | undefined) => boolean) {
  let path = "";
  for (const hex of hexes) {
    knownSides[hex] ??= sidesOf(hex);
    for (const { other, line } of knownSides[hex]) if (test(other)) path += line;
  }
  return path;
}

/** The hex whose centre is closest to a point, if one is within `limit`. */
export function nearest([x, y]: Point, hexes: Hex[], limit: number): Hex | undefined {
  let best: Hex | undefined;
  let least = limit;
  for (const hex of hexes) {
    const [hx, hy] = CENTRES[hex] ?? at(hex);
    const gap = Math.hypot(hx - x, hy - y);
    if (gap < least) [best, least] = [hex, gap];
  }
  return best;
}
