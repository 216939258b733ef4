import { describe, expect, test } from "vitest";
import { drive, rollWith } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";
import { correct } from "../../../src/rules/tartars/correct";
import { enemyOf, MEN, sideOf, tracksOf, withMan } from "../../../src/rules/tartars/counters";
import { actorsFor, declare, targetsFor } from "../../../src/rules/tartars/declare";
import {
  begin,
  configure,
  finishSetup,
  newGame,
  rollBlanks,
  setStart,
} from "../../../src/rules/tartars/setup";
import { endTurn, liftCurtain, rollTurn } from "../../../src/rules/tartars/turn";
import { showsSide, viewFor } from "../../../src/rules/tartars/view";
import { standing } from "../../../src/rules/tartars/words";
import { moveAtRandom, randomDeclarations, started } from "./support";

/** All that reaches `side`, turn by turn, until a hidden man falls: that much is public. */
function witnessed(way, side, seed, hiddenNumber) {
  let game = started({ way, mine: side, onScreen: true, terrain: true, shockAndDoubt: true }, () => 12);
  for (const id of MEN.filter((man) => sideOf(man) !== side))
    for (const name of tracksOf(id))
      game = withMan(game, id, { [name]: { start: hiddenNumber(), left: null } });
  const die = seededDie(seed);
  const turns = [];
  while (game.round < 6) {
    const seen = [];
    const witness = ({ after, log, final }) => {
      game = after;
      const view = viewFor(game, side);
      const offers = actorsFor(view).map((actor) => [actor, targetsFor(view, actor.counter.id)]);
      const lines = log.filter((line) => line.side !== enemyOf(side));
      seen.push({ view, offers, lines, final, summary: standing(viewFor(game, null)) });
    };
    for (const moved of moveAtRandom(game, die)) game = moved;
    for (const declaration of randomDeclarations(game, die)) witness(declare(game, declaration));
    const rolled = drive(rollTurn(game), (request) => {
      seen.push(request);
      return request.dice === 2 ? die() + die() : die();
    });
    if (rolled.after.thisTurn.falls.some(({ id }) => sideOf(id) !== side) || rolled.after.step === "over")
      break;
    witness(rolled);
    witness(endTurn(game));
    if (game.curtain) witness(liftCurtain(game));
    turns.push(JSON.stringify(seen));
  }
  return turns;
}

describe.each(["pass", "app"])("played as %s", (way) => {
  test.each(["tartars", "martyrs"])(
    "what the %s see does not depend on the enemy's numbers",
    (side) => {
      let hitsCompared = 0;
      for (let seed = 1; seed <= 6; seed++) {
        const die = seededDie(-seed);
        const strong = witnessed(way, side, seed, () => 12);
        const varied = witnessed(way, side, seed, () => 5 + die());
        expect(strong.slice(0, varied.length)).toEqual(varied);
        hitsCompared += varied.filter((turn) =>
          new RegExp(`"target":"${side === "tartars" ? "M" : "T"}[^}]*"points":[1-7]`).test(turn),
        ).length;
      }
      expect(hitsCompared).toBeGreaterThan(0);
    },
    60_000,
  );
});

const shown = (game) => ["tartars", "martyrs"].filter((side) => showsSide(game, side));

test("passing the phone, each side sets up behind a curtain that undo cannot cross", () => {
  const first = rollWith(rollBlanks(begin(newGame(), { way: "pass" }).after), seededDie(1));
  expect(first.log.map(({ side }) => side)).toEqual(["tartars"]);
  expect(() => setStart(first.after, "M1", "vitality", 5)).toThrow("for the other player");
  expect(() => configure(first.after, { way: "open" })).toThrow("Not now");
  const handed = finishSetup(first.after, 0);
  expect([handed.final, shown(handed.after)]).toEqual([true, []]);
  expect(() => rollWith(rollBlanks(handed.after), seededDie(1))).toThrow("curtain");
  const second = liftCurtain(handed.after);
  expect([second.final, shown(second.after)]).toEqual([true, ["martyrs"]]);
});

test("the app's sheet is rolled out of sight", () => {
  const mine = rollWith(
    rollBlanks(begin(newGame(), { way: "app", mine: "martyrs", onScreen: false }).after),
    seededDie(1),
  );
  const { after, log, final } = finishSetup(mine.after, 5);
  expect([after.onScreen, final, shown(after), log[0].side]).toEqual([true, true, ["martyrs"], "tartars"]);
  expect(after.men.T5.resistance.start).toBeGreaterThan(1);
  expect(() => correct(after, "T1", "vitality", 1)).toThrow("for the other player");
});

test("a roll at a hidden sheet cannot be undone to probe it", () => {
  const finalIn = (way) => {
    const { after } = declare(started({ way }), { actor: "T1", target: "M1", range: 3 });
    return Boolean(rollWith(rollTurn(after), seededDie(1)).final);
  };
  expect(["pass", "open", "own"].map(finalIn)).toEqual([true, false, false]);
});

test("an ending by the dice shows both sheets, for good", () => {
  let game = started({ way: "pass" }, () => 2);
  for (const n of [1, 2, 3, 4, 5]) game = declare(game, { actor: `T${n}`, target: `M${n}`, range: 3 }).after;
  const made = rollWith(rollTurn(game), () => 6);
  expect([made.final, shown(made.after)]).toEqual([true, ["tartars", "martyrs"]]);
});
