import { distanceTo, type Field, figureAt, foesOf, isUpright, once, type Piece } from "./field";
import { DIRECTIONS, directionsTo, neighbours, sameHex, turned } from "./hexes";
import type { End } from "./moving";
import { pairOf } from "./positions";

/** The way that he turns unless he is told: as the pikes beside him do, or else to the foe who matters most. */
export function sensibleFacing(
  field: Field,
  piece: Piece,
  { at, facings = DIRECTIONS }: Pick<End, "at" | "facings">,
): number {
  const foes = foesOf(field, piece);
  const worry = (foe: Piece) => distanceTo(foe, at) + (isUpright(foe) ? 0 : 0.5);
  let nearest = foes[0];
  for (const foe of foes) if (nearest && worry(foe) < worry(nearest)) nearest = foe;
  const pikeFriend = neighbours(at)
    .map((hex) => figureAt(field, hex))
    .find((there) => piece.pike && there?.pike && there.side === piece.side && there.id !== piece.id);
  if (pikeFriend && !(nearest && worry(nearest) < 2) && facings.includes(pikeFriend.facing))
    return pikeFriend.facing;
  const keepsPair = sameHex(at, piece.at) && pairOf(field, piece) && facings.includes(piece.facing);
  if (keepsPair && !(nearest && worry(nearest) < 2)) return piece.facing;
  if (!nearest) return facings.includes(piece.facing) ? piece.facing : (facings[0] ?? 0);
  const beside = foes.filter((foe) => isUpright(foe) && distanceTo(foe, at) === 1);
  const towards = once((foe: Piece) => directionsTo(at, foe.at));
  const turns = (facing: number, foe: Piece) =>
    Math.min(...towards(foe).map((toward) => Math.min(turned(toward, -facing), turned(facing, -toward))));
  // Each consideration outweighs all that follow it.
  const drawback = (facing: number) =>
    beside.filter((foe) => turns(facing, foe) > 1).length * 8 +
    turns(facing, nearest) * 2 +
    Number(facing !== piece.facing);
  const drawbacks = facings.map(drawback);
  return facings[drawbacks.indexOf(Math.min(...drawbacks))] ?? piece.facing;
}
