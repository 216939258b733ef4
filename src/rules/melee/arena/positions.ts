// What follows from where figures stand.
import type { Facing } from "../stats";
import {
  distanceTo,
  type Field,
  figureAt,
  foesOf,
  gap,
  hexesOf,
  isAfoot,
  isUpright,
  once,
  type Piece,
} from "./field";
import {
  DIRECTIONS,
  entering,
  frontHexes,
  type Hex,
  keyOf,
  neighbours,
  sameHex,
  step,
  turned,
  zoneOf,
} from "./hexes";

function shaftOf({ at, facing, extension, choked }: Piece) {
  const shaft: Hex[] = [];
  while (!choked && shaft.length < extension) shaft.push(step(at, facing, shaft.length + 1));
  return shaft;
}

/** An upright foe on the shaft leaves none. */
export function pointHexes(field: Field, piece: Piece): Hex[] {
  const shaft = isUpright(piece) ? shaftOf(piece) : [];
  const last = shaft.at(-1);
  const blocks = (hex: Hex) => {
    const there = figureAt(field, hex);
    return there && there.side !== piece.side && isUpright(there);
  };
  return last && !shaft.some(blocks) ? frontHexes(last, piece.facing) : [];
}

export function strikeHexes(field: Field, piece: Piece): Hex[] {
  if (!isUpright(piece) || piece.missile) return [];
  if (piece.rides !== undefined) return neighbours(piece.at);
  return piece.extension && !piece.choked ? pointHexes(field, piece) : frontHexes(piece.at, piece.facing);
}

export const canStrike = (field: Field, striker: Piece, target: Piece) =>
  strikeHexes(field, striker).some((hex) => !distanceTo(target, hex));

export type Threat = { by: Piece; points: boolean };

const threats = once((field: Field) => {
  const byHex = new Map<number, Threat[]>();
  for (const by of field.pieces.filter((each) => isAfoot(each) && isUpright(each)))
    for (const points of [false, true])
      for (const hex of points ? pointHexes(field, by) : frontHexes(by.at, by.facing))
        if (!byHex.get(keyOf(hex))?.push({ by, points })) byHex.set(keyOf(hex), [{ by, points }]);
  return byHex;
});

/** The foes of a side whose front or point hex this is. */
export const threatsAt = (field: Field, hex: Hex, side: number) =>
  threats(field)
    .get(keyOf(hex))
    ?.filter(({ by }) => by.side !== side) ?? [];

/** The foes' front and point hexes that a piece is in, or would be in if it were on the field. */
export function threatsTo(field: Field, piece: Piece): Threat[] {
  if (!isAfoot(piece)) return [];
  if (!piece.big) return threatsAt(field, piece.at, piece.side);
  const onShaft = ({ by, points }: Threat) =>
    points && isUpright(piece) && shaftOf(by).some((hex) => !distanceTo(piece, hex));
  return hexesOf(piece)
    .flatMap((hex) => threatsAt(field, hex, piece.side))
    .filter((threat) => !onShaft(threat));
}

/** It takes two to engage an elephant. */
export const engages = (piece: Piece, by: readonly Threat[]) =>
  piece.big ? by.some((each) => each.by !== by[0]?.by) : by.length > 0;

export const isEngaged = (field: Field, piece: Piece) => engages(piece, threatsTo(field, piece));

export const isBesideFoe = (field: Field, piece: Piece) =>
  foesOf(field, piece).some((foe) => gap(piece, foe) <= 1);

/** The bearers whose choke-up arms when this piece ends a move where it is. */
export const closedInOn = (field: Field, piece: Piece) =>
  foesOf(field, piece).filter((foe) => foe.extension > 0 && !foe.choked && gap(piece, foe) <= 1);

/** The target's zone in which a hex lies. */
export function zoneAround(target: Piece, hex: Hex): Facing {
  if (target.rides !== undefined) return "front";
  return isUpright(target) ? zoneOf(target.at, target.facing, hex) : "rear";
}

const levelsPike = (piece: Piece) => isAfoot(piece) && piece.posture === "standing" && Boolean(piece.pike);

function pikeFriendAt(field: Field, piece: Piece, hex: Hex) {
  const there = figureAt(field, hex);
  return there?.side === piece.side && there.facing === piece.facing && levelsPike(there) ? there : undefined;
}

const pikesBeside = (field: Field, piece: Piece) =>
  levelsPike(piece)
    ? neighbours(piece.at)
        .map((hex) => pikeFriendAt(field, piece, hex))
        .filter((each) => each !== undefined)
    : [];

export const inPhalanx = (field: Field, piece: Piece) =>
  levelsPike(piece) && DIRECTIONS.some((direction) => pikeFriendAt(field, piece, step(piece.at, direction)));

/** All who stand in one phalanx with him, himself first. */
export function phalanxOf(field: Field, piece: Piece): Piece[] {
  // A set's loop also visits what is added to the set meanwhile.
  const men = new Set([piece]);
  for (const man of men) for (const friend of pikesBeside(field, man)) men.add(friend);
  return [...men];
}

function fileToward(field: Field, piece: Piece, direction: number): Piece[] {
  const next = levelsPike(piece) && pikeFriendAt(field, piece, step(piece.at, direction));
  return next ? [next, ...fileToward(field, next, direction)] : [];
}

export const fileBehind = (field: Field, piece: Piece) => fileToward(field, piece, turned(piece.facing, 3));

/** From 1 in front, or 0 if he is not in phalanx. */
export const rankOf = (field: Field, piece: Piece) =>
  inPhalanx(field, piece) ? fileToward(field, piece, piece.facing).length + 1 : 0;

export const rearPikesOn = (field: Field, target: Piece, striker: Piece) =>
  fileBehind(field, target).filter((man) => pointHexes(field, man).some((hex) => !distanceTo(striker, hex)))
    .length;

/** The other of his Assyrian pair, if he is in one. */
export function pairOf(field: Field, piece: Piece): Piece | undefined {
  if (!piece.pairs || !isAfoot(piece)) return undefined;
  const other = figureAt(field, step(piece.at, turned(piece.facing, piece.pairs === "archer" ? 0 : 3)));
  const pikeman = piece.pairs === "pikeman" ? piece : other;
  const fits =
    other?.side === piece.side && other.facing === piece.facing && other.pairs && other.pairs !== piece.pairs;
  return fits && pikeman?.posture === "kneeling" ? other : undefined;
}

/** The upright figures whose hexes a shot or throw cuts on its way, nearest first. */
export function inTheWay(field: Field, from: Piece, target: Piece, to: Hex): Piece[] {
  const spared = [
    from.id,
    from.rides,
    target.id,
    target.rides,
    from.pairs === "archer" && pairOf(field, from)?.id,
  ];
  return field.pieces
    .filter((piece) => isAfoot(piece) && isUpright(piece) && !spared.includes(piece.id))
    .map((piece) => ({
      piece,
      along: Math.min(
        ...hexesOf(piece).map((hex) => (sameHex(hex, to) ? 2 : (entering(from.at, to, hex) ?? 2))),
      ),
    }))
    .filter(({ along }) => along < 1)
    .sort((a, b) => a.along - b.along)
    .map(({ piece }) => piece);
}
