import { type Hex, MAP } from "../../../rules/tartars/board";
import { beyond, CORNERS, centre, SIDES } from "../../../rules/tartars/board/hexes";
import { HALF_WIDTH as ACROSS, HALF_SIDE as DOWN, layOut } from "../../../ui/board/hexes";

export { HEX } from "../../../ui/board/hexes";

const MARGIN = 4;

export const WIDTH = (2 * MAP.columns + 1) * ACROSS + 2 * MARGIN;
export const HEIGHT = Math.ceil((3 * MAP.rows + 1) * DOWN) + 2 * MARGIN;
export const HEXES: Hex[] = [...MAP.terrain.keys()];

export const { at, outline, outlines, nearest } = layOut<Hex>({
  centre: (hex) => centre(MAP, hex),
  corners: CORNERS,
  unit: [ACROSS, DOWN],
  origin: [MARGIN + ACROSS, MARGIN + 2 * DOWN],
  keyOf: (hex) => hex,
});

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
