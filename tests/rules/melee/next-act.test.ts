import { expect, test } from "vitest";
import { prepare } from "../../../src/rules/action";
import { warriorActions } from "../../../src/rules/melee/actions";
import { attackOdds, hitChance } from "../../../src/rules/melee/attack";
import { addWeapon } from "../../../src/rules/melee/carried";
import { wearing } from "../../../src/rules/melee/compare";
import { STANDARD_RULES as rules } from "../../../src/rules/melee/editions";
import { newWarrior, outfit } from "../../../src/rules/melee/kit";
import { objection } from "../../../src/rules/melee/objection";
import { planAttack } from "../../../src/rules/melee/plan";
import { remedyFor } from "../../../src/rules/melee/remedy";
import { attackKinds, PLAIN } from "../../../src/rules/melee/situation";
import { nextTurn } from "../../../src/rules/melee/turn";
import { drive } from "../../../src/rules/procedure";
import { OWNER } from "../../../src/rules/seat";

const oru = { ...newWarrior("neolithic"), name: "Oru" };
const armed = (id, changes = {}) => addWeapon({ ...newWarrior("custom"), ...changes }, id);
const play = (warrior, name, args, ...totals) =>
  drive(prepare(warriorActions, warrior, OWNER, name, args).start(), () => totals.shift());
const plate = { armor: "plate", shield: "none" };

test.each([
  [undefined, [15], "Miss", "Oru rolled 15, needing 9"],
  [undefined, [17], "Stone spear dropped", "Oru rolled 17, needing 9"],
  [undefined, [9, 3], "Hit for 4", "Damage 4 before armour"],
  [plate, [9, 3, 6], "Armour holds", "Damage 4, all stopped"],
  [plate, [9, 3, 1], "Stone spear breaks", "Damage 4, all stopped"],
  [plate, [4, 6], "Double damage: 9", "Damage 14, less 5"],
])("against %j, throws of %j read “%s”", (foe, totals, verdict, detail) => {
  const made = play({ ...oru, dx: 12 }, "strike", { foe, situation: PLAIN }, ...totals);
  expect([made.verdict, made.detail]).toEqual([verdict, detail]);
});

test.each([
  [2, "2 hits taken"],
  [5, "Reeling"],
  [8, "Knocked down"],
  [11, "Unconscious"],
  [12, "Dead"],
])("%i hits read “%s”", (damage, verdict) => {
  const args = { damage, from: "direct", missile: false };
  expect(play(newWarrior("hoplite"), "takeHits", args).verdict).toBe(verdict);
});

test("the pinned chance is that of the whole attack", () => {
  for (const defends of [false, true])
    for (const modifier of [-20, -6, 0, 3, 20]) {
      const plan = planAttack(oru, {}, { ...PLAIN, defends, modifier }, rules);
      expect(hitChance(plan)).toBeCloseTo(attackOdds(plan).hit, 12);
    }
});

test.each([
  ["Stand up", armed("club", { posture: "fallen" })],
  ["Stand up", armed("club", { posture: "prone" })],
  ["Kneel", armed("persian-bow", { st: 16 })],
  ["Ready club", addWeapon(armed("battleaxe"), "club")],
  ["Pick up club", { ...oru, weapons: [{ id: "club", ready: false, broken: false, lost: "dropped" }] }],
  ["Bare hands", { ...oru, weapons: [{ id: "club", ready: true, broken: true }] }],
])("“%s” leaves him able to attack", (label, warrior) => {
  const remedy = remedyFor(warrior, rules);
  expect(remedy.label).toBe(label);
  const after = nextTurn(play(warrior, remedy.name, remedy.args).after);
  expect(objection(after, {}, { ...PLAIN, kind: attackKinds(after, rules)[0] }, rules)).toBeUndefined();
  expect(remedyFor(after, rules)).toBeUndefined();
});

test("a light crossbow takes one turn of reloading between shots", () => {
  const shot = { situation: { ...PLAIN, kind: "shot" }, newTurn: true };
  const { after } = play(armed("light-crossbow"), "strike", shot, 15);
  expect(() => play(after, "strike", shot, 15)).toThrow("loaded again");
  expect(play(play(after, "reload", { newTurn: true }).after, "strike", shot, 15).verdict).toBe("Miss");
});

test("custom armour is set aside for other armour or another people, and is never held twice", () => {
  const linen = { name: "linen", stops: 2, dx: -1, ma: 9 };
  const worn = wearing(oru, linen);
  expect(outfit(worn, "hoplite", rules).spareArmor).toEqual(linen);
  const off = wearing(wearing(worn, "plate"), "leather");
  expect(off.spareArmor).toEqual(linen);
  expect(wearing(off, linen)).toStrictEqual(worn);
});
