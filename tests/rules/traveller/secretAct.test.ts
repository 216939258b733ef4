import { expect, test } from "vitest";
import { drive, rollWith } from "../../../src/rules/procedure";
import { Refusal, report, withDice } from "../../../src/rules/report";
import { seededDie } from "../../../src/rules/seeded";
import { placeWound, takeWound } from "../../../src/rules/traveller/character/damage";
import { addGear, countGear, dropGear, transact } from "../../../src/rules/traveller/character/possessions";
import { learn } from "../../../src/rules/traveller/character/skills";
import { makeThrow } from "../../../src/rules/traveller/character/throw";
import { endFight, heal, healAll, PHYSICAL } from "../../../src/rules/traveller/character/wounds";
import { putOnBelt, removeBelt, setBeltMode, wearBelt } from "../../../src/rules/traveller/character/zentag";
import { passTime } from "../../../src/rules/traveller/path/clock";
import { payExamination, undergoTraining } from "../../../src/rules/traveller/path/institute";
import { newPsion } from "../../../src/rules/traveller/schema";
import { linkTo, merge, newSecret, secretSchema, withPlain } from "../../../src/rules/traveller/secret";
import { actOnPlain, actOnWhole } from "../../../src/rules/traveller/secretAct";
import { takeDrug } from "../../../src/rules/traveller/uses/drugs";
import { perform } from "../../../src/rules/traveller/uses/perform";
import { stop } from "../../../src/rules/traveller/uses/running";

const plain = { ...newPsion(), name: "Mara", credits: 150_000, gear: [{ name: "Rope", kg: 1 }] };
const gifted = { ...plain, rating: 11, talents: { telepathy: 9, awareness: 9 } };
const secret = withPlain(linkTo(newSecret(), "id", gifted).after, plain);
const run = (procedure) => drive(procedure, ({ dice }) => 4 * dice);
const hurt = (strength, dexterity = 0) => ({ wounds: { strength, dexterity, endurance: 0 }, bloodied: true });
const shielded = { belt: { mode: "shield", charge: 9, quiet: true } };
const hit =
  (dice, adds, ...faces) =>
  (psion) => {
    const thrown = [];
    const made = drive(takeWound(psion, { dice, adds }), (request) => {
      const total = faces[thrown.length];
      thrown.push({ ...request, total, faces: [total] });
      return total;
    });
    return withDice(made, thrown);
  };

test.each([
  ["Spend credits", {}, (psion) => transact(psion, -40)],
  ["Earn credits", {}, (psion) => transact(psion, 40)],
  ["Add gear", {}, (psion) => addGear(psion, "Rope", 1)],
  ["Add gear", {}, (psion) => addGear(psion, "Flare", 1, { count: 3, price: 20 })],
  ["Count gear", {}, (psion) => countGear(psion, 0, "Rope", -1)],
  ["Let time pass", {}, (psion) => run(passTime(psion, 3, "week"))],
  ["Remove gear", {}, (psion) => dropGear(psion, "Rope", 1)],
  ["Learn a skill", {}, (psion) => learn(psion, { name: "Pilot" })],
  ["Take a wound", {}, hit(0, 9, 4)],
  ["Take a wound", hurt(1), hit(0, 5)],
  ["Take a wound", hurt(1), hit(3, 0, 2, 6, 1)],
  ["Take a wound", hurt(1), hit(1, 8, 2)],
  ["Take a wound", hurt(7, 7), hit(0, 7)],
  ["Place a wound", { ...hurt(1), unplaced: [8, 2] }, (psion) => placeWound(psion, "dexterity")],
  ["Heal", hurt(7, 2), (psion) => heal(psion, "strength", 3)],
  ["Heal all", hurt(7, 2), healAll],
  ["End the fight", hurt(2), endFight],
  ["Put on a shield belt", {}, putOnBelt],
  ["Remove the belt", shielded, removeBelt],
  ["Set the belt", shielded, (psion) => setBeltMode(psion, "float")],
  ["Shield belt", shielded, (psion) => run(wearBelt(psion, 5))],
  ["Shield belt", shielded, (psion) => run(wearBelt(psion, 0))],
  ["Let time pass", {}, (psion) => run(passTime(psion, 5, "hour"))],
  ["Let time pass", {}, (psion) => run(passTime(psion, 2, "year"))],
  ["Let time pass", { ...shielded, ...hurt(2) }, (psion) => run(passTime(psion, 1, "day"))],
  ["Heal", hurt(10), (psion) => heal(psion, "strength", 3)],
  ["Change age", {}, (psion) => report({ ...psion, age: 30 }, "Change age")],
])("“%s” reaches her plain sheet exactly as if done there (%#)", (label, state, act) => {
  const before = { ...plain, ...state };
  const halves = actOnWhole(secret, before, act);
  expect(halves.plain).toEqual({ label, made: act(before) });
  expect(halves.secret.after.seen).toEqual(act(before).after);
});

test("a psionic act is told as the plain acts with the same effect", () => {
  const told = (act, before = plain, from = secret) => {
    const { label, made } = actOnWhole(from, before, act).plain;
    return [label, ...made.log];
  };
  expect(told((psion) => run(takeDrug(psion, "booster", true)))).toEqual([
    "Spend credits",
    "Spent Cr1,000: Cr149,000 in hand.",
  ]);
  expect(
    told((psion) => run(perform(psion, { power: "regenerate", points: 3 })), { ...plain, ...hurt(2, 4) }),
  ).toEqual(["Heal", "Strength heals 2 points, to 7.", "Dexterity heals 1 point, to 4."]);
  expect(told((psion) => run(undergoTraining(psion, false)))).toEqual([
    "Let time pass",
    "Spent Cr100,000: Cr50,000 in hand.",
    "4 months pass. Year 1, month 5, day 1, 00:00.",
  ]);
  const controlling = actOnWhole(secret, plain, (psion) => run(perform(psion, { power: "mind-control" })))
    .secret.after;
  expect(told((psion) => stop(psion, 1, "telepath"), plain, controlling)).toEqual([
    "Take a wound",
    ...hit(0, 21)({ ...plain, bloodied: true }).log,
  ]);
});

test.each([
  (psion) => run(takeDrug(psion, "booster")),
  (psion) => run(perform(psion, { power: "read-thoughts" })),
  (psion) => run(makeThrow(psion, { target: 8, skill: "", weapon: "", modifier: 0 })),
  (psion) => ({ ...psion, rating: 3 }),
])("an act that changes nothing visible leaves her plain sheet alone (%#)", (act) => {
  const halves = actOnWhole(secret, plain, act);
  expect(halves.plain).toBeUndefined();
  expect(merge(halves.secret.after)).toEqual(act(gifted).after ?? act(gifted));
});

test("wounds that only an enhanced characteristic can hold stay off her plain sheet", () => {
  const strong = actOnWhole(secret, plain, (psion) =>
    run(perform(psion, { power: "enhance-strength", points: 4 })),
  );
  const struck = actOnWhole(strong.secret.after, plain, hit(0, 9, 1));
  expect(struck.plain.made).toEqual(hit(0, 7, 2)(plain));
  const [hidden, shown] = [struck.secret.after, struck.plain.made.after];
  expect(merge(hidden).wounds.strength).toBe(9);

  const healed = actOnWhole(hidden, shown, (psion) => heal(psion, "strength", 2));
  expect(healed.plain).toBeUndefined();
  expect(merge(healed.secret.after).wounds.strength).toBe(7);
  expect(merge(hidden, healAll(shown).after).wounds.strength).toBe(0);
});

test("an act starts from her plain sheet as it is now, or from the copy if the sheet is gone", () => {
  const spend = (psion) => transact(psion, -100);
  expect(actOnWhole(secret, { ...plain, credits: 150 }, spend).plain.made.after.credits).toBe(50);
  expect(() => actOnWhole(secret, { ...plain, credits: 50 }, spend)).toThrow("more than the Cr50");
  const alone = actOnWhole(secret, undefined, spend);
  expect(alone.plain).toBeUndefined();
  expect(alone.secret.after.seen.credits).toBe(149_900);
});

test("psionics on her plain sheet are left alone", () => {
  const own = { ...plain, rating: 5, talents: { telepathy: 1 } };
  const { made } = actOnWhole(secret, own, (psion) => run(passTime(psion, 1, "month"))).plain;
  expect(made).toEqual({
    after: { ...own, hours: 720 },
    log: ["1 month passes. Year 1, month 2, day 1, 00:00."],
    verdict: "1 month passes",
    detail: "Year 1, month 2, day 1, 00:00",
  });
});

test("a change that no plain act makes is refused, unless it is made on the plain sheet alone", () => {
  const promote = (psion) => report({ ...psion, rank: "Major" }, `Rating ${psion.rating}`);
  expect(() => actOnWhole(secret, plain, promote)).toThrow("on her own sheet");
  const halves = actOnPlain(secret, plain, "Promote", promote);
  expect(halves.plain).toEqual({
    label: "Promote",
    made: { after: { ...plain, rank: "Major" }, log: ["Rating null"] },
  });
  expect(merge(halves.secret.after)).toEqual({ ...gifted, rank: "Major" });
});

function unlessRefused(act) {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

test("in random play the halves add up to the whole character, and the plain one shows no psionics", () => {
  const die = seededDie(11);
  const part = () => PHYSICAL[die() % 3];
  const acts = [
    (psion) => rollWith(takeWound(psion, { dice: die() % 4, adds: die() - 2 }), die),
    (psion) => rollWith(takeWound({ ...psion, bloodied: false }, { dice: 2, adds: 0 }), die),
    (psion) => placeWound(psion, part()),
    (psion) => placeWound(psion, part()),
    (psion) => heal(psion, part(), die()),
    healAll,
    (psion) => rollWith(perform(psion, { power: "enhance-strength", points: die() }), die),
    (psion) => rollWith(perform(psion, { power: "enhance-endurance", points: die() }), die),
    (psion) => rollWith(perform(psion, { power: "regenerate", points: die() }), die),
    (psion) => rollWith(passTime(psion, die(), "hour"), die),
    (psion) => report({ ...psion, belt: { mode: "shield", charge: 0, quiet: false } }),
    (psion) => rollWith(wearBelt(psion, 6 * die()), die),
  ];
  let [hidden, shown] = [secret, plain];
  let passedOn = 0;
  for (let turn = 0; turn < 1000; turn++) {
    const whole = merge(hidden, shown);
    const act = acts[(6 * die() + die()) % acts.length];
    if (act === acts[10] && whole.belt) continue;
    const made = unlessRefused(() => act(whole));
    if (!made) continue;
    const halves = actOnWhole(hidden, shown, () => made);
    hidden = secretSchema.parse(halves.secret.after);
    shown = halves.plain?.made.after ?? shown;
    if (halves.plain) passedOn++;
    expect({ ...merge(hidden, shown), bloodied: null }).toEqual({ ...made.after, bloodied: null });
    expect(Math.max(...Object.values(shown.wounds))).toBeLessThanOrEqual(7);
    expect(JSON.stringify({ ...halves.plain?.made, after: null })).not.toMatch(
      /power|enhanc|regenerat|wears off/i,
    );
  }
  expect(passedOn).toBeGreaterThan(150);
});

test("her plain sheet shows the examination's fee as spent, and no sign that it was settled", () => {
  const untested = linkTo(newSecret(), "id", plain).after;
  const halves = actOnWhole(untested, plain, (psion) => payExamination(psion, false));
  expect(halves.plain).toStrictEqual({ label: "Spend credits", made: transact(plain, -5000) });
  expect(halves.secret.after.psionics.examinationSettled).toBe(true);
  const own = { ...plain, examinationSettled: true };
  expect(actOnWhole(untested, own, (psion) => payExamination(psion, false)).plain.made).toStrictEqual(
    transact(own, -5000),
  );
});

test("a death on her plain sheet stops her secret powers", () => {
  const reading = actOnWhole(secret, plain, (psion) => run(perform(psion, { power: "read-thoughts" }))).secret
    .after;
  expect(merge(reading).running).toHaveLength(1);
  expect(merge(reading, hit(0, 21, 1)(plain).after).running).toEqual([]);
});
