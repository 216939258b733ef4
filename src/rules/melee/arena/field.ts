// Where everyone stands. It holds nothing that a player at the table could not see.
import { readyShield, readyWeapon } from "../carried";
import type { HouseRules } from "../editions";
import type { Fight, Fighter, Spot } from "../fight/schema";
import { peopleOf } from "../peoples";
import type { Figure } from "../schema";
import { stateOf } from "../wounds";
import { CENTRE, distance, type Hex, keyOf, step, turned } from "./hexes";

export type Piece = Spot & {
  id: number;
  side: number;
  posture: Figure["posture"] | "body";
  extension: number;
  choked: boolean;
  /** The extra hexes of his ready weapon. */
  reach: number;
  pike?: boolean;
  missile?: boolean;
  /** What he could be in an Assyrian pair. */
  pairs?: "pikeman" | "archer";
  /** It fills four hexes. */
  big?: boolean;
  /** The elephant that he is on. */
  rides?: number;
};

export type Field = { radius: number; pieces: readonly Piece[] };

export const isBig = ({ people }: Figure) => Boolean(peopleOf(people).scores);

function pairsAs(figure: Figure, rules: HouseRules): Piece["pairs"] {
  const id = readyWeapon(figure, rules)?.id ?? "";
  if (/(-|long)bow$/.test(id)) return "archer";
  const wicker = figure.shield === "wicker-shield" && readyShield(figure, rules).stops > 0;
  return id === "assyrian-pike" && wicker ? "pikeman" : undefined;
}

/** Has a function of one object work its result out once for each. */
export function once<From extends object, To>(work: (from: From) => To) {
  const known = new WeakMap<From, To>();
  return (from: From) => {
    if (!known.has(from)) known.set(from, work(from));
    return known.get(from) as To;
  };
}

/** Whether `whole` already holds each of these values. */
export function holds<T extends object>(whole: T, parts: Partial<T>) {
  for (const key in parts) if (whole[key] !== parts[key]) return false;
  return true;
}

const lastAt = new WeakMap<Spot, Piece>();

/** It is the same object for as long as nothing of it changes, so that screens can skip it. */
export function pieceOf({ id, side, figure, rides }: Fighter, spot: Spot, rules: HouseRules): Piece {
  const weapon = readyWeapon(figure, rules);
  const piece: Piece = {
    at: spot.at,
    facing: spot.facing,
    id,
    side,
    posture: stateOf(figure, rules) === "fighting" ? figure.posture : "body",
    extension: figure.extension,
    choked: figure.chokeUp > 0,
    reach: weapon?.extraHexes ?? 0,
    pike: weapon?.pike,
    missile: weapon?.missile,
    pairs: pairsAs(figure, rules),
    big: isBig(figure),
    rides: figure.mount === "none" ? undefined : rides,
  };
  const last = lastAt.get(spot);
  if (last && holds(last, piece)) return last;
  lastAt.set(spot, piece);
  return piece;
}

const piecesUnder = once((rules: HouseRules) =>
  once((fighter: Fighter) => fighter.spot && pieceOf(fighter, fighter.spot, rules)),
);

let lastField: Field = { radius: 0, pieces: [] };

/** Most actions move no one, and keep the field with all that has been worked out from it. */
export const fieldOf = once(({ arena, fighters, rules }: Fight): Field => {
  const radius = arena?.radius ?? 0;
  const pieces = fighters.map(piecesUnder(rules)).filter((piece) => piece !== undefined);
  const { pieces: before } = lastField;
  if (
    radius !== lastField.radius ||
    pieces.length !== before.length ||
    pieces.some((each, at) => each !== before[at])
  )
    lastField = { radius, pieces };
  return lastField;
});

export const isBody = ({ posture }: Piece) => posture === "body";
export const isUpright = ({ posture }: Piece) => posture === "standing" || posture === "kneeling";
/** He takes up room: he is no body, and no rider. */
export const isAfoot = (piece: Piece) => !isBody(piece) && piece.rides === undefined;

/** An elephant's are its head, its two sides and its rear. */
export const hexesOf = ({ at, facing, big }: Spot & Pick<Piece, "big">): Hex[] =>
  big ? [at, ...[2, 4, 3].map((by) => step(at, turned(facing, by)))] : [at];

export const distanceTo = (piece: Spot & Pick<Piece, "big">, hex: Hex) =>
  piece.big ? Math.min(...hexesOf(piece).map((each) => distance(each, hex))) : distance(piece.at, hex);

export const gap = (one: Spot & Pick<Piece, "big">, other: Spot & Pick<Piece, "big">) =>
  one.big ? Math.min(...hexesOf(one).map((hex) => distanceTo(other, hex))) : distanceTo(other, one.at);

export const isInside = ({ radius }: Field, hex: Hex) => distance(hex, CENTRE) <= radius;

function byHex(pieces: readonly Piece[]) {
  const found = new Map<number, Piece>();
  for (const piece of pieces) for (const hex of hexesOf(piece)) found.set(keyOf(hex), piece);
  return found;
}

const figures = once(({ pieces }: Field) => byHex(pieces.filter(isAfoot)));
const bodies = once(({ pieces }: Field) =>
  byHex(pieces.filter((each) => isBody(each) && each.rides === undefined)),
);

export const figureAt = (field: Field, hex: Hex) => figures(field).get(keyOf(hex));
export const hasBody = (field: Field, hex: Hex) => bodies(field).has(keyOf(hex));
export const isVacant = (field: Field, hex: Hex) => isInside(field, hex) && !figureAt(field, hex);

export const foesOf = ({ pieces }: Field, { side }: Piece) =>
  pieces.filter((each) => each.side !== side && isAfoot(each));

export function without(field: Field, ...gone: readonly Piece[]): Field {
  const pieces = field.pieces.filter(({ id }) => !gone.some((each) => each.id === id));
  return pieces.length < field.pieces.length ? { radius: field.radius, pieces } : field;
}
