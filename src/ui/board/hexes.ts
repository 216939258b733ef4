export type Point = readonly [x: number, y: number];
/** A drawing's extent, as an SVG's view box. */
export type Box = readonly [left: number, top: number, width: number, height: number];

/** Drawing units across one hex, from side to side. */
export const HEX = 40;
export const HALF_WIDTH = HEX / 2;
export const HALF_SIDE = HALF_WIDTH / Math.sqrt(3);

export const tenths = (value: number) => Math.round(value * 10) / 10;

/** The item that is closest to a point, if one is within `limit`. */
export function closest<Item>(
  [x, y]: Point,
  items: readonly Item[],
  at: (item: Item) => Point,
  limit: number,
) {
  let best: Item | undefined;
  let least = limit;
  for (const item of items) {
    const [itemX, itemY] = at(item);
    const gap = Math.hypot(itemX - x, itemY - y);
    if (gap < least) [best, least] = [item, gap];
  }
  return best;
}

/** Centres and corners are given in whole numbers of `unit`, which is what makes hexes point- or flat-topped. */
type Lattice<Hex> = {
  centre: (hex: Hex) => Point;
  corners: readonly Point[];
  unit: Point;
  origin: Point;
  keyOf: (hex: Hex) => number;
};

export function layOut<Hex>({ centre, corners, unit, origin, keyOf }: Lattice<Hex>) {
  /** Where a hex's centre is drawn, or one of its corners, pulled in by `size`. */
  function at(hex: Hex, [dx, dy]: Point = [0, 0], size = 1): Point {
    const [x, y] = centre(hex);
    return [tenths(origin[0] + (x + dx * size) * unit[0]), tenths(origin[1] + (y + dy * size) * unit[1])];
  }
  const trace = (hex: Hex, size: number) => `M${corners.map((corner) => at(hex, corner, size)).join(" ")}z`;
  const known: string[] = [];
  function outline(hex: Hex, size = 1) {
    if (size !== 1) return trace(hex, size);
    known[keyOf(hex)] ??= trace(hex, 1);
    return known[keyOf(hex)];
  }
  return {
    at,
    outline,
    outlines: (hexes: readonly Hex[], size = 1) => hexes.map((hex) => outline(hex, size)).join(""),
    nearest: (point: Point, hexes: readonly Hex[], limit: number) => closest(point, hexes, at, limit),
  };
}
