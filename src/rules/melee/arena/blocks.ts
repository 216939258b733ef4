// Fits a side's blocks of figures onto the map, at its own end.
import type { Fight, Spot } from "../fight/schema";
import { fieldOf, hexesOf, isAfoot, isInside, type Piece } from "./field";
import { CENTRE, distance, type Hex, hexesWithin, keyOf, neighbours, step, turned } from "./hexes";
import { homeOf } from "./settle";

/** Files count from the left and ranks from the front, both from 0. */
type Place = { piece: Piece; file: number; rank: number };

/** Figures who keep their places among themselves. A `wing` goes to the end of its row. */
export type Block = { places: Place[]; width: number; wing?: boolean };

const depthOf = ({ places }: Block) =>
  Math.max(...places.map(({ piece, rank }) => rank + (piece.big ? 2 : 1)));

/** Each row is centred on file 0, and stands behind the last. */
function inRows(blocks: Block[], perRow: number, front = 0): Place[] {
  if (!blocks.length) return [];
  const row: Block[] = [];
  for (const [at, block] of blocks.slice(0, perRow).entries())
    row.splice(block.wing && at % 2 ? 0 : row.length, 0, block);
  const widthOf = (some: Block[]) => some.reduce((sum, { width }) => sum + width, 0);
  const places = row.flatMap((block, at) => {
    const left = widthOf(row.slice(0, at)) - Math.floor((widthOf(row) - 1) / 2);
    return block.places.map(({ piece, file, rank }) => ({ piece, file: left + file, rank: front + rank }));
  });
  return [...places, ...inRows(blocks.slice(perRow), perRow, front + Math.max(...row.map(depthOf)))];
}

/** A rank zigzags, so that it runs square to the facing. */
const hexAt = ({ at, facing }: Spot, { file, rank }: Place) =>
  step(step(at, turned(facing, 2), file), turned(facing, 3), rank - Math.floor(file / 2));

/**
 * The spots of the first of these shapes that fits, in as few rows and as near the side's home as it can be. Only if
 * none fits at the side's own end, out of touch with every foe, may one stand anywhere.
 */
export function spotsFor(fight: Fight, side: number, shapes: Block[][]): Map<number, Spot> | undefined {
  const field = fieldOf(fight);
  const { at: home, facing } = homeOf(fight, side);
  const foes = field.pieces.filter((each) => each.side !== side && isAfoot(each)).flatMap(hexesOf);
  const out = (hex: Hex) => distance(hex, CENTRE);
  const anywhere = hexesWithin(field.radius).sort(
    (a, b) => distance(a, home) - distance(b, home) || out(b) - out(a),
  );
  const ownEnd = anywhere.filter((hex) => out(hex) >= out(home) && distance(hex, home) <= out(home));
  const ways = [
    { fronts: ownEnd, shunned: [...foes, ...foes.flatMap(neighbours)] },
    { fronts: anywhere, shunned: foes },
  ];
  for (const { fronts, shunned } of ways) {
    const taken = new Set(shunned.map(keyOf));
    const isFree = (hex: Hex) => isInside(field, hex) && !taken.has(keyOf(hex));
    for (const blocks of shapes)
      for (let perRow = Math.min(blocks.length, 2 * field.radius + 1); perRow > 0; perRow--) {
        const places = inRows(blocks, perRow);
        const spotOf = (at: Hex, place: Place) => ({ at: hexAt({ at, facing }, place), facing });
        const front = fronts.find((at) =>
          places.every((place) => hexesOf({ ...spotOf(at, place), big: place.piece.big }).every(isFree)),
        );
        if (front) return new Map(places.map((place) => [place.piece.id, spotOf(front, place)]));
      }
  }
  return undefined;
}
