import { rollWith, scripted } from "../../../src/rules/procedure";
import { Refusal } from "../../../src/rules/report";
import { seededDie } from "../../../src/rules/seeded";
import { correct } from "../../../src/rules/tartars/correct";
import { pointsLeft } from "../../../src/rules/tartars/counters";
import { declare } from "../../../src/rules/tartars/declare";
import { begin, finishSetup, newGame, rollBlanks } from "../../../src/rules/tartars/setup";
import { aim } from "../../../src/rules/tartars/shot";
import { endTurn, rollTurn } from "../../../src/rules/tartars/turn";
import { viewFor } from "../../../src/rules/tartars/view";

/** An open game on a physical board, with each number written over a rolled one. */
export function gameOf({ tartars, martyrs, shockAndDoubt = false }) {
  const begun = begin(newGame(), { way: "open", onScreen: false, shockAndDoubt }).after;
  let game = finishSetup(rollWith(rollBlanks(begun), seededDie(0)).after, 0).after;
  tartars.forEach(([vitality, resistance], at) => {
    game = correct(game, `T${at + 1}`, "vitality", vitality).after;
    game = correct(game, `T${at + 1}`, "resistance", resistance).after;
  });
  martyrs.forEach((vitality, at) => {
    game = correct(game, `M${at + 1}`, "vitality", vitality).after;
  });
  return game;
}

export const adapters = {
  "tartars.shot": (given) => {
    const { allowed, needed, chance } = aim(given.action, given, given.terrain ?? false);
    return { allowed, needed: needed?.value, chance };
  },
  "tartars.game": (given) => {
    let game = gameOf(given);
    const refused = [];
    given.turns.forEach((declarations, at) => {
      const faces = [];
      for (const { dice = [], ...declaration } of declarations) {
        try {
          game = declare(game, declaration).after;
          faces.push(...dice);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          refused.push([at + 1, declaration.actor]);
        }
      }
      if (game.step !== "over") game = scripted(rollTurn(game), faces).after;
      if (game.step !== "over") game = endTurn(game).after;
    });
    const { counters, result } = viewFor(game, null);
    const living = counters
      .filter(({ state }) => state === "living")
      .map(({ id, tracks }) => ({
        id,
        ...Object.fromEntries(tracks.map(({ name, track }) => [name, pointsLeft(track)])),
      }));
    return { living, refused, result };
  },
};
