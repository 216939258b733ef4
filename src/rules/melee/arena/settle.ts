// Brings a fight's figures into line with the map, whatever changed them.
import { Refusal } from "../../report";
import { fighterAt } from "../fight/fighters";
import { movementOf, takePlace } from "../fight/initiative";
import type { Fight, Fighter, Spot } from "../fight/schema";
import { isFighting, sidesLeft } from "../fight/sides";
import { type Figure, MAX_RANKS } from "../schema";
import { unseat } from "../wounds";
import {
  type Field,
  fieldOf,
  hasBody,
  hexesOf,
  holds,
  isBig,
  isInside,
  isUpright,
  isVacant,
  once,
  type Piece,
  without,
} from "./field";
import { CENTRE, distance, type Hex, hexesWithin, keyOf, sameHex, step, turned } from "./hexes";
import { fileBehind, pairOf, rankOf } from "./positions";

/** The facings of the sides, in their order, so that the first two are opposite. */
const SIDE_FACINGS = [0, 3, 1, 4, 2, 5];

/** Where a side stands unless it is placed, and the way that it faces. */
export function homeOf({ sides, arena }: Fight, side: number): Spot {
  const facing = SIDE_FACINGS[sides.findIndex(({ id }) => id === side) % 6] ?? 0;
  return { at: step(CENTRE, turned(facing, 3), Math.ceil((arena?.radius ?? 0) / 2)), facing };
}

/** The hex of the elephant for each place in its crew: the driver's, and then the soldiers'. */
const SEATS = [3, 0, 1, 2, 3];

const isRiding = ({ fighters }: Fight, { figure, rides }: Fighter) =>
  figure.mount !== "none" && fighters.some((each) => each.id === rides && isBig(each.figure));

const isLying = ({ figure }: Fighter) => figure.posture === "prone" || figure.posture === "fallen";

const grappled = (fight: Fight, fighter: Fighter) =>
  fighter.grapples
    ? fight.fighters.find(
        (foe) =>
          foe.id === fighter.grapples &&
          foe.grapples === fighter.id &&
          foe.side !== fighter.side &&
          [foe, fighter].every((each) => each.figure.grappling && isLying(each) && isFighting(fight, each)),
      )
    : undefined;

/** Gives everyone a spot of his own. A newcomer, a fallen rider and one who has come round take the nearest that is free. */
function spotsIn(fight: Fight): Map<number, Spot> {
  const radius = fight.arena?.radius ?? 0;
  const spots = new Map<number, Spot>();
  const taken = new Set<number>();
  const hexes = ({ figure }: Fighter, { at, facing }: Spot) => hexesOf({ at, facing, big: isBig(figure) });
  const fits = (fighter: Fighter, spot: Spot) =>
    hexes(fighter, spot).every(
      (hex) => distance(hex, CENTRE) <= radius && !(isFighting(fight, fighter) && taken.has(keyOf(hex))),
    );
  const put = (fighter: Fighter, spot: Spot) => {
    spots.set(fighter.id, spot);
    if (isFighting(fight, fighter)) for (const hex of hexes(fighter, spot)) taken.add(keyOf(hex));
  };
  const afoot = fight.fighters.filter((each) => !isRiding(fight, each));
  const shared = (each: Fighter) => spots.get(grappled(fight, each)?.id ?? 0);
  // One who stands over a body keeps the hex if it comes round, and one on his feet keeps it before one who is not.
  const firmness = ({ figure }: Fighter) =>
    Number(figure.onBody) * 4 + Number(isBig(figure)) * 2 + Number(figure.posture === "standing");
  for (const each of afoot.toSorted((a, b) => firmness(b) - firmness(a)))
    if (each.spot && (shared(each) || fits(each, each.spot)))
      put(each, { at: shared(each)?.at ?? each.spot.at, facing: each.spot.facing });
  for (const each of afoot.filter(({ id }) => !spots.has(id))) {
    const { at: wanted, facing } = each.spot ?? homeOf(fight, each.side);
    const nearest = hexesWithin(radius).sort((a, b) => distance(a, wanted) - distance(b, wanted));
    put(each, shared(each) ?? { at: nearest.find((at) => fits(each, { at, facing })) ?? CENTRE, facing });
  }
  for (const elephant of afoot.length < fight.fighters.length ? afoot : [])
    for (const [seat, rider] of fight.fighters.filter(({ rides }) => rides === elephant.id).entries()) {
      const spot = spots.get(elephant.id);
      if (spot && isRiding(fight, rider))
        spots.set(rider.id, { ...spot, at: hexes(elephant, spot)[SEATS[seat % 5] ?? 0] ?? spot.at });
    }
  return spots;
}

function figureOn(field: Field, piece: Piece, figure: Figure, grappling: boolean): Figure {
  const unplaced = (item: Figure["weapons"][number]) =>
    item.lost && !(item.lies && isInside(field, item.lies));
  const rank = rankOf(field, piece);
  const due = {
    grappling,
    extension: isUpright(piece) && piece.rides === undefined ? Math.min(figure.extension, piece.reach) : 0,
    phalanx: rank > 0,
    rank: Math.min(MAX_RANKS, rank || 1),
    ranksBehind: Math.min(MAX_RANKS - 1, fileBehind(field, piece).length),
    pair: (pairOf(field, piece) && piece.pairs) || "none",
    onBody: piece.rides === undefined && piece.posture !== "body" && !grappling && hasBody(field, piece.at),
    behindBody: false,
    weapons: figure.weapons.some(unplaced)
      ? figure.weapons.map((item) => (unplaced(item) ? { ...item, lies: piece.at } : item))
      : figure.weapons,
  } satisfies Partial<Figure>;
  return holds(figure, due) ? figure : { ...figure, ...due };
}

const settledAlready = new WeakSet<Fight>();

/** Whoever is as he was stays the same object. */
function withEach(fight: Fight, change: (fighter: Fighter, at: number) => Fighter): Fight {
  const fighters = fight.fighters.map(change);
  return fighters.every((each, at) => each === fight.fighters[at]) ? fight : { ...fight, fighters };
}

/** A side that has left the fight since it rolled cannot pick its place in the order, so it takes the last. */
function withAbsentLast(fight: Fight): Fight {
  const now = movementOf(fight);
  return now?.is === "choosing" && !sidesLeft(fight).some(({ id }) => id === now.side)
    ? withAbsentLast(takePlace(fight, now.side, Math.max(...now.places)).after)
    : fight;
}

const settle = once((given: Fight): Fight => {
  const fight = withAbsentLast(given);
  const spots = spotsIn(fight);
  const placed = withEach(fight, (each) => {
    const spot = spots.get(each.id) ?? homeOf(fight, each.side);
    // Only an elephant in the fight can be ridden.
    if (each.figure.mount === "riding" && !isRiding(fight, each))
      return { ...each, spot, figure: { ...each.figure, mount: "none" } };
    const elephant = each.figure.mount === "riding" && fighterAt(fight, each.rides ?? 0);
    if (elephant && (isLying(elephant) || !isFighting(fight, elephant)))
      return { ...each, spot, figure: unseat(each.figure) };
    const stays = each.spot && sameHex(each.spot.at, spot.at);
    if (stays && each.spot?.facing === spot.facing) return each;
    const fell =
      !stays && each.rides && each.figure.posture === "fallen" && !isRiding(fight, each) && each.spot?.at;
    return { ...each, spot, ...(fell && { fell }) };
  });
  const field = fieldOf(placed);
  const settled = withEach(placed, (each, at) => {
    const foe = grappled(placed, each);
    const figure = figureOn(field, field.pieces[at] as Piece, each.figure, Boolean(foe));
    const dropped = figure.shield !== "none" && figure.shieldState === "dropped";
    const due = {
      grapples: foe?.id,
      shieldLies: dropped ? (each.shieldLies ?? each.spot?.at) : undefined,
      fell: landingsOf(placed, each).length ? each.fell : undefined,
      file: undefined,
    };
    if (figure === each.figure && holds<Fighter>(each, due)) return each;
    const { grapples, shieldLies, fell, file, ...rest } = each;
    return { ...rest, ...Object.fromEntries(Object.entries(due).filter(([, value]) => value)), figure };
  });
  settledAlready.add(settled);
  return settled;
});

/** Every rule and screen of the map starts from this, since forms and the plain actions know nothing of positions. */
export function onMap(fight: Fight): Fight {
  if (!fight.arena) throw new Refusal("This fight has no map.");
  return settledAlready.has(fight) ? fight : settle(fight);
}

export function pieceIn(fight: Fight, id: number): Piece {
  const piece = fieldOf(fight).pieces.find((each) => each.id === id);
  if (!piece) throw new Refusal("That figure is no longer in the fight.");
  return piece;
}

/** The vacant hexes nearest to where a rider fell from, if he has yet to pick one of several. */
export function landingsOf(fight: Fight, fighter: Fighter): Hex[] {
  const { fell, id, grapples } = fighter;
  if (!fell || grapples || !isFighting(fight, fighter)) return [];
  const field = without(fieldOf(fight), pieceIn(fight, id));
  const vacant = hexesWithin(field.radius).filter((hex) => isVacant(field, hex));
  const least = Math.min(...vacant.map((hex) => distance(hex, fell)));
  const nearest = vacant.filter((hex) => distance(hex, fell) === least);
  return nearest.length > 1 ? nearest : [];
}

/** The neighbours to which a piece can step or be pushed, keeping its facing. */
export function vacantBeside(field: Field, piece: Piece): Hex[] {
  const own = hexesOf(piece).map(keyOf);
  const free = (hex: Hex) => isVacant(field, hex) || (piece.big && own.includes(keyOf(hex)));
  return [0, 1, 2, 3, 4, 5]
    .map((direction) => step(piece.at, direction))
    .filter((at) => hexesOf({ ...piece, at }).every(free));
}
