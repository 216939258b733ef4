// Where a figure can go under each option.
import type { Move, Option, Spot } from "../fight/schema";
import { type Field, gap, isAfoot, type Piece } from "./field";
import { type Hex, keyOf } from "./hexes";
import { OPTION_RULES, optionsFor } from "./options";
import { engages, threatsTo } from "./positions";
import { type Mover, RUN, type Search, walks } from "./walks";

/** A hex in which a move can end, by the best way there. */
export type End = Omit<Move, "charged"> & {
  at: Hex;
  /** For an elephant, the facings with which it fits. */
  facings?: number[];
  /** The foes that it steps onto. */
  onto?: Piece[];
};

/** The options that he may take as his move begins. One whom only points engage may also close on a bearer. */
export function openingOptions(field: Field, piece: Piece): Option[] {
  const threats = threatsTo(field, piece);
  const engaged = engages(piece, threats);
  const closing = engaged && threats.every(({ points }) => points);
  return [...optionsFor(engaged), ...(closing ? (["move", "charge"] as const) : [])];
}

/** The hexes in which he can end under one option, by their keys. There are none if it is not open to him. */
export function endsOf(field: Field, piece: Piece, mover: Mover, option: Option): Map<number, End> {
  const ends = new Map<number, End>();
  if (!openingOptions(field, piece).includes(option)) return ends;
  const threats = threatsTo(field, piece);
  const engagers = engages(piece, threats) ? [...new Set(threats.map(({ by }) => by))] : [];
  const { limit } = OPTION_RULES[option];
  const moves = isAfoot(piece) && piece.posture === "standing";
  const noFarther = ({ at, facing }: Spot) =>
    engagers.every((foe) => gap({ at, facing, big: piece.big }, foe) <= gap(piece, foe));
  const inHexes = (hexes: number): Search => ({ spent: ({ steps }) => steps, limit: moves ? hexes : 0 });
  const inMa: Search = {
    spent: ({ cost }) => cost,
    limit: moves ? Math.floor(mover.ma / (limit === "half" ? 2 : 1)) : 0,
  };
  const closing = (bearer: Piece): Search => ({
    ...inMa,
    closingOn: bearer,
    allows: (from, to) => gap(to, bearer) < gap(from, bearer),
  });
  let searches = engagers.length ? engagers.map(closing) : [inMa];
  if (limit === "shift") searches = [{ ...inHexes(1), allows: (_, to) => noFarther(to) }];
  else if (typeof limit === "number") searches = [inHexes(limit)];
  for (const search of searches)
    for (const walk of walks(field, piece, mover, search)) {
      const { at, facing, steps, cost, run, onto } = walk;
      const known = ends.get(keyOf(at));
      if (known && (onto || !known.onto) && (piece.big || known.cost <= cost)) {
        if (!onto) known.facings?.push(facing);
        continue;
      }
      const shift = steps <= 1 && noFarther({ at, facing });
      const end: End = { at, steps, cost, shift, straight: run >= RUN };
      if (piece.big) end.facings = [facing];
      if (onto) end.onto = onto;
      ends.set(keyOf(at), end);
    }
  return ends;
}

/** The option that leaves him the most to do, for each hex that he can reach. It stops early once it has `wanted`. */
export function reachOf(
  field: Field,
  piece: Piece,
  mover: Mover,
  wanted?: Hex,
): Map<number, End & { option: Option }> {
  const usual: Option[] = piece.missile
    ? ["last-shot", "missile", "shift", "charge", "move"]
    : ["shift", "charge", "move"];
  const reach = new Map<number, End & { option: Option }>();
  // A slow figure goes farther in the two hexes of `ready` than in his MA.
  for (const option of [...usual, "ready"] as const)
    if (!wanted || !reach.has(keyOf(wanted)))
      for (const [key, end] of endsOf(field, piece, mover, option))
        if (!reach.has(key)) reach.set(key, Object.assign(end, { option }));
  return reach;
}
