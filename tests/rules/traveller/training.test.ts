import fc from "fast-check";
import { expect, test } from "vitest";
import { rollWith, scripted } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";
import { ageModifier, examine } from "../../../src/rules/traveller/rating";
import { newPsion, psionSchema } from "../../../src/rules/traveller/schema";
import { levelOf, talentLevels, withLevel } from "../../../src/rules/traveller/talents";
import { train } from "../../../src/rules/traveller/training";

const psion = (fields) => ({ ...newPsion(), ...fields });

test("Book 3 keeps the penalty for age and drops the bonus for youth", () => {
  const modifiers = (rules) =>
    [2, 3, 10, 11, 18, 19, 26, 27].map((age) => ageModifier(psion({ rules, age })));
  expect(modifiers("burke")).toEqual([null, 3, 2, 1, 0, -1, -2, -3]);
  expect(modifiers("book3")).toEqual([null, 0, 0, 0, 0, -1, -2, -3]);
});

test("the examination states its roll, the age modifier and the floor", () => {
  expect(scripted(examine(psion({ age: 9 })), [4, 5]).log).toEqual(["Rating 11: rolled 9, age 9 +2."]);
  expect(scripted(examine(psion({ age: 34 })), [1, 1]).log).toEqual([
    "Rating 0: rolled 2, age 34 −4, kept within 0–15 +2.",
  ]);
});

test("the too young, the unexamined and a rating of 0 are refused before any dice", () => {
  expect(() => scripted(examine(psion({ age: 2 })), [])).toThrow("under 3");
  expect(() => scripted(train(psion({})), [])).toThrow("rating first");
  expect(() => scripted(train(psion({ rating: 0 })), [])).toThrow("cannot be trained");
});

test("training states every die and replaces earlier talents", () => {
  const { after, log } = scripted(train(psion({ rating: 9, talents: { awareness: 4 } })), [2, 6, 6, 5]);
  expect(after.talents).toEqual({ teleportation: 5, telepathy: 1 });
  expect(log).toEqual([
    "Learned telepathy 1 and teleportation 5. Rolled 2 for how many, then 6 (6) 5, with repeats in brackets.",
  ]);
});

test("lowering the rating caps a level without losing it", () => {
  const lowered = psion({ rating: 1, talents: { telepathy: 9 } });
  expect(levelOf(lowered, "telepathy")).toBe(1);
  expect(levelOf({ ...lowered, rating: 12 }, "telepathy")).toBe(9);
  expect(withLevel(lowered, "telepathy", 0).talents).toEqual({});
});

test("Book 3 has no mind-blast", () => {
  expect(talentLevels(psion({ rules: "book3", rating: 9, talents: { "mind-blast": 3 } }))).toEqual([]);
});

test("any examination and training gives a valid record", () => {
  const ages = fc.integer({ min: 3, max: 22 });
  fc.assert(
    fc.property(fc.integer(), ages, fc.constantFrom("burke", "book3"), (seed, age, rules) => {
      const die = seededDie(seed);
      const examined = rollWith(examine(psion({ age, rules })), die).after;
      const { after } = rollWith(train(examined), die);
      expect(psionSchema.parse(after)).toEqual(after);
      expect(Math.max(...Object.values(after.talents))).toBeLessThanOrEqual(after.rating);
    }),
    { seed: 1978 },
  );
});

test.each([
  { rating: 16 },
  { age: -1 },
  { talents: { flying: 1 } },
  { characteristics: { strength: 7 } },
  { extra: 1 },
])("the schema refuses %j", (fields) => expect(psionSchema.safeParse(psion(fields)).success).toBe(false));
