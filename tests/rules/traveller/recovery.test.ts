import { expect, test } from "vitest";
import { drive } from "../../../src/rules/procedure";
import { secretShadow, travellerMember } from "../../../src/rules/traveller/campaign";
import { takeWound } from "../../../src/rules/traveller/character/damage";
import {
  closeFight,
  enterFacility,
  outlookOf,
  seeMedic,
} from "../../../src/rules/traveller/character/recovery";
import { healAll } from "../../../src/rules/traveller/character/wounds";
import { passHours } from "../../../src/rules/traveller/path/clock";
import { newPsion, psionSchema } from "../../../src/rules/traveller/schema";
import { linkTo, merge, newSecret } from "../../../src/rules/traveller/secret";
import { actOnWhole } from "../../../src/rules/traveller/secretAct";

const run = (procedure) => drive(procedure, ({ dice }) => 2 * dice);
const hurt = (strength, dexterity = 0, endurance = 0) => ({
  ...newPsion(),
  wounds: { strength, dexterity, endurance },
  bloodied: true,
});
const wait = (psion, hours) => psionSchema.parse(run(passHours(psion, hours)).after);
const wounds = (psion) => Object.values(psion.wounds);
const admitted = run(enterFacility(hurt(7, 7, 3))).after;

test.each([
  [hurt(4, 3, 1), 1, [2, 2, 1], "Heals in 2 days and 23 hours, or with a medic."],
  [hurt(7, 2), 71, [4, 1, 0], "Heals in 1 hour, or with a medic."],
  [hurt(7, 2), 72, [0, 0, 0], undefined],
  [hurt(7, 7, 3), 2, [7, 7, 3], "Wakes in 1 hour. Heals only in a facility."],
  [hurt(7, 7, 3), 3, [6, 6, 3], "Heals only in a facility."],
  [hurt(7, 7, 3), 300, [6, 6, 3], "Heals only in a facility."],
  [admitted, 239, [6, 6, 3], "Leaves the facility in 1 hour."],
  [admitted, 240, [0, 0, 0], undefined],
  [hurt(7, 7, 7), 100, [7, 7, 7], undefined],
  [{ ...hurt(4), unplaced: [2] }, 100, [4, 0, 0], undefined],
])("wounds heal alike in one step and hour by hour (%#)", (psion, hours, left, outlook) => {
  const once = wait(psion, hours);
  expect([wounds(once), outlookOf(once)]).toEqual([left, outlook]);
  expect(Array(hours).fill(1).reduce(wait, psion)).toEqual(once);
});

test("she comes halfway back once, and wakes with at least 1", () => {
  const { after } = closeFight(hurt(6));
  expect([after, closeFight(after).after, wait(after, 5)].map(wounds)).toEqual(Array(3).fill([3, 0, 0]));
  const frail = { ...hurt(1), characteristics: { ...after.characteristics, strength: 1 } };
  expect(closeFight(frail)).toMatchObject({ verdict: "Comes round", after: { wounds: { strength: 0 } } });
});

test("a new wound starts the rest again, and being whole forgets that wounds were serious", () => {
  const struck = (psion) => run(takeWound(psion, { dice: 0, adds: 2 })).after;
  expect(wounds(wait(struck(wait(hurt(4), 70)), 71))).toEqual([2, 0, 0]);
  expect(wounds(wait(struck(healAll(wait(admitted, 5)).after), 72))).toEqual([0, 0, 0]);
});

test("a medic heals all but serious wounds, and a facility takes only those, once", () => {
  expect(wounds(seeMedic(hurt(7, 3)).after)).toEqual([0, 0, 0]);
  for (const psion of [wait(hurt(7, 7), 3), hurt(7, 7, 7)]) expect(() => seeMedic(psion)).toThrow("no wound");
  for (const psion of [hurt(7), admitted]) expect(() => run(enterFacility(psion))).toThrow("no wound");
});

test("a campaign's time heals, and a secret psion heals once, on her plain sheet", () => {
  const day = (psion, hours) => run(travellerMember.receive(psion, { type: "time", hours }));
  expect([day(hurt(4), 72), day(hurt(7), 24), day(hurt(4), 24)].map(({ news }) => news)).toEqual([
    "heals",
    "wakes",
    "heals a little",
  ]);
  const secret = linkTo(newSecret(), "id", hurt(6)).after;
  const plain = day(hurt(6), 24).after;
  const followed = run(secretShadow.follow(secret, plain));
  expect([wounds(merge(followed.after)), followed.news]).toEqual([[3, 0, 0], undefined]);
  const pass = (psion) => run(passHours(psion, 24));
  expect(actOnWhole(secret, hurt(6), pass).plain.made).toEqual(pass(hurt(6)));
});
