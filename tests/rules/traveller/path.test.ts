import { expect, test } from "vitest";
import { rollWith, scripted } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";
import { answerPrime, formatClock, passTime, primeOffered } from "../../../src/rules/traveller/path/clock";
import {
  askCharity,
  charityThrow,
  payExamination,
  ratingOdds,
  SEARCH,
  search,
  seekBranches,
  takeTest,
  undergoTraining,
} from "../../../src/rules/traveller/path/institute";
import { moveStep, stepOf } from "../../../src/rules/traveller/path/steps";
import { chanceToMake } from "../../../src/rules/traveller/path/throw";
import { branchThrows, parseWorld, readWorld } from "../../../src/rules/traveller/path/world";
import { enlist } from "../../../src/rules/traveller/rebels/generate";
import { serveQuarter } from "../../../src/rules/traveller/rebels/quarter";
import { newPsion, psionSchema } from "../../../src/rules/traveller/schema";
import { burkeTalentChance, train, tryEarlier } from "../../../src/rules/traveller/training";

const psion = (fields) => ({ ...newPsion(), ...fields });

test.each([
  "A788899-C",
  " a788899–c ",
  "A 788899 C",
  "A-788899-C",
  "UWP: A788899C",
  "Regina 1910 A788899-C Ri",
])("%s is a world", (text) => {
  expect(parseWorld(text).value).toBe("A788899-C");
});

test("a bad profile names its fault, and unknown digits stay unknown", () => {
  expect(parseWorld("A78O899-C").error).toContain("no “O”");
  expect(parseWorld("A78899-C").error).toContain("This has 7");
  expect(parseWorld("A".repeat(999)).error).toContain("too long");
  expect(readWorld(parseWorld("X788X99").value)).toEqual({ population: null, law: 9, tech: null });
  expect(() => scripted(seekBranches(psion({ world: "A788999-?" })), [])).toThrow("tech level is unknown");
  expect(branchThrows(psion({ world: "A788999-?", rules: "book3" }))).toHaveLength(1);
});

test("the odds are exact", () => {
  const knight = { characteristics: { ...newPsion().characteristics, social: 9 } };
  expect(chanceToMake(branchThrows(psion({ world: "A788999-C" }))[0])).toBeCloseTo(206 / 216, 9);
  expect(chanceToMake(SEARCH)).toBeCloseTo(10 / 36, 9);
  expect(chanceToMake(charityThrow(psion(knight)))).toBeCloseTo(1 / 36, 9);
  expect(chanceToMake(charityThrow(psion({ ...knight, rules: "book3" })))).toBeCloseTo(6 / 36, 9);
  expect(ratingOdds(psion({ age: 34 }))[0].chance).toBeCloseTo(6 / 36, 9);
  expect(burkeTalentChance()).toBeCloseTo(21 / 36, 9);
});

test("a failed throw stays on its step", () => {
  expect(stepOf(scripted(seekBranches(psion({ world: "A788999-C" })), [1, 2, 2]).after)).toBe("world");
  expect(scripted(search(psion({ step: "search" })), [4, 4]).after.step).toBe("search");
  expect(scripted(askCharity(psion({ step: "examination" })), [4, 5]).after).toMatchObject({
    step: "examination",
    charityRefused: true,
  });
});

test("fees come from credits, and too few are refused unless waived", () => {
  expect(payExamination(psion({ credits: 5000 }), false).after).toMatchObject({ credits: 0, step: "rating" });
  expect(() => payExamination(psion({ credits: 4999 }), false)).toThrow("Too few credits");
  expect(payExamination(psion({ credits: 4999 }), true).after.credits).toBe(4999);
  expect(() => payExamination(psion({ age: 2, credits: 5000 }), false)).toThrow("under 3");
  const { after } = scripted(undergoTraining(psion({ rating: 5, hours: 7, credits: 100_001 }), false), []);
  expect(after).toMatchObject({ credits: 1, trainingBegan: 7, hours: 2887, step: "talents" });
});

test("the step after the test follows age, rules and rating", () => {
  const next = (fields) => scripted(takeTest(psion(fields)), [1, 1]).after.step;
  expect([{ age: 18 }, { age: 19 }, { age: 9, rules: "book3" }, { age: 23 }].map(next)).toEqual([
    "standing",
    "training",
    "training",
    "done",
  ]);
  expect(moveStep(psion({ age: 19, rating: 5, hours: 3 }), 1)).toMatchObject({
    step: "talents",
    trainingBegan: 3,
  });
});

test("Book 3's talents are thrown in the player's order", () => {
  const reordered = tryEarlier(psion({ rules: "book3", rating: 9 }), "clairvoyance");
  expect(scripted(train(reordered), [3, 3, 2, 3, ...Array(8).fill(1)]).after.talents).toEqual({
    clairvoyance: 1,
  });
});

test("short waits add up to a month's throws and a birthday", () => {
  const eve = scripted(
    passTime(psion({ rating: 5, talents: { telepathy: 1 }, hours: 8638 }), 1, "hour"),
    [],
  ).after;
  expect(formatClock(eve.hours)).toBe("Year 1, month 12, day 30, 23:00");
  const { after, log } = scripted(passTime(eve, 1, "hour"), [4, 4]);
  expect(after).toMatchObject({ age: 19, talents: { telepathy: 2 } });
  expect(log.at(-1)).toBe("Experience: telepathy rises from 1 to 2. Rolled telepathy 8 (8+).");
});

test("a long wait logs briefly, and one too long is refused", () => {
  const start = psion({ rating: 15, talents: { telepathy: 1, awareness: 1 } });
  const { after, log } = rollWith(passTime(start, 900, "year"), seededDie(1));
  expect(psionSchema.parse(after)).toMatchObject({ age: 918, talents: { telepathy: 15, awareness: 15 } });
  expect(log.join(" ").length).toBeLessThan(250);
  expect(() => scripted(passTime(after, 99, "year"), [])).toThrow("age stops at 999");
  expect(() => scripted(passTime(after, 0, "day"), [])).toThrow("from 1 to 999");
});

test("ten years on, a ward is offered her best, once", () => {
  const ward = psion({
    rating: 9,
    talents: { telepathy: 2 },
    standing: "ward",
    trainingBegan: 10,
    hours: 86_410,
  });
  expect([ward, { ...ward, hours: 86_409 }, { ...ward, standing: null }].map(primeOffered)).toEqual([
    true,
    false,
    false,
  ]);
  expect(answerPrime(ward, true).after.talents).toEqual({ telepathy: 9 });
  expect(primeOffered(answerPrime(ward, false).after)).toBe(false);
});

test("going back a step charges no fee, and no months, a second time", () => {
  const paid = payExamination(psion({ age: 20, credits: 300_000 }), false).after;
  expect(payExamination(moveStep(paid, -1), false).after).toEqual(paid);
  expect(scripted(askCharity(moveStep(paid, -1)), []).after).toEqual(paid);
  const free = scripted(askCharity(psion({ credits: 5000 })), [6, 6]).after;
  expect(payExamination(moveStep(free, -1), false).after.credits).toBe(5000);
  const trained = scripted(undergoTraining({ ...paid, rating: 8 }, false), []).after;
  expect(trained).toMatchObject({ credits: 195_000, hours: 2880 });
  expect(scripted(undergoTraining(moveStep(trained, -1), false), []).after).toEqual(trained);
});

test("a step that was only skipped can still be paid for", () => {
  const back = (step, fields) => moveStep(moveStep(psion({ step, credits: 100_000, ...fields }), 1), -1);
  expect(payExamination(back("examination"), false).after.credits).toBe(95_000);
  expect(scripted(undergoTraining(back("training", { rating: 8 }), false), []).after.credits).toBe(0);
});

test("a rating typed by 18 leads to student or ward", () => {
  const cases = [
    { age: 16 },
    { age: 18 },
    { age: 19 },
    { age: 16, rules: "book3" },
    { age: 16, standing: "ward" },
  ];
  expect(cases.map((fields) => stepOf(psion({ rating: 8, ...fields })))).toEqual([
    "standing",
    "standing",
    "training",
    "training",
    "training",
  ]);
});

test("time ends a fight and empties a belt, on the clock or in service", () => {
  const fighting = { bloodied: true, belt: { mode: "shield", charge: 20, quiet: true } };
  const calm = { bloodied: false, belt: { mode: "shield", charge: 0, quiet: false } };
  const { after, log } = scripted(passTime(psion(fighting), 1, "month"), []);
  expect(after).toMatchObject(calm);
  expect(log.slice(1)).toEqual(["The belt has shed its charge.", "The next wound is a first wound."]);
  const rebel = rollWith(enlist("Tev", 18), seededDie(1));
  const free = { ...rebel, ...fighting, service: { ...rebel.service, pending: [] } };
  expect(rollWith(serveQuarter(free), seededDie(1)).after).toMatchObject(calm);
});
