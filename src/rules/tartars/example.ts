import { type Procedure, rollWith } from "../procedure";
import type { Report } from "../report";
import { seededDie } from "../seeded";
import { MAP, sight } from "./board";
import { enemyOf } from "./counters";
import { declare, targetsFor } from "./declare";
import { moveCounter, movesFor } from "./move";
import type { Game } from "./schema";
import { begin, finishSetup, newGame, rollBlanks } from "./setup";
import { endTurn, rollTurn } from "./turn";
import { living, viewFor } from "./view";

const SEED = 1978;
const TURNS = 4;
const CHOSEN_RANGE = 2;

/** Each counter closes on the enemy of his own rank in line, and picks him if he can. */
function skirmish(start: Game): Procedure<Report<Game>> {
  let game = start;
  const view = viewFor(game, null);
  const foes = living(view, enemyOf(game.turn));
  const pairs = living(view, game.turn).map(({ id }, rank) => ({ id, foe: foes[rank % foes.length] }));
  for (const { id, foe } of pairs) {
    const gap = (hex: number) => Math.abs(sight(MAP, hex, foe?.hex ?? hex).range - CHOSEN_RANGE);
    const [to] = [...movesFor(viewFor(game, null), id).keys()].sort((a, b) => gap(a) - gap(b));
    if (to !== undefined) game = moveCounter(game, id, to).after;
  }
  for (const { id, foe } of pairs) {
    const quoted = targetsFor(viewFor(game, null), id).find(({ counter }) => counter.id === foe?.id)?.quote;
    if (quoted) game = declare(game, quoted.order).after;
  }
  return rollTurn(game);
}

/** An open game on the on-screen board, two rounds in. The game is played out, so it is always a legal one. */
export function exampleGame(): Game {
  const die = seededDie(SEED);
  const begun = begin(
    { ...newGame(), name: "The old bridge" },
    { way: "open", terrain: true, shockAndDoubt: true },
  ).after;
  let game = finishSetup(rollWith(rollBlanks(begun), die).after, SEED).after;
  for (let turn = 0; turn < TURNS; turn++) game = endTurn(rollWith(skirmish(game), die).after).after;
  return game;
}
