// Plays fights on a map through their actions, with seeded dice.
import { prepare } from "../../src/rules/action";
import { arenaActions } from "../../src/rules/melee/arena/actions";
import { aimsOf } from "../../src/rules/melee/arena/aim";
import { deedsOf } from "../../src/rules/melee/arena/deeds";
import { fieldOf } from "../../src/rules/melee/arena/field";
import { canMove, moverOf } from "../../src/rules/melee/arena/moves";
import { endsOf, openingOptions } from "../../src/rules/melee/arena/moving";
import { pieceIn } from "../../src/rules/melee/arena/settle";
import { stageOf } from "../../src/rules/melee/arena/stage";
import { rollWith, scripted } from "../../src/rules/procedure";
import { OWNER } from "../../src/rules/seat";

/** `dice` is a die, or the faces to roll. */
export function actOn(fight, name, args, dice = []) {
  const procedure = prepare(arenaActions, fight, OWNER, name, args).start();
  return Array.isArray(dice) ? scripted(procedure, dice) : rollWith(procedure, dice);
}

/** Random legal play: the name and arguments of one act that the fight now waits for. */
export function randomAct(fight, die) {
  const pick = (items) => items[die(items.length) - 1];
  const stage = stageOf(fight);
  if (stage.is === "choosing") return ["takePlace", { side: stage.side, place: pick(stage.places) }];
  if (stage.is === "moving") {
    const fighter = fight.fighters.find((each) => each.side === stage.side && canMove(fight, each));
    if (!fighter) return ["endMove", { side: stage.side }];
    const { id } = fighter;
    const [field, piece] = [fieldOf(fight), pieceIn(fight, id)];
    const option = pick(openingOptions(field, piece).filter((each) => !["dodge", "defend"].includes(each)));
    const end = pick([...endsOf(field, piece, moverOf(fight, fighter), option).values()]);
    return ["move", { id, to: end.at, option }];
  }
  if (stage.is === "acting") {
    const { id } = stage;
    const attacks = aimsOf(fight, id).map(({ target }) => ["attack", { id, target }]);
    return pick([
      ...attacks,
      ...deedsOf(fight, id).map(({ deed }) => ["deed", { id, deed }]),
      ["wait", { id }],
    ]);
  }
  if (!stage.pushes?.length) return ["openTurn", { ending: fight.turn }];
  const { id, target, to, mayFollow } = pick(stage.pushes);
  return ["push", { id, target, ...(to.length && { to: pick(to) }), follow: mayFollow && die(2) === 1 }];
}
