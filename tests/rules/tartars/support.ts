import { perform } from "../../../src/rules/action";
import { rollWith } from "../../../src/rules/procedure";
import { OWNER } from "../../../src/rules/seat";
import { seededDie } from "../../../src/rules/seeded";
import { actions } from "../../../src/rules/tartars/actions";
import { distance, MAP } from "../../../src/rules/tartars/board";
import { enemyOf, MEN, sideOf, tracksOf } from "../../../src/rules/tartars/counters";
import { actionsOf, declare, quote, whyNotAct } from "../../../src/rules/tartars/declare";
import { moveCounter, movesFor } from "../../../src/rules/tartars/move";
import { begin, finishSetup, newGame, rollBlanks, setStart } from "../../../src/rules/tartars/setup";
import { liftCurtain } from "../../../src/rules/tartars/turn";
import { living, showsSide, viewFor } from "../../../src/rules/tartars/view";

export const lifted = (game) => (game.curtain ? liftCurtain(game).after : game);

/** A game at its first turn. `numberFor(id, track)` types a number in; the others are rolled. */
export function started(settings, numberFor = () => 7, seed = 1) {
  let game = begin(newGame(), { way: "open", onScreen: false, ...settings }).after;
  const die = seededDie(seed);
  while (game.step === "setup") {
    for (const id of MEN.filter((man) => showsSide(game, sideOf(man))))
      for (const name of tracksOf(id)) game = setStart(game, id, name, numberFor(id, name));
    game = lifted(finishSetup(rollWith(rollBlanks(game), die).after, seed).after);
  }
  return game;
}

export const pick = (items, die) => items[((die() - 1) * 36 + (die() - 1) * 6 + die() - 1) % items.length];

/** Moves each counter to a legal hex near some enemy, yielding the game after each move. */
export function* moveAtRandom(start, die) {
  let game = start;
  for (const { id } of living(viewFor(game, null), game.turn)) {
    const view = viewFor(game, null);
    const foe = pick(living(view, enemyOf(game.turn)), die);
    const hexes = [...movesFor(view, id).keys()];
    if (!hexes.length || die() < 3) continue;
    const near = (a, b) => (distance(MAP, a, foe.hex) <= distance(MAP, b, foe.hex) ? a : b);
    game = moveCounter(game, id, hexes.reduce(near)).after;
    yield game;
  }
}

const GROUND = ["clear", "clear", "road", "woods", "hill", "marsh"];

/** A legal declaration for most counters, chosen from public knowledge alone. */
export function randomDeclarations(game, die) {
  const view = viewFor(game, null);
  const foes = living(view, enemyOf(game.turn));
  return living(view, game.turn)
    .filter(({ id }) => !whyNotAct(view, id))
    .map(({ id }) => {
      const action = pick(actionsOf(id), die);
      const range = action === "sword" ? 1 : die();
      const ground = { range, from: GROUND[die() - 1], to: GROUND[die() - 1], woodsBetween: die() === 1 };
      // The first foe draws more than his share, so that hits pile up on one man.
      const target = die() < 3 ? foes[0].id : pick(foes, die).id;
      return { actor: id, target, ...(!game.onScreen && { action, ...ground }) };
    })
    .filter((declaration) => quote(view, declaration).allowed);
}

export const declared = (game, declarations) =>
  declarations.reduce((each, one) => declare(each, one).after, game);

export const seatOf = (...plays) => ({ role: "player", plays });

/** The report of an action that needs no dice. */
export const ask = (game, name, args = {}) => perform(actions, game, OWNER, { name, args, dice: [] });

/** The game after a turn with no attacks. */
export const passed = (game) => ask(ask(game, "rollTurn").after, "endTurn").after;
