import type { Procedure } from "../procedure";
import { type Line, Refusal, type Report, report } from "../report";
import type { Hex } from "./board";
import { enemyOf, manOf, nameOf, rowIds, SIDE_NAMES, sideOf, stateOf, withMan } from "./counters";
import { type Declaration, declare, expectOwnDice } from "./declare";
import { applyShot, settle } from "./harm";
import { moveCounter } from "./move";
import { type CounterId, type Game, MAX_ROUNDS } from "./schema";
import { aim, strike } from "./shot";
import { expectStep, firstStep } from "./steps";
import { checkVictory, keepsSecrets } from "./victory";
import { orderText, stunName, turnText } from "./words";

/** A side's choices for a turn. The moves are made in order. */
export type Plan = { moves: { id: CounterId; to: Hex }[]; declarations: Declaration[] };

/**
 * Rolls and applies every declaration, even at a target that has already fallen. Who falls tells something of
 * a hidden sheet, so where there is one the roll cannot be undone.
 */
export function* rollTurn(game: Game): Procedure<Report<Game>> {
  expectOwnDice(game);
  return yield* rollOrders(game);
}

/** The roll itself, which a paired phone repeats on the other side's dice. */
export function* rollOrders(game: Game): Procedure<Report<Game>> {
  let after = game;
  const log: Line[] = game.orders.length ? [] : [`The ${SIDE_NAMES[game.turn]}s declare no target.`];
  for (const order of game.orders) {
    const { actor, target, action } = order;
    const aimed = aim(action, order, game.terrain);
    if (!aimed.allowed) throw new Refusal(`${nameOf(actor)} cannot act. ${aimed.why}.`);
    const needed = aimed.needed.value;
    const made = applyShot(after, {
      actor,
      target,
      action,
      needed,
      ...(yield* strike(action, needed, orderText(order))),
    });
    after = made.after;
    log.push(...made.log);
  }
  const settled = settle(after);
  const rolled = report(settled.after, ...log, ...settled.log);
  // In "my side only" the other player has yet to say who fell, so only a beheading can end the game here.
  if (game.way === "own") return checkVictory(rolled);
  return {
    ...checkVictory(rolled),
    final: keepsSecrets(game) && (game.orders.length > 0 || game.way === "app"),
  };
}

/** Moves, declares and rolls, through the same rules as a player's taps. */
export function* playTurn(game: Game, { moves, declarations }: Plan): Procedure<Report<Game>> {
  let after = game;
  const log: Line[] = [];
  for (const { id, to } of moves) {
    const moved = moveCounter(after, id, to);
    after = moved.after;
    log.push(...moved.log);
  }
  for (const declaration of declarations) after = declare(after, declaration).after;
  const rolled = yield* rollTurn(after);
  return { ...rolled, log: [...log, ...rolled.log] };
}

/** Checks for victory, counts shock and doubt down, and passes play to the other side. */
export function endTurn(game: Game): Report<Game> {
  expectStep(game, "handover");
  const checked = checkVictory(report(game));
  if (checked.after.step === "over") return checked;
  const turn = enemyOf(game.turn);
  let after: Game = {
    ...game,
    turn,
    round: Math.min(MAX_ROUNDS, game.round + (turn === "tartars" ? 1 : 0)),
    curtain: game.way === "pass",
    thisTurn: { shots: [], falls: [] },
    lastTurn: game.thisTurn,
  };
  const log: Line[] = [];
  for (const id of rowIds(game).filter((row) => stateOf(game, row) !== "converted")) {
    const { stunned } = manOf(game, id);
    if (sideOf(id) === turn) after = withMan(after, id, { movedFrom: null, forded: false });
    else if (stunned) {
      after = withMan(after, id, { stunned: stunned - 1 });
      if (stunned === 1) log.push(`${nameOf(id)} is no longer ${stunName(id)}.`);
    }
  }
  return {
    after: { ...after, step: firstStep(after) },
    log: [...log, `${turnText(after)}.`],
    final: after.curtain,
  };
}

export function liftCurtain(game: Game): Report<Game> {
  if (!game.curtain) throw new Refusal("The curtain is already up.");
  return {
    after: { ...game, curtain: false },
    log: [`The ${SIDE_NAMES[game.turn]} player has the phone.`],
    final: true,
  };
}
