import { expect, test } from "vitest";
import { armorOf, shieldOf } from "../../../src/rules/melee/armor";
import { makeReady, mend } from "../../../src/rules/melee/carried";
import { STANDARD_RULES as rules } from "../../../src/rules/melee/editions";
import { newWarrior } from "../../../src/rules/melee/kit";
import { breakChances, rollToBreak } from "../../../src/rules/melee/stone";
import { weaponOf } from "../../../src/rules/melee/weapons";
import { scripted } from "../../../src/rules/procedure";

const hunter = newWarrior("neolithic");
const spear = weaponOf("stone-spear", rules);
const target = (armor, shield = "none", by = rules) => ({
  armor: armorOf(armor, by),
  shield: shieldOf(shield),
});

test.each([
  ["chainmail", "none", 1 / 18, 1 / 6],
  ["bronze", "large-shield", 1 / 9, 1 / 6],
  ["plate", "none", 2 / 9, 1 / 3],
  ["leather", "large-shield", 0, 0],
])("the odds of breaking on %s with shield %s", (armor, shield, onHit, whenStopped) => {
  expect(breakChances(spear, target(armor, shield))).toEqual({
    onHit: expect.closeTo(onHit, 9),
    whenStopped: expect.closeTo(whenStopped, 9),
  });
});

test("a table may rule that bronze spares the tip", () => {
  expect(breakChances(spear, target("bronze", "none", { ...rules, bronzeBreaksStone: false })).onHit).toBe(0);
});

test("a tip that holds changes nothing", () => {
  expect(scripted(rollToBreak(hunter, target("chainmail").armor, rules), [2]).after).toEqual(hunter);
});

test("a broken spear is useless until it is mended", () => {
  const { after, log } = scripted(rollToBreak(hunter, target("plate").armor, rules), [2]);
  const slot = { at: 0, id: "stone-spear" };
  expect(log[0]).toBe("Rolled 2 for the tip against plate: the stone spear breaks.");
  expect(() => scripted(rollToBreak(after, target("plate").armor, rules), [])).toThrow("is broken");
  expect(() => makeReady(after, slot)).toThrow("Mend it first");
  expect(mend(after, slot)).toEqual(hunter);
});

test("a stone axe has no tip to break", () => {
  expect(() => scripted(rollToBreak(newWarrior("egypt-old"), target("plate").armor, rules), [])).toThrow(
    "no stone-tipped",
  );
});
