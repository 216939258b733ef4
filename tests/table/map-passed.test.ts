import { expect, test } from "vitest";
import { table } from "../../src/games/melee/fight/table";
import { amend } from "../../src/rules/melee/fight/fighters";
import { allActed, allMoved, arena, attack, elephant, go, HIT, sword } from "../rules/melee/arena/support";
import { playing } from "../rules/melee/fight/support";
import { actOn } from "../support/arena";

const { view, isPassed, holdsWounds } = table.scene;
const duel = arena([[sword([0, 0], 0, { dx: 15 })], [sword([0, -1], 3)]]);
const stillAsked = (fight) =>
  ["move", "attack", "push"].filter(
    (name) => !isPassed(view(fight, playing(10)), { name, args: { id: { number: 1 } } }),
  );

test("a request for dice stands until someone has done that act for her", () => {
  const acting = allMoved(duel);
  const stages = [
    duel,
    go(duel, 10, [0, 0]),
    acting,
    allActed(attack(acting, 10, 20, [3, 3, 3, ...HIT.slice(1)])),
  ];
  expect(stages.map(stillAsked)).toEqual([["move"], [], ["attack"], ["push"]]);
});

test("her sheet lacks the fight's wounds from the first turn to its end", () => {
  const fights = [{ ...duel, turn: 0 }, duel, { ...duel, ended: true }];
  expect(fights.map((fight) => holdsWounds(view(fight, playing(10))))).toEqual([false, true, false]);
});

test("an elephant's move names those in sight whom it shoves", () => {
  const herd = arena([elephant([0, 0], 0), [sword([0, -1], 3), sword([1, -1], 3)]]);
  const told = (fight) => actOn(fight, "move", { id: 10, to: [0, -1], facing: 0 }, [4, 4, 4, 4, 4, 5]).detail;
  expect(told(herd)).toMatch(/^[^,]+ pushed aside, [^,]+ fell$/);
  expect(told(amend(herd, 21, { revealed: false }))).toMatch(/^[^,]+ pushed aside$/);
});
