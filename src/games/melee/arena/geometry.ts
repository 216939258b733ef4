import { distanceTo, isBody, type Piece } from "../../../rules/melee/arena/field";
import { type Hex, keyOf, step, turned } from "../../../rules/melee/arena/hexes";
import { type Box, HALF_SIDE, HALF_WIDTH, HEX, layOut, type Point, tenths } from "../../../ui/board/hexes";
import type { Face, Marks } from "./marks";

/** Clockwise from the left end of the top side, so side n runs from corner n and is crossed by facing n. */
const CORNERS: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
];
const MARGIN = 6;

export const { at, outline, outlines, nearest } = layOut<Hex>({
  centre: ([q, r]) => [3 * q, 2 * r + q],
  corners: CORNERS,
  unit: [HALF_SIDE, HALF_WIDTH],
  origin: [0, 0],
  keyOf,
});

export const sideOf = (hex: Hex, facing: number) =>
  `M${at(hex, CORNERS[facing])} ${at(hex, CORNERS[turned(facing, 1)])}`;

export function boxOf(radius: number): Box {
  const [x, y] = [Math.ceil((3 * radius + 2) * HALF_SIDE) + MARGIN, (radius + 0.5) * HEX + MARGIN];
  return [-x, -y, 2 * x, 2 * y];
}

/** The point so many hexes ahead of a hex's centre. */
export const ahead = (hex: Hex, facing: number, hexes: number) => at(step(hex, facing, hexes));

/** A piece, with where and how large its counter is drawn. */
export type Placed = { piece: Piece; face: Face; point: Point; size: number };

/** Those who share a hex stand side by side, and a body under them lies in its corner. */
export function placedOf({ field, faces }: Marks): Placed[] {
  const faceOf = new Map(faces.map((face) => [face.id, face]));
  const inHex = new Map<number, Piece[]>();
  const shown = field.pieces.flatMap((piece) => {
    const [face, key] = [faceOf.get(piece.id), keyOf(piece.at)];
    if (face && !piece.big && !inHex.get(key)?.push(piece)) inHex.set(key, [piece]);
    return face ? { piece, face, key, body: isBody(piece) } : [];
  });
  return shown.map(({ piece, face, key, body }) => {
    // An elephant's own counter lies in the middle of its four hexes, between its riders.
    if (piece.big) return { piece, face, point: ahead(piece.at, piece.facing, -0.5), size: 0.75 };
    const here = inHex.get(key) ?? [];
    const alike = here.filter((each) => isBody(each) === body);
    const under = body && here.length > alike.length;
    const place = alike.indexOf(piece) - (alike.length - 1) / 2;
    const [x, y] = at(piece.at);
    const across = (place * 40) / Math.max(2, alike.length);
    const point: Point = under ? [tenths(x - 10 + across / 2), y + 11] : [tenths(x + across), y];
    const small = alike.length > 1 || piece.rides !== undefined;
    return { piece, face, point, size: under ? 0.5 : small ? 0.7 : 1 };
  });
}

/** Who is meant in a hex: the living, or else the bodies. */
export function placedIn(placed: readonly Placed[], hex: Hex) {
  const here = placed.filter(({ piece }) => !distanceTo(piece, hex));
  const living = here.filter(({ piece }) => !isBody(piece));
  return living.length ? living : here;
}
