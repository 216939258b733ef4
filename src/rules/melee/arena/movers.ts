import { readyWeapon } from "../carried";
import { fighterAt } from "../fight/fighters";
import type { Fight, Fighter, Option } from "../fight/schema";
import { isFighting } from "../fight/sides";
import { movement } from "../stats";
import { fieldOf, once, type Piece, without } from "./field";
import { DIRECTIONS, type Hex, keyOf, minus, plus, turned } from "./hexes";
import { type End, reachOf } from "./moving";
import { pairOf, phalanxOf } from "./positions";
import { pieceIn } from "./settle";
import type { Mover } from "./walks";

export function moverOf(fight: Fight, { figure }: Fighter): Mover {
  const strength = (foes: readonly Piece[]) =>
    foes.reduce((sum, { id }) => sum + fighterAt(fight, id).figure.st, 0);
  return {
    ma: movement(figure, fight.rules).value,
    needsRun: fight.rules.edition === "legacy" && readyWeapon(figure, fight.rules)?.pole,
    tramples: (foes) =>
      !foes.some(({ id, big }) => big || fighterAt(fight, id).grapples) && strength(foes) < figure.st,
  };
}

/** Whether he has yet to move, and can. */
export const canMove = (fight: Fight, fighter: Fighter) =>
  isFighting(fight, fighter) &&
  !fighter.move &&
  !fighter.figure.turn.acted &&
  !fighter.figure.grappling &&
  fighter.figure.mount === "none";

/** An elephant needs room to turn, and the pikeman of a pair turns by one facing a turn. */
export function facingsOf(fight: Fight, id: number, { facings = DIRECTIONS }: Pick<End, "facings">) {
  const piece = pieceIn(fight, id);
  const began = fighterAt(fight, id).began ?? piece;
  const paired = piece.pairs === "pikeman" && pairOf(fieldOf(fight), { ...piece, ...began });
  return paired ? [0, -1, 1].map((by) => turned(began.facing, by)) : facings;
}

/** The men of his phalanx who have yet to move, and where each could go if the others were out of his way. */
export function bodyOf(fight: Fight, id: number, offset?: Hex) {
  const field = fieldOf(fight);
  const men = phalanxOf(field, pieceIn(fight, id)).filter((man) => canMove(fight, fighterAt(fight, man.id)));
  const clear = without(field, ...men);
  return men.map((man) => ({
    man,
    clear,
    reach: reachOf(clear, man, moverOf(fight, fighterAt(fight, man.id)), offset && plus(man.at, offset)),
  }));
}

/** By each man's id. A seat is sent the reach of every man of her phalanx, and they all share one search. */
const bodiesIn = once((_: Fight) => new Map<number, ReturnType<typeof bodyOf>>());

/** Where he can go with his whole phalanx in step, and the option of the man whom it leaves least to do. */
export function bodyReach(fight: Fight, id: number): Map<number, End & { option: Option }> {
  const body = bodiesIn(fight).get(id) ?? bodyOf(fight, id);
  for (const { man } of body) bodiesIn(fight).set(man.id, body);
  const leader = body.find(({ man }) => man.id === id);
  const others = body.filter((each) => each !== leader);
  const reach = new Map<number, End & { option: Option }>();
  if (!leader || !others.length) return reach;
  for (const [key, end] of leader.reach) {
    const theirs = others.map(({ man, reach }) =>
      reach.get(keyOf(plus(man.at, minus(end.at, leader.man.at)))),
    );
    if (theirs.every(Boolean))
      reach.set(key, theirs.some((each) => each?.option === "move") ? { ...end, option: "move" } : end);
  }
  return reach;
}
