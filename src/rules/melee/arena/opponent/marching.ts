// The app's movement: each figure takes the hex and facing that score best, and then the pikes are set.
import { rollWith } from "../../../procedure";
import { fighterAt } from "../../fight/fighters";
import type { Fight, Fighter, Option } from "../../fight/schema";
import {
  distanceTo,
  fieldOf,
  gap,
  hasBody,
  isAfoot,
  isUpright,
  isVacant,
  type Piece,
  without,
} from "../field";
import { DIRECTIONS, directionsTo, frontHexes, minus, plus, sameHex, turned } from "../hexes";
import { bodyReach, canMove, move, moverOf } from "../moves";
import { type End, endsOf, reachOf } from "../moving";
import { OPTION_RULES } from "../options";
import { inPhalanx, isBesideFoe, isEngaged, pairOf, phalanxOf, rankOf, zoneAround } from "../positions";
import { pieceIn } from "../settle";
import {
  dangerAt,
  exposureAt,
  isAhead,
  nearestTo,
  type Scene,
  sceneOf,
  setAgainstCharge,
  shotFrom,
  strikeFrom,
  WORTH,
  wayToGo,
} from "./ground";
import { armsOf, best, findsOf, type MapAct, sparesOf } from "./judging";

/** An archer looks this far for a hex with a clear shot. */
const SIDESTEP = 3;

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
      const gain = Math.max(strike, steps ? 0 : setAgainstCharge(scene, to));
      return (
        (gain || -exposureAt(scene, from, to)) -
        dangerAt(scene, from, to) * WORTH.danger -
        wayToGo(scene, to) * WORTH.hex
      );
    });
    return blows.reduce((sum, each) => sum + each);
  });
  return end && ["moveBody", { id: leader.id, to: end.at }];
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
  /** An elephant puts a foe whom its head steps onto where its trunk can reach him. */
  const asideOf = (to: Piece, onto: Piece[] = []) =>
    onto[0] && sameHex(onto[0].at, to.at) && frontHexes(to.at, to.facing).find((hex) => isVacant(whole, hex));
  function gainOf(to: Piece, { option, steps, onto }: (typeof ends)[number]) {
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
    const under =
      allows.includes("strike") && asideOf(to, onto) && foes.find(({ id }) => id === onto?.[0]?.id);
    if (under) return WORTH.attack + scene.worth(to, under, { facing: "side" });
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
        (gain || -exposureAt(scene, piece, to)) -
        dangerAt(scene, piece, to) * WORTH.danger * (gain > 0 ? 0.5 : Number(scene.careful)) +
        (Number(ahead) + Number(toward.includes(facing)) / 4) * WORTH.facing +
        (inPhalanx(others, to) && (gain > 0 || (ahead && scene.careful)) ? WORTH.ranks : 0) +
        (gain > 0 || piece.pairs === "pikeman" ? Number(Boolean(pairOf(field, to))) * WORTH.pair : 0) -
        end.steps / 100;
      return { end, to, score };
    });
  });
  function going({ end, to }: (typeof choices)[number]) {
    const aside = asideOf(to, end.onto);
    return { to: end.at, facing: to.facing, option: end.option, ...(aside && { aside: [aside] }) };
  }
  /** Only a trial tells whether those under an elephant have room to be pushed aside. */
  function isAllowed(choice: (typeof choices)[number]) {
    try {
      return !choice.end.onto || rollWith(move(fight, id, going(choice)), () => 1);
    } catch {
      return false;
    }
  }
  const choice = choices.sort((a, b) => b.score - a.score).find(isAllowed);
  return ["move", { id, ...(choice ? going(choice) : { to: piece.at, facing: piece.facing }) }];
}

/** The extension that reaches a foe, or else the front rank's front hexes. A lone pike is levelled at a foe who is far off. */
function extensionFor(scene: Scene, fighter: Fighter, piece: Piece) {
  const { fight, field, foes, range } = scene;
  const strike = strikeFrom(scene, fighter.move?.steps ? { ...piece, ...fighter.began } : piece, piece);
  if (isBesideFoe(fieldOf(fight), piece)) return 0;
  if (strike.value >= WORTH.attack && fighter.option !== "move") return strike.extension;
  const rank = rankOf(field, piece);
  const far = foes.every((foe) => gap(piece, foe) >= range(foe));
  return Math.min(piece.reach, rank ? rank - 1 : Number(far));
}

export function movingAct(fight: Fight, side: number): MapAct {
  const scene = sceneOf(fight, side);
  const own = scene.field.pieces.filter((each) => each.side === side && isAfoot(each));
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
