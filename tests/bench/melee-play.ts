// Whole fights on a map, between the app and random play.
import { nextAct } from "../../src/rules/melee/arena/opponent/next";
import { SCENARIOS, scenarioFight } from "../../src/rules/melee/arena/scenarios";
import { onMap, pieceIn } from "../../src/rules/melee/arena/settle";
import { stageOf } from "../../src/rules/melee/arena/stage";
import { isFighting, membersOf, sidesLeft } from "../../src/rules/melee/fight/sides";
import { seededDie } from "../../src/rules/seeded";
import { actOn, randomAct } from "../support/arena";

export { SCENARIOS, scenarioFight };

export const TURN_LIMIT = 200;

export const app = (fight, side) => nextAct(fight, side);

export function random(fight, side, die) {
  const stage = stageOf(fight);
  if (stage.is !== "retreats") return randomAct(fight, die);
  const own = stage.pushes.filter(({ id }) => pieceIn(fight, id).side === side);
  if (!own.length) return undefined;
  const { id, target, to } = own[die(own.length) - 1];
  return ["push", { id, target, ...(to.length && { to: to[die(to.length) - 1] }) }];
}

/** One side of a fight, against its own image turned about the centre. */
export function mirrored(fight, side) {
  const own = fight.fighters.filter((each) => each.side === side);
  const other = 3 - side;
  const images = own.map(({ id, rides, spot, ...each }) => ({
    ...each,
    id: id + fight.nextId,
    side: other,
    ...(rides && { rides: rides + fight.nextId }),
    spot: { at: spot.at.map((part) => 0 - part), facing: (spot.facing + 3) % 6 },
  }));
  return onMap({ ...fight, nextId: fight.nextId * 2, fighters: [...own, ...images] });
}

function actOf(fight, players, die) {
  const stage = stageOf(fight);
  const waited = stage.is === "acting" ? pieceIn(fight, stage.id).side : stage.side;
  for (const side of stage.is === "retreats" ? [1, 2] : waited ? [waited] : []) {
    const act = players[side - 1](fight, side, die);
    if (act) return act;
  }
  return ["openTurn", { ending: fight.turn }];
}

/** `winner` is left out if the fight reaches the turn limit, or no one is left. An illegal request throws. */
export function playFight(start, players, seed, limit = TURN_LIMIT) {
  const die = seededDie(seed);
  let fight = start;
  while (stageOf(fight).is !== "decided") {
    const [name, args] = actOf(fight, players, die);
    if (name === "openTurn" && fight.turn === limit) return { fight };
    fight = actOn(fight, name, args, die).after;
  }
  return { fight, winner: sidesLeft(fight)[0]?.id };
}

/** Times each move of a side with 20 figures afoot, and each act in it, over the first turns of ten fights. */
export function timeMoves(firstSeed) {
  const hedge = scenarioFight("hedge");
  const fighters = [1, 2].flatMap((side) => {
    const { spot: _, ...man } = hedge.fighters.find((each) => each.side === side);
    return Array.from({ length: 20 }, (_, at) => ({ ...man, id: side * 100 + at }));
  });
  const start = onMap({ ...hedge, fighters, nextId: 300 });
  const [moves, acts] = [[], []];
  for (let seed = firstSeed; seed < firstSeed + 10; seed++) {
    const die = seededDie(seed);
    let [fight, spent] = [start, 0];
    while (fight.turn < 4) {
      const { is, side } = stageOf(fight);
      const full = is === "moving" && membersOf(fight, side).every((each) => isFighting(fight, each));
      const began = performance.now();
      const [name, args] = actOf(fight, [app, app], die);
      fight = actOn(fight, name, args, die).after;
      if (!full) continue;
      acts.push(performance.now() - began);
      spent += acts.at(-1);
      if (name !== "endMove") continue;
      moves.push(spent);
      spent = 0;
    }
  }
  return { moves, acts };
}
