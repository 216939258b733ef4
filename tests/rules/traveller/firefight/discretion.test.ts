import { expect, test } from "vitest";
import { prepare } from "../../../../src/rules/action";
import { drive } from "../../../../src/rules/procedure";
import { OWNER } from "../../../../src/rules/seat";
import { firefightActions } from "../../../../src/rules/traveller/firefight/actions";
import { targetFor } from "../../../../src/rules/traveller/firefight/order";
import { fightOf, person, play } from "../firefights";

test("nobody keeps aiming at one who is now on his own side", () => {
  const turned = person("Turned", { fighter: { target: 3, turned: { from: 2 } } });
  const fight = fightOf([person("Ours", { fighter: { target: 4 } }), turned], [person("Foe")]);
  expect(fight.fighters.slice(0, 2).map((each) => targetFor(fight, each).id)).toEqual([5, 5]);
});

test("the verdict on a blast's victim does not give the blast away", () => {
  const falling = [{ on: 4, lots: [], drops: "unconscious" }];
  expect(play(fightOf([person("Ours")], [person("Foe")], { falling }), "endRound").verdict).toBe(
    "Unconscious",
  );
});

test.each([
  ["volley", { id: 4, target: 3 }],
  ["endRound", {}],
])("%s names no unseen fighter or side in its throws or its headline", (name, args) => {
  const lurker = person("Lurker", { weapon: "rifle", fighter: { revealed: false } });
  const fight = fightOf([person("Ours")], [lurker, lurker, lurker], {
    falling: [{ on: 6, lots: [9] }],
    surprise: name === "endRound" ? { side: 1, noise: false } : undefined,
  });
  const asked = [];
  const { verdict, detail } = drive(
    prepare(firefightActions, fight, OWNER, name, args).start(),
    ({ dice, why }) => {
      asked.push(why);
      return dice;
    },
  );
  expect(asked.length).toBeGreaterThan(1);
  expect([verdict, detail, ...asked].join()).not.toMatch(/Lurker|The foe/);
});
