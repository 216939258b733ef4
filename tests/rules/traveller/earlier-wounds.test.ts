import { expect, test } from "vitest";
import { scripted } from "../../../src/rules/procedure";
import { takeWound } from "../../../src/rules/traveller/character/damage";
import { endFight } from "../../../src/rules/traveller/character/wounds";
import { attackerOf } from "../../../src/rules/traveller/combat/arms";
import { newPsion } from "../../../src/rules/traveller/schema";

const hitInStrength = (psion, adds) => scripted(takeWound(psion, { dice: 0, adds }), [1]).after;
const strengthOf = (psion) => attackerOf(psion, {}, { player: true }).strength;

test("her own attacks count the wounds of earlier fights, and not those of this one", () => {
  const first = hitInStrength(newPsion(), 2);
  const between = endFight(first).after;
  const second = hitInStrength(between, 3);
  expect([first, between, second, endFight(second).after].map(strengthOf)).toEqual([7, 5, 5, 2]);
});
