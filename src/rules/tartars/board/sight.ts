import {
  beyond,
  CORNERS,
  centre,
  distance,
  type Hex,
  type HexMap,
  type Point,
  SIDES,
  type Terrain,
  terrainAt,
} from "./hexes";

export type Sight = { range: number; from: Terrain; to: Terrain; woodsBetween: boolean };

/** A line is traced in whole numbers, so a line along a side or through a corner is judged exactly. */
function crossesWoods(map: HexMap, from: Hex, to: Hex): boolean {
  const [x0, y0] = centre(map, from);
  const [x1, y1] = centre(map, to);
  const dx = x1 - x0;
  const dy = y1 - y0;
  return map.terrain.some((terrain, hex) => {
    if (terrain !== "woods" || hex === from || hex === to) return false;
    const [x, y] = centre(map, hex);
    // A unit across is √3 units down.
    const along = 3 * (x - x0) * dx + (y - y0) * dy;
    if (along <= 0 || along >= 3 * dx * dx + dy * dy) return false;
    const offLine = ([cx, cy]: Point) => (x + cx - x0) * dy - (y + cy - y0) * dx;
    if (CORNERS.some((corner) => offLine(corner) > 0) && CORNERS.some((corner) => offLine(corner) < 0))
      return true;
    const side = SIDES.find(([a, b]) => offLine(a) === 0 && offLine(b) === 0);
    return !!side && map.terrain[beyond(map, hex, side) ?? -1] === "woods";
  });
}

const OPEN = 1;
const WOODED = 2;
const traced = new WeakMap<HexMap, Uint8Array>();

/** What a shot or a sermon needs to know of the ground. Each line is traced once and remembered. */
export function sight(map: HexMap, from: Hex, to: Hex): Sight {
  const size = map.terrain.length;
  let lines = traced.get(map);
  if (!lines) {
    lines = new Uint8Array(size * size);
    traced.set(map, lines);
  }
  const line = from * size + to;
  lines[line] ||= crossesWoods(map, from, to) ? WOODED : OPEN;
  return {
    range: distance(map, from, to),
    from: terrainAt(map, from),
    to: terrainAt(map, to),
    woodsBetween: lines[line] === WOODED,
  };
}
