import { type Hex, type HexMap, isRoad, type Terrain } from "./hexes";

export const MOVE_POINTS = { tartar: 10, convert: 10, martyr: 7 };

/** The cost of entering a hex. A move that never leaves the road pays half. */
export const ENTRY_COST: Record<Terrain, number> = {
  clear: 1,
  woods: 2,
  hill: 4,
  road: 1,
  bridge: 1,
  marsh: 1,
  lake: Infinity,
};

export type Move = { cost: number; fords: boolean };

export type Mover = {
  from: Hex;
  points: number;
  /** The hexes with a counter in them, which may include the mover's own. */
  occupied: Iterable<Hex>;
  terrain: boolean;
};

const fords = (map: HexMap, from: Hex, to: Hex) =>
  map.bank[from] !== map.bank[to] && map.terrain[from] !== "bridge" && map.terrain[to] !== "bridge";

/** Working space that every search reuses, since the opponent makes a great many. */
let spent = new Float32Array(0);
const BLOCKED = -1;

/** Every other hex that one move can end on, at its lowest cost. A move fords only where it must. */
export function reach(map: HexMap, { from, points, occupied, terrain }: Mover): Map<Hex, Move> {
  const { neighbours, terrain: ground } = map;
  if (spent.length !== ground.length) spent = new Float32Array(ground.length);
  spent.fill(Infinity);
  for (const hex of occupied) spent[hex] = BLOCKED;
  spent[from] = 0;
  const moves = new Map<Hex, Move>();

  // Costs are small whole numbers, so a list for each one serves as the priority queue.
  const byCost: (Hex[] | undefined)[] = [[from]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const hex of byCost[cost] ?? []) {
      if (hex !== from) {
        moves.set(hex, { cost, fords: false });
        if (cost === points || (terrain && ground[hex] === "marsh")) continue;
      }
      for (const next of neighbours[hex] ?? []) {
        // A hex costs the same from every side, so the first way found is the cheapest.
        if (spent[next] !== Infinity) continue;
        const total = cost + (terrain ? ENTRY_COST[ground[next] ?? "lake"] : 1);
        if (total > points || (terrain && fords(map, hex, next))) continue;
        spent[next] = total;
        byCost[total] ??= [];
        byCost[total].push(next);
      }
    }
  }
  if (!terrain || points <= 0) return moves;

  // A Map visits what is added while it is walked, which makes it the queue as well.
  const alongRoad = new Map<Hex, number>(isRoad(ground[from]) ? [[from, 0]] : []);
  for (const [hex, before] of alongRoad) {
    const cost = before + 0.5;
    if (cost > points) break;
    for (const next of neighbours[hex] ?? []) {
      if (!isRoad(ground[next]) || spent[next] === BLOCKED || alongRoad.has(next) || fords(map, hex, next))
        continue;
      alongRoad.set(next, cost);
      if (cost < (moves.get(next)?.cost ?? Infinity)) moves.set(next, { cost, fords: false });
    }
  }

  for (const next of neighbours[from] ?? []) {
    if (fords(map, from, next) && spent[next] !== BLOCKED && ground[next] !== "lake" && !moves.has(next))
      moves.set(next, { cost: points, fords: true });
  }
  return moves;
}
