// The app's movement: each figure takes the hex and facing that score best, and then the pikes are set.
import { rollWith } from "../../../procedure";
import { fighterAt } from "../../fight/fighters";
import type { Fight, Fighter, Option } from "../../fight/schema";
import { movement } from "../../stats";
import { distanceTo, fieldOf, gap, hasBody, isAfoot, isUpright, type Piece, without } from "../field";
import { DIRECTIONS, directionsTo, type Hex, megahexes, minus, plus, turned, zoneOf } from "../hexes";
import { bodyReach, canMove, move, moverOf } from "../moves";
import { type End, endsOf, reachOf } from "../moving";
import { OPTION_RULES } from "../options";
import {
  canStrike,
  inPhalanx,
  inTheWay,
  isBesideFoe,
  isEngaged,
  pairOf,
  phalanxOf,
  rankOf,
  rearPikesOn,
  threatsTo,
  zoneAround,
} from "../positions";
import { pieceIn } from "../settle";
import { appraiser, armsOf, best, findsOf, type Known, knownTo, type MapAct, sparesOf } from "./judging";

/** What each consideration is worth, in wounds. */
const WORTH = { attack: 1.5, danger: 0.35, hex: 0.25, ranks: 0.6, pair: 1.5, trample: 2, facing: 0.4 };
/** On every fourth turn no one waits or hangs back, so two careful sides still meet. */
const BOLD_TURN = 4;
/** An archer looks this far for a hex with a clear shot. */
const SIDESTEP = 3;

type Scene = Known & { worth: ReturnType<typeof appraiser>; careful: boolean };

const maOf = ({ rules }: Fight, { figure }: Fighter) => movement(figure, rules).value;
const chargeOf = (fight: Fight, { id }: Piece) => Math.floor(maOf(fight, fighterAt(fight, id)) / 2);
const nearestTo = (foes: readonly Piece[], piece: Piece) => best(foes, (foe) => -gap(piece, foe));
const isAhead = (piece: Piece, hex: Hex) => zoneOf(piece.at, piece.facing, hex) === "front";

/** Whether going from one place to another charges a foe. */
const charges = (fight: Fight, from: Piece, to: Piece, foe: Piece) =>
  gap(to, foe) < gap(from, foe) && gap(from, { ...foe, ...fighterAt(fight, foe.id).began }) > 1;

/** His best strike if he ends his move as `to`, with the extension that it takes. */
function strikeFrom({ fight, field, foes, worth }: Scene, from: Piece, to: Piece) {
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
    const value = WORTH.attack + worth(to, foe, terms);
    if (value > found.value) Object.assign(found, { value, extension });
  }
  return found;
}

/** What a pole gains by keeping its hex, while a foe who has yet to move is near enough to charge it. */
function setAgainstCharge({ fight, foes, worth, careful }: Scene, piece: Piece) {
  const moved = fight.initiative?.moved ?? [];
  const foe = foes.find(
    (each) =>
      isAfoot(each) &&
      each.posture === "standing" &&
      !each.missile &&
      !moved.includes(each.side) &&
      gap(piece, each) > 1 &&
      gap(piece, each) <= chargeOf(fight, each) + 1 &&
      isAhead(piece, each.at),
  );
  return careful && foe ? WORTH.attack + worth(piece, foe, { charge: "standing" }) * 0.7 : 0;
}

/** The blows that he would stand to take there. A pike that he is inside of counts for little. */
function dangerAt({ fight, field, worth }: Scene, from: Piece, to: Piece) {
  return threatsTo(field, to).reduce((sum, { by, points }) => {
    if (by.missile) return sum;
    const met = !fighterAt(fight, by.id).move?.steps && charges(fight, from, to, by);
    const choked = !points && by.extension > 0;
    const terms = { facing: zoneAround(to, by.at), charge: met && !choked ? "standing" : "none" } as const;
    return sum + worth(by, to, terms) * (choked ? 0.5 : 1);
  }, 0);
}

/** The best shot from a place that has no friend in its way. */
function shotFrom({ fight, field, foes, worth }: Scene, to: Piece) {
  const { maxMegahexes = Infinity } = armsOf(fight, fighterAt(fight, to.id)) ?? {};
  const shots = foes
    .filter((foe) => isAhead(to, foe.at))
    .map((foe) => ({ foe, range: megahexes(to.at, foe.at) }))
    .sort((a, b) => a.range - b.range);
  const shot = shots.find(
    ({ foe, range }) =>
      range <= maxMegahexes && !inTheWay(field, to, foe, foe.at).some(({ side }) => side === to.side),
  );
  return shot ? WORTH.attack + worth(to, shot.foe, { kind: "shot", megahexes: shot.range }) : 0;
}

/** How far he is from where he would like to be: within a short charge of a foe, or on top of an archer. */
const wayToGo = ({ foes, careful }: Scene, to: Piece) =>
  Math.min(...foes.map((foe) => Math.max(gap(to, foe), careful && !foe.missile ? 3 : 1) + gap(to, foe) / 20));

/** A phalanx that is not yet in the thick of it, and has its foe ahead, moves as one. */
function marchOf(scene: Scene, leader: Piece): MapAct | undefined {
  const { fight, field, foes } = scene;
  const men = phalanxOf(fieldOf(fight), leader);
  const front = best(men, (man) => -wayToGo(scene, man)) ?? leader;
  const free = (man: Piece) => canMove(fight, fighterAt(fight, man.id)) && !isBesideFoe(field, man);
  if (men.length < 2 || !men.every(free) || !isAhead(front, (nearestTo(foes, front) ?? front).at))
    return undefined;
  const end = best(bodyReach(fight, leader.id).values(), ({ at, steps, option }) => {
    const offset = minus(at, leader.at);
    const moved = men.map((man) => (steps ? { ...man, at: plus(man.at, offset) } : man));
    const blows = moved.map((to, place) => {
      const from = men[place] as Piece;
      const strike = option === "move" ? 0 : strikeFrom(scene, from, to).value;
      return (
        Math.max(strike, steps ? 0 : setAgainstCharge(scene, to)) - dangerAt(scene, from, to) * WORTH.danger
      );
    });
    const ways = moved.map((to) => wayToGo(scene, to));
    return blows.reduce((sum, each, place) => sum + each - (ways[place] ?? 0) * WORTH.hex, 0);
  });
  return end && ["moveBody", { id: leader.id, to: [...end.at] }];
}

/** The option under which he must keep his hex, to get up or to get a weapon. */
function errandOf(scene: Scene, fighter: Fighter, piece: Piece): Option | undefined {
  const { fight, field } = scene;
  const arms = armsOf(fight, fighter);
  if (piece.posture !== "standing") {
    const useful = piece.missile
      ? DIRECTIONS.some((facing) => shotFrom(scene, { ...piece, facing }))
      : pairOf(field, piece) || isBesideFoe(field, piece);
    if (!arms || !useful || piece.posture === "fallen" || (piece.posture === "prone" && !piece.missile))
      return "stand";
  }
  if (arms) return undefined;
  if (sparesOf(fight, fighter).length) return isEngaged(fieldOf(fight), piece) ? "change-weapon" : "ready";
  return findsOf(fight, fighter).some(({ at }) => distanceTo(piece, at) <= 1) ? "pick-up" : undefined;
}

function moveOf(scene: Scene, fighter: Fighter): MapAct {
  const { fight, field, foes } = scene;
  const { id } = fighter;
  const whole = fieldOf(fight);
  const piece = pieceIn(fight, id);
  const mover = moverOf(fight, fighter);
  const others = without(field, piece);
  const arms = armsOf(fight, fighter);
  const errand = errandOf(scene, fighter, piece);
  const finds = arms || errand ? [] : findsOf(fight, fighter);
  const ends: (End & { option: Option })[] = errand
    ? [...endsOf(whole, piece, mover, errand).values()].map((end) => ({ ...end, option: errand }))
    : [...reachOf(whole, piece, mover).values()];
  const began = { ...piece, ...fighter.began };
  const turns =
    piece.pairs === "pikeman" && pairOf(whole, began) && [0, 1, 5].map((by) => turned(began.facing, by));
  function gainOf(to: Piece, { option, steps }: (typeof ends)[number]) {
    const allows = OPTION_RULES[option].allows;
    if (errand) return 0;
    if (!arms) {
      if (finds.length) return -Math.max(1, Math.min(...finds.map(({ at }) => distanceTo(to, at))));
      const holds = foes.filter((foe) => gap(to, foe) === 1 && allows.includes("strike"));
      return Math.max(0, ...holds.map((foe) => ({ front: 2, side: 3, rear: 5 })[zoneAround(foe, to.at)]));
    }
    if (arms.missile) {
      const shot = steps <= SIDESTEP ? shotFrom(scene, to) : 0;
      return shot && (allows.includes("shot") ? shot + 3 - steps / 2 : 3 - steps / 2);
    }
    return Math.max(
      allows.includes("strike") ? strikeFrom(scene, piece, to).value : 0,
      arms.pole && !steps && !piece.choked ? setAgainstCharge(scene, to) : 0,
    );
  }
  const choices = ends.flatMap((end) => {
    const there = { ...piece, at: end.steps ? end.at : piece.at };
    const nearest = nearestTo(foes, there) ?? there;
    const toward = directionsTo(end.at, nearest.at);
    const close = !end.steps || gap(there, nearest) <= piece.reach + 1;
    const facings = (end.facings ?? (turns || (close ? DIRECTIONS : toward))) as number[];
    const way = wayToGo(scene, there) * (piece.missile ? 0.3 : 1);
    const ground = (end.onto?.length ?? 0) * WORTH.trample - way * WORTH.hex - Number(hasBody(field, end.at));
    return facings.map((facing) => {
      const to = { ...there, facing };
      const gain = gainOf(to, end);
      const ahead = isAhead(to, nearest.at);
      const score =
        ground +
        gain -
        dangerAt(scene, piece, to) *
          WORTH.danger *
          (scene.careful || gain > 0 ? 1 : 0) *
          (gain > 0 ? 0.5 : 1) +
        (Number(ahead) + Number(toward.includes(facing)) / 4) * WORTH.facing +
        (inPhalanx(others, to) && (gain > 0 || (ahead && scene.careful)) ? WORTH.ranks : 0) +
        (gain > 0 || piece.pairs === "pikeman" ? Number(Boolean(pairOf(field, to))) * WORTH.pair : 0) -
        end.steps / 100;
      return { end, facing, score };
    });
  });
  const going = ({ end, facing }: (typeof choices)[number]) => ({
    to: [...end.at] as [number, number],
    facing,
    option: end.option,
  });
  /** Only a trial tells whether those under an elephant have room to be pushed aside. */
  function isAllowed(choice: (typeof choices)[number]) {
    try {
      return !choice.end.onto || rollWith(move(fight, id, going(choice)), () => 1);
    } catch {
      return false;
    }
  }
  const choice = choices.sort((a, b) => b.score - a.score).find(isAllowed);
  return ["move", { id, ...(choice ? going(choice) : { to: [...piece.at], facing: piece.facing }) }];
}

/** The extension that reaches a foe, or else the front rank's front hexes. A lone pike is levelled at a foe who is far off. */
function extensionFor(scene: Scene, fighter: Fighter, piece: Piece) {
  const { fight, field, foes } = scene;
  const strike = strikeFrom(scene, fighter.move?.steps ? { ...piece, ...fighter.began } : piece, piece);
  if (isBesideFoe(fieldOf(fight), piece)) return 0;
  if (strike.value) return strike.extension;
  const rank = rankOf(field, piece);
  const far = foes.every((foe) => gap(piece, foe) > chargeOf(fight, foe));
  return Math.min(piece.reach, rank ? rank - 1 : Number(far));
}

export function movingAct(fight: Fight, side: number): MapAct {
  const known = knownTo(fight, side);
  const scene = { ...known, worth: appraiser(fight), careful: fight.turn % BOLD_TURN > 0 };
  const own = known.field.pieces.filter((each) => each.side === side && isAfoot(each));
  // Those in front go first, to make room, and archers last, when they can see who is in their way.
  const next = best(
    own.filter(({ id }) => canMove(fight, fighterAt(fight, id))),
    (piece) => -wayToGo(scene, piece) - (piece.missile ? 99 : 0),
  );
  if (next) return marchOf(scene, next) ?? moveOf(scene, fighterAt(fight, next.id));
  for (const piece of own.filter((each) => each.reach && !each.choked && isUpright(each))) {
    const extension = extensionFor(scene, fighterAt(fight, piece.id), piece);
    if (extension !== piece.extension) return ["face", { id: piece.id, extension }];
  }
  return ["endMove", { side }];
}
