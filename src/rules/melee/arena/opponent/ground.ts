import { fighterAt } from "../../fight/fighters";
import type { Fight } from "../../fight/schema";
import { movement } from "../../stats";
import { distanceTo, gap, isAfoot, type Piece } from "../field";
import { type Hex, megahexes, zoneOf } from "../hexes";
import { canStrike, inTheWay, rearPikesOn, threatsTo, zoneAround } from "../positions";
import { appraiser, armsOf, best, figureSeenBy, type Known, knownTo } from "./judging";

/** What each consideration is worth, in wounds. */
export const WORTH = {
  attack: 1.5,
  danger: 0.35,
  hex: 0.25,
  exposed: 1.5,
  ranks: 0.6,
  pair: 1.5,
  trample: 2,
  facing: 0.4,
};
/** On every fourth turn no one waits or hangs back, so two careful sides still meet. */
const BOLD_TURN = 4;

export type Scene = Known & {
  worth: ReturnType<typeof appraiser>;
  careful: boolean;
  /** The foes who may yet charge this turn. */
  coming: Piece[];
  /** How far off a figure can strike with a charge. */
  range: (piece: Piece) => number;
};

export function sceneOf(fight: Fight, side: number): Scene {
  const known = knownTo(fight, side);
  const ranges = new Map(
    known.field.pieces.map(({ id, reach }) => [
      id,
      Math.floor(movement(figureSeenBy(fight, side, id), fight.rules).value / 2) + reach + 1,
    ]),
  );
  const mayCharge = (foe: Piece) =>
    isAfoot(foe) && foe.posture === "standing" && !foe.missile && !fight.initiative?.moved.includes(foe.side);
  return {
    ...known,
    worth: appraiser(fight, side),
    careful: fight.turn % BOLD_TURN > 0,
    coming: known.foes.filter(mayCharge),
    range: ({ id }) => ranges.get(id) ?? 0,
  };
}

export const nearestTo = (foes: readonly Piece[], piece: Piece) => best(foes, (foe) => -gap(piece, foe));
export const isAhead = (piece: Piece, hex: Hex) => zoneOf(piece.at, piece.facing, hex) === "front";

/** Whether going from one place to another charges a foe. */
const charges = (fight: Fight, from: Piece, to: Piece, foe: Piece) =>
  gap(to, foe) < gap(from, foe) && gap(from, { ...foe, ...fighterAt(fight, foe.id).began }) > 1;

/** His best strike if he ends his move as `to`, with the extension that it takes. */
export function strikeFrom({ fight, field, foes, worth, coming }: Scene, from: Piece, to: Piece) {
  const near = foes.filter((foe) => isAfoot(foe) && gap(to, foe) <= to.reach + 1);
  const most = to.choked || near.some((foe) => gap(to, foe) < 2) ? 0 : to.reach;
  const found = { value: 0, extension: 0 };
  for (const foe of near) {
    const extension = distanceTo(foe, to.at) - 1;
    if (extension > most || !canStrike(field, { ...to, extension }, foe)) continue;
    const stood = from.at === to.at && fighterAt(fight, foe.id).move?.charged.includes(to.id);
    const charge = to.choked
      ? "none"
      : charges(fight, from, to, foe)
        ? "charging"
        : stood
          ? "standing"
          : "none";
    const terms = { facing: zoneAround(foe, to.at), charge, rearPikes: rearPikesOn(field, foe, to) } as const;
    // One who has yet to move will be inside the points before they strike.
    const value = (WORTH.attack + worth(to, foe, terms)) * (extension && coming.includes(foe) ? 0.3 : 1);
    if (value > found.value) Object.assign(found, { value, extension });
  }
  return found;
}

/** What a pole gains by keeping its hex, while a foe who has yet to move is near enough to charge it. */
export function setAgainstCharge({ coming, range, worth, careful }: Scene, piece: Piece) {
  const foe = coming.find(
    (each) => gap(piece, each) > 1 && gap(piece, each) <= range(each) && isAhead(piece, each.at),
  );
  return careful && foe ? WORTH.attack + worth(piece, foe, { charge: "standing" }) * 0.7 : 0;
}

/** The blows that he would stand to take there. A pike that he is inside of counts for little. */
export function dangerAt({ fight, field, worth }: Scene, from: Piece, to: Piece) {
  return threatsTo(field, to).reduce((sum, { by, points }) => {
    if (by.missile) return sum;
    const met = !fighterAt(fight, by.id).move?.steps && charges(fight, from, to, by);
    const choked = !points && by.extension > 0;
    const terms = { facing: zoneAround(to, by.at), charge: met && !choked ? "standing" : "none" } as const;
    return sum + worth(by, to, terms) * (choked ? 0.5 : 1);
  }, 0);
}

/** The best shot from a place that has no friend in its way. */
export function shotFrom({ fight, field, foes, worth }: Scene, to: Piece) {
  const { maxMegahexes = Infinity } = armsOf(fight, fighterAt(fight, to.id)) ?? {};
  const shots = foes
    .filter((foe) => isAhead(to, foe.at))
    .map((foe) => ({ foe, range: megahexes(to.at, foe.at) }))
    .filter(({ range }) => range <= maxMegahexes)
    .map(({ foe, range }) => ({ foe, value: worth(to, foe, { kind: "shot", megahexes: range }) }))
    .sort((a, b) => b.value - a.value);
  const shot = shots.find(
    ({ foe }) => !inTheWay(field, to, foe, foe.at).some(({ side }) => side === to.side),
  );
  return shot ? WORTH.attack + shot.value : 0;
}

/** How far he is from where he would like to be: a charge away from a foe, or on top of an archer. */
export function wayToGo({ foes, careful, range }: Scene, to: Piece) {
  const wanted = (foe: Piece) => (careful && !foe.missile ? range(to) - 1 : 1);
  return Math.min(...foes.map((foe) => Math.max(0, gap(to, foe) - wanted(foe)) + gap(to, foe) / 20));
}

/** What it costs to walk within the charge of a foe who has yet to move, with no blow to show for it. */
export function exposureAt({ careful, coming, range }: Scene, from: Piece, to: Piece) {
  const isOpen = (piece: Piece) => coming.some((foe) => gap(piece, foe) <= range(foe));
  return careful && isOpen(to) && !isOpen(from) ? WORTH.exposed : 0;
}
