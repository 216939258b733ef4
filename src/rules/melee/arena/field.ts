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

export function pieceOf({ id, side, figure, rides }: Fighter, spot: Spot, rules: HouseRules): Piece {
  const weapon = readyWeapon(figure, rules);
  return {
    ...spot,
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
}

/** Has a function of one object work its result out once for each. */
export function once<From extends object, To>(work: (from: From) => To) {
  const known = new WeakMap<From, To>();
  return (from: From) => {
    if (!known.has(from)) known.set(from, work(from));
    return known.get(from) as To;
  };
}

export const fieldOf = once(
  ({ arena, fighters, rules }: Fight): Field => ({
    radius: arena?.radius ?? 0,
    pieces: fighters.flatMap((each) => (each.spot ? pieceOf(each, each.spot, rules) : [])),
  }),
);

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

const byHex = (pieces: readonly Piece[]) =>
  new Map(pieces.flatMap((piece) => hexesOf(piece).map((hex) => [keyOf(hex), piece] as const)));

const figures = once(({ pieces }: Field) => byHex(pieces.filter(isAfoot)));
const bodies = once(({ pieces }: Field) => byHex(pieces.filter(isBody)));

export const figureAt = (field: Field, hex: Hex) => figures(field).get(keyOf(hex));
export const hasBody = (field: Field, hex: Hex) => bodies(field).has(keyOf(hex));
export const isVacant = (field: Field, hex: Hex) => isInside(field, hex) && !figureAt(field, hex);

export const foesOf = ({ pieces }: Field, { side }: Piece) =>
  pieces.filter((each) => each.side !== side && isAfoot(each));

export const without = (field: Field, ...gone: readonly Piece[]): Field => ({
  ...field,
  pieces: field.pieces.filter(({ id }) => !gone.some((each) => each.id === id)),
});
