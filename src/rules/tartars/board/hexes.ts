/** An index into a map, counted along each row from the top left. */
export type Hex = number;

export type Terrain = "clear" | "woods" | "hill" | "road" | "bridge" | "marsh" | "lake";

/** Hexes stand point upward, and every second row sits half a hex to the right. */
export type HexMap = {
  columns: number;
  rows: number;
  terrain: readonly Terrain[];
  neighbours: readonly (readonly Hex[])[];
  /** Each hex's bank, 0 north of the stream and 1 south of it: the stream follows every side where the two meet. */
  bank: readonly number[];
};

/** A hex's centre, in half-widths across and quarter-heights down, which makes every centre and corner whole. */
export type Point = readonly [x: number, y: number];

/** A hex's corners, measured from its centre, clockwise from the top. */
export const CORNERS: readonly Point[] = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];

/** The two ends of each side. Their sum leads to the centre of the hex beyond it. */
export const SIDES = CORNERS.map((corner, side) => [corner, CORNERS[(side + 1) % 6] ?? corner] as const);

type Grid = Pick<HexMap, "columns" | "rows">;

export function centre({ columns }: Grid, hex: Hex): Point {
  const row = Math.floor(hex / columns);
  return [2 * (hex % columns) + (row & 1), 3 * row];
}

/** Columns and rows count from 0. There is no hex off the map. */
export function hexAt({ columns, rows }: Grid, column: number, row: number): Hex | undefined {
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : undefined;
}

export function beyond(map: Grid, hex: Hex, [a, b]: readonly [Point, Point]): Hex | undefined {
  const [x, y] = centre(map, hex);
  return hexAt(map, (x + a[0] + b[0]) >> 1, (y + a[1] + b[1]) / 3);
}

export const terrainAt = (map: HexMap, hex: Hex): Terrain => map.terrain[hex] ?? "clear";

export const isRoad = (terrain: Terrain | undefined) => terrain === "road" || terrain === "bridge";

export function distance({ columns }: Grid, from: Hex, to: Hex): number {
  const fromRow = Math.floor(from / columns);
  const toRow = Math.floor(to / columns);
  const down = Math.abs(fromRow - toRow);
  const across = Math.abs(2 * ((from % columns) - (to % columns)) + (fromRow & 1) - (toRow & 1));
  return down + Math.max(0, (across - down) / 2);
}

/** The number printed in a hex: column, then row, from "0101". */
export function hexName({ columns }: Grid, hex: Hex): string {
  return String(((hex % columns) + 1) * 100 + Math.floor(hex / columns) + 1).padStart(4, "0");
}

export function hexNamed(map: Grid, name: string): Hex | undefined {
  return /^\d{4}$/.test(name)
    ? hexAt(map, Number(name.slice(0, 2)) - 1, Number(name.slice(2)) - 1)
    : undefined;
}

/** `northRows` says, for each column, how many hexes lie north of the stream. Without it there is none. */
export function makeMap(rows: readonly (readonly Terrain[])[], northRows: readonly number[] = []): HexMap {
  const grid = { columns: rows[0]?.length ?? 0, rows: rows.length };
  if (rows.some((row) => row.length !== grid.columns)) throw new Error("A map's rows must be equally long.");
  return {
    ...grid,
    terrain: rows.flat(),
    neighbours: rows.flat().map((_, hex) => SIDES.flatMap((side) => beyond(grid, hex, side) ?? [])),
    bank: rows.flatMap((hexes, row) =>
      hexes.map((_, column) => (row < (northRows[column] ?? grid.rows) ? 0 : 1)),
    ),
  };
}
