import { expect, test } from "vitest";
import { rollWith, scripted } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";
import { parseDamage, placeWound, takeWound } from "../../../src/rules/traveller/character/damage";
import { burdenOf, loadKg } from "../../../src/rules/traveller/character/load";
import { parseItem, parsePayment, transact } from "../../../src/rules/traveller/character/possessions";
import { learn, parseSkill } from "../../../src/rules/traveller/character/skills";
import { makeThrow, throwChance } from "../../../src/rules/traveller/character/throw";
import { currentOf, heal, standing, woundState } from "../../../src/rules/traveller/character/wounds";
import { weaponsCarried, wearBelt } from "../../../src/rules/traveller/character/zentag";
import { newPsion, psionSchema } from "../../../src/rules/traveller/schema";
import { formatUpp, parseUpp, titleOf } from "../../../src/rules/traveller/upp";

const make = (parts = {}) => ({ ...newPsion(), ...parts });
const wounds = (strength, dexterity, endurance) => ({ strength, dexterity, endurance });
const hit = (psion, damage, faces) => scripted(takeWound(psion, parseDamage(damage).value), faces).after;

test("a UPP shows A and never 10, and B to F are titles", () => {
  expect(formatUpp({ ...newPsion().characteristics, strength: 10, social: 18 })).toBe("A7777J");
  expect([..."ABCDEFG"].map((digit) => titleOf(parseUpp(`77777${digit}`).value))).toEqual([
    undefined,
    "Knight",
    "Baron",
    "Marquis",
    "Count",
    "Duke",
    undefined,
  ]);
});

test.each([
  [0, 0, 0, "well"],
  [6, 6, 6, "wounded"],
  [7, 0, 0, "unconscious"],
  [0, 6, 7, "unconscious"],
  [7, 7, 0, "seriously wounded"],
  [7, 6, 7, "seriously wounded"],
  [0, 7, 7, "seriously wounded"],
  [7, 7, 7, "dead"],
])("777 less %i, %i and %i is %s", (strength, dexterity, endurance, state) => {
  expect(woundState(make({ wounds: wounds(strength, dexterity, endurance) }))).toBe(state);
});

test("the first wound falls whole at random, and the rest spills where the player says", () => {
  const first = hit(make(), "3d", [4, 4, 2, 3]);
  expect(first).toMatchObject({ wounds: wounds(0, 7, 0), unplaced: [3], bloodied: true });
  expect(() => placeWound(first, "dexterity")).toThrow("already at 0");
  expect(placeWound(first, "endurance").after).toMatchObject({ wounds: wounds(0, 7, 3), unplaced: [] });
});

test.each([
  ["2d", [5, 2], [5, 2]],
  ["2d+3", [5, 2], [5, 2, 3]],
  ["2d−3", [1, 6], [4]],
  ["1d-3", [2], []],
  [" 9 ", [], [9]],
])("a later wound of %s waits die by die", (damage, faces, unplaced) => {
  expect(hit(make({ bloodied: true }), damage, faces).unplaced).toEqual(unplaced);
});

test("no point of damage is lost or made up, however it is placed", () => {
  const die = seededDie(5);
  for (let run = 0; run < 200; run++) {
    const points = die() * die();
    let { after } = rollWith(takeWound(make({ bloodied: run % 2 === 0 }), { dice: 0, adds: points }), die);
    while (after.unplaced.length)
      after = placeWound(after, standing(after)[die() % standing(after).length]).after;
    const { strength, dexterity, endurance } = psionSchema.parse(after).wounds;
    expect(strength + dexterity + endurance).toBe(Math.min(21, points));
  }
});

test("death ends a mind control", () => {
  const running = [{ id: 1, power: "mind-control", name: "Mind control", holds: 9 }];
  expect(hit(make({ running }), "20", [1]).running).toEqual(running);
  expect(hit(make({ running }), "21", [1])).toMatchObject({ running: [], wounds: wounds(7, 7, 7) });
});

test("healing stops at the unwounded value", () => {
  const { after, log } = heal(make({ wounds: wounds(7, 0, 0), bloodied: true }), "strength", 20);
  expect(after).toMatchObject({ wounds: wounds(0, 0, 0), bloodied: false });
  expect(log).toEqual(["Strength heals 7 points, to 7.", "Now well."]);
});

test.each([
  [7, 7],
  [7.001, 6],
  [14, 6],
  [14.5, 5],
  [21, 5],
])("a load of %f kg leaves Dexterity %i", (kg, left) => {
  const laden = make({ gear: [{ name: "Pack", kg }] });
  expect(currentOf(laden, "dexterity").value).toBe(left);
  expect(currentOf(laden, "education").value).toBe(7);
  expect(burdenOf(laden).tooHeavy).toBe(false);
});

test("a load knocks no one out", () => {
  expect(woundState(make({ gear: [{ name: "Pack", kg: 20 }], wounds: wounds(6, 6, 6) }))).toBe("wounded");
});

test.each([
  ["Rifle 4 kg", "Rifle", 4],
  ["Rope (10 LB)", "Rope", 4.536],
  ["Dagger – 250g", "Dagger", 0.25],
  ["Tent, 2,5 kg", "Tent", 2.5],
  ["Air/raft 4,000 kg", "Air/raft", 4000],
  ["Model 1", "Model 1", 0],
])("gear typed as %s", (text, name, kg) => expect(parseItem(text).value).toEqual({ name, kg }));

test("bad gear, skills and sums are refused with the cause", () => {
  expect(parseItem("4 kg").error).toContain("Name the item");
  expect(parseItem("Ship 2000000 kg").error).toContain("Too heavy");
  expect(parseSkill("Pilot-16").error).toContain("0 to 15");
  expect(() => transact(make({ credits: 5 }), -parsePayment("Cr1,000").value)).toThrow(
    "Cr1,000 is more than the Cr5",
  );
});

test("a skill typed again gains a level", () => {
  const pilot = learn(make(), parseSkill("Jack-o-T–2").value).after;
  expect(learn(pilot, parseSkill("jack-o-t").value).after.skills).toEqual([{ name: "Jack-o-T", level: 3 }]);
});

test("a throw adds the skill, the weapon and the modifier, with exact odds", () => {
  const fencer = make({
    skills: [{ name: "Blade", level: 1 }],
    gear: [
      { name: "alloy cutlass", kg: 1 },
      { name: "Alloy flask", kg: 1 },
    ],
  });
  expect(weaponsCarried(fencer)).toEqual(["alloy cutlass"]);
  const attempt = { target: 8, skill: "Blade", weapon: "alloy cutlass", modifier: -2 };
  expect(throwChance(fencer, attempt)).toBeCloseTo(26 / 36, 12);
  expect(scripted(makeThrow(fencer, attempt), [3, 3]).log).toEqual([
    "Success: 8 against 8+ (rolled 6, Blade +1, alloy cutlass +3, modifier −2).",
  ]);
});

test("an imploding belt is lost and wounds its wearer", () => {
  const belted = make({ belt: { mode: "shield", charge: 30, quiet: false } });
  expect(loadKg(belted)).toBe(2);
  expect(scripted(wearBelt(belted, 2), [1, 1, 1, 1, 6]).after).toMatchObject({
    belt: null,
    wounds: wounds(0, 0, 6),
  });
  expect(() => scripted(wearBelt({ ...belted, belt: { ...belted.belt, mode: "float" } }, 2), [])).toThrow(
    "only while it shields",
  );
});
