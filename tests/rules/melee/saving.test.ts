import { expect, test } from "vitest";
import { STANDARD_RULES } from "../../../src/rules/melee/editions";
import { newWarrior } from "../../../src/rules/melee/kit";
import { savingChance, savingRoll } from "../../../src/rules/melee/saving";
import { drive } from "../../../src/rules/procedure";

const kleon = { ...newWarrior("hoplite"), name: "Kleon", hits: 3 };
const save = (figure, against, roll) => drive(savingRoll(figure, against, 3, STANDARD_RULES), () => roll);

test.each([
  ["adjDX", 7],
  ["DX", 12],
  ["ST", 9],
])("a saving roll against %s is made at %i, and fails above it", (against, needed) => {
  expect(save(kleon, against, needed)).toMatchObject({
    after: kleon,
    verdict: "Save made",
    detail: `Kleon rolled ${needed} against ${against} ${needed}`,
  });
  expect(save(kleon, against, needed + 1).verdict).toBe("Save failed");
});

test("the chance is exact, and no total decides by itself", () => {
  expect(savingChance(9, 3)).toBeCloseTo(81 / 216, 12);
  expect(savingChance(12, 4)).toBeCloseTo(435 / 1296, 12);
  expect(savingChance(2, 3)).toBe(0);
  expect(savingChance(18, 3)).toBeCloseTo(1, 12);
});

test("the dead make no saving roll", () => {
  expect(() => save({ ...kleon, hits: 12 }, "DX", 3)).toThrow("He is dead.");
});
