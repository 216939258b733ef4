import { rollWith } from "../../src/rules/procedure";
import { seededDie } from "../../src/rules/seeded";
import { enemyOf } from "../../src/rules/tartars/counters";
import { actionsOf, quote } from "../../src/rules/tartars/declare";
import { moveCounter, movesFor } from "../../src/rules/tartars/move";
import { begin, finishSetup, newGame, rollBlanks } from "../../src/rules/tartars/setup";
import { endTurn, playTurn } from "../../src/rules/tartars/turn";
import { living, viewFor } from "../../src/rules/tartars/view";

export { choosePlan } from "../../src/rules/tartars/opponent";

export const BASIC = { terrain: false, shockAndDoubt: false };
export const BOTH_OPTIONS = { terrain: true, shockAndDoubt: true };
const LAST_ROUND = 300;

/** Each counter goes to any hex it may, then takes any legal target and weapon, if it has one. */
export function randomPlan(game, die) {
  const pick = (list) => list[[0, 0, 0, 0, 0, 0].reduce((sum) => sum * 6 + die() - 1, 0) % list.length];
  const plan = { moves: [], declarations: [] };
  let view = viewFor(game, game.turn);
  let moved = game;
  const ids = living(view, game.turn).map(({ id }) => id);
  for (const id of ids) {
    const to = pick([null, ...movesFor(view, id).keys()]);
    if (to === null) continue;
    plan.moves.push({ id, to });
    moved = moveCounter(moved, id, to).after;
    view = viewFor(moved, game.turn);
  }
  for (const actor of ids) {
    const legal = living(view, enemyOf(game.turn))
      .flatMap(({ id }) => actionsOf(actor).map((action) => ({ actor, target: id, action })))
      .filter((declaration) => quote(view, declaration).allowed);
    if (legal.length) plan.declarations.push(pick(legal));
  }
  return plan;
}

/** A game at its first move, with both sheets rolled and each hidden from the other side. */
export function startGame(options, die) {
  const begun = begin(newGame(), { way: "open", mine: "martyrs", onScreen: true, ...options }).after;
  return { ...finishSetup(rollWith(rollBlanks(begun), die).after, 0).after, way: "app" };
}

/** Plays seeded games. `players` has, for each side, a function from the game and a die to a plan. */
export function playGames(games, options, players, start = startGame) {
  const tally = { tartars: 0, martyrs: 0, draw: 0, playing: 0, rounds: 0, longest: 0 };
  for (let seed = 1; seed <= games; seed++) {
    const die = seededDie(seed);
    let game = start(options, die);
    while (game.step !== "over" && game.round < LAST_ROUND) {
      game = rollWith(playTurn(game, players[game.turn](game, die)), die).after;
      if (game.step !== "over") game = endTurn(game).after;
    }
    tally[viewFor(game, null).result]++;
    tally.rounds += game.round / games;
    tally.longest = Math.max(tally.longest, game.round);
  }
  return tally;
}
