import { describe, expect, test } from "vitest";
import { rollWith } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";
import { livingIds, manOf, sideOf, tracksOf, withMan } from "../../../src/rules/tartars/counters";
import { choosePlan, playAppTurn } from "../../../src/rules/tartars/opponent";
import { survived } from "../../../src/rules/tartars/opponent/belief";
import { BASIC, BOTH_OPTIONS, playGames, randomPlan, startGame } from "../../bench/tartars-play";

const GAMES = 30;

/** The same position and the same announced hits, had the enemy rolled other numbers at the start. */
function withOtherSecrets(game, die) {
  let other = game;
  for (const id of livingIds(game).filter((each) => sideOf(each) !== game.turn)) {
    for (const name of tracksOf(id)) {
      const { start, left } = manOf(game, id)[name];
      const lost = start - (left ?? start);
      const rolled = Math.max(lost + 1, die() + die());
      other = withMan(other, id, { [name]: { start: rolled, left: lost ? rolled - lost : null } });
    }
  }
  return other;
}

describe.each([
  ["the basic game", BASIC],
  ["terrain, shock and doubt", BOTH_OPTIONS],
])("with %s", (_, options) => {
  const random = { tartars: randomPlan, martyrs: randomPlan };

  test("the app wins clearly more often than random play, from either side", () => {
    const baseline = playGames(GAMES, options, random);
    for (const side of ["tartars", "martyrs"]) {
      const tally = playGames(GAMES, options, { ...random, [side]: choosePlan });
      expect(tally.playing).toBe(0);
      expect(tally[side]).toBeGreaterThanOrEqual(0.8 * GAMES);
      expect(tally[side] - baseline[side]).toBeGreaterThanOrEqual(GAMES / 6);
    }
  });

  test("its choices do not depend on the enemy's hidden numbers, and its games end", () => {
    const secrets = seededDie(99);
    const checked = (game) => {
      const plan = choosePlan(game);
      const other = withOtherSecrets(game, secrets);
      expect(choosePlan(other)).toEqual(plan);
      expect(choosePlan({ ...other, way: "open" })).toEqual(plan);
      return plan;
    };
    expect(playGames(5, options, { tartars: checked, martyrs: checked }).playing).toBe(0);
  });
});

test("the app plays its own turn, reports it, and refuses the player's", () => {
  const die = seededDie(1);
  const game = startGame(BASIC, die);
  const { after, log } = rollWith(playAppTurn(game), die);
  expect(after.step).toBe("handover");
  expect(log.join(" ")).toMatch(/Tartar \d moves to \d{4}.*Tartar \d shoots at Martyr \d: needs \d+, rolls/);
  expect(() => rollWith(playAppTurn({ ...game, mine: "tartars" }), die)).toThrow("not the app's turn");
});

test("a man who outlives 10 points rolled 11 or 12", () => {
  expect(survived(10).slice(0, 4)).toEqual([0, expect.closeTo(2 / 3), expect.closeTo(1 / 3), 0]);
});
