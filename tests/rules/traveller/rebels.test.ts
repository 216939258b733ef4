import { expect, test } from "vitest";
import { advance, rollWith, scripted } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";
import { choiceOf, choose } from "../../../src/rules/traveller/rebels/choices";
import { enlist, generate, pick } from "../../../src/rules/traveller/rebels/generate";
import { goUnderground, serveQuarter, takeBackDeath } from "../../../src/rules/traveller/rebels/quarter";
import { RANKS } from "../../../src/rules/traveller/rebels/tables";
import { psionSchema } from "../../../src/rules/traveller/schema";

function run(procedure, totals) {
  const progress = advance(procedure, totals);
  expect(progress.request).toBeUndefined();
  return psionSchema.parse(progress.result.after ?? progress.result);
}
const recruit = (intelligence = 12) => run(enlist("Tev", 18), [7, 7, 9, intelligence, 7, 7]);
function rebel(service = {}, sheet = {}) {
  const joined = choose(recruit(), "Field Command").after;
  return { ...joined, ...sheet, service: { ...joined.service, trained: true, ...service } };
}
const serve = (totals, psion = rebel()) => run(serveQuarter(psion), totals);
const story = (psion) =>
  psion.service.history
    .slice(1)
    .map(([, text]) => text)
    .join(" | ");
const skilled = { skills: [{ name: "Medical", level: 2 }] };

test("characteristics are thrown until a branch fits, and no one joins under 12", () => {
  expect(run(enlist("", 12), [7, 7, 8, 7, 7, 7, 7, 7, 8, 8, 7, 7]).career).toBe("Rebel (Support)");
  expect(choiceOf(recruit(11)).options).toEqual(["Field Command", "Support"]);
  expect(() => serve([], recruit())).toThrow("choice");
  expect(() => choose(recruit(11), "Operations")).toThrow("not on offer");
  expect(() => run(enlist("", 11), [])).toThrow("at least 12");
});

// In Field Command, 5 is Training, 4 Internal Security, 7 Espionage and 12 Special.
test.each(
  [
    [[1, 5], "Training. Gun Combat-1. Gun Combat-2. Pay Cr300.", { trained: false }],
    [[5, 4, 8, 5, 2], "Training. Promoted to Recruit First Class. Blade-1. Pay Cr600."],
    [[5, 4, 7, 4], "Training. Pay Cr300."],
    [[5, 4, 4], "Training. Pay Cr3,000.", { rank: 10, branch: "Operations" }],
    [[2, 4, 8, 1], "Rest. +1 Strength. Pay Cr300."],
    [
      [7, 6, 5, 6, 5, 6, 2],
      "Espionage. (Stand-in skill throw, 6+.) Martial Arts-1. (Stand-in for a lost skill.) Pay Cr300.",
    ],
    [[5, 3, 3, 5, 2, 2], "Training. Detected, but unopposed. Pay Cr300."],
    [[5, 3, 3, 4], "Training. Detected, but unopposed. Killed in action."],
    [[5, 3, 3, 4, 2, 2], "Training. Detected, but unopposed. Pay Cr300.", {}, skilled],
    [
      [5, 3, 4, 2, 5, 2, 2],
      "Training. Detected, and paid a bribe of Cr2,000. Pay Cr300.",
      {},
      { credits: 2000 },
    ],
    [
      [5, 3, 5, 2, 5, 2, 2, 9],
      "Training. Detected, and could not pay a bribe of Cr2,000. Pay Cr300. | Underground for 9 months.",
    ],
    [
      [5, 3, 9, 5, 2, 2, 3],
      "Training. Compromised again. Pay Cr300. | Underground for 3 months.",
      { compromised: true },
    ],
    [
      [5, 3, 6, 5, 2, 2, 3],
      "Training. Compromised, with no other branch to go to. Pay Cr1,800. | Underground for 3 months.",
      { rank: 6, branch: "Operations" },
    ],
    [
      [5, 3, 10, 5, 2, 2, 3],
      "Training. Detected, and forced to flee. Pay Cr300. | Underground for 3 months.",
    ],
    [[5, 3, 11, 8, 5, 5, 2, 2], "Training. Escaped an assassin. Pay Cr300."],
    [[5, 3, 12, 8, 6], "Training. Killed by an assassin."],
    [[5, 4, 8, 2], "Training. Promoted to Commander. Posted to Operations. Pay Cr1,800.", { rank: 5 }],
    [
      [5, 4, 8, 2, 4],
      "Training. Promoted to Commander. Must lie low before returning to Operations. Pay Cr1,800. | Underground for 4 months.",
      { rank: 5, forcedOutOf: "Operations" },
    ],
    [[12, 1, 4], "Guard duty. It went badly. Pay Cr300."],
    [[12, 2], "Recruitment. Recruiting-1. Pay Cr300."],
    [[12, 4, 5], "Government liaison. Promoted to Recruit First Class. +1 Social Standing. Pay Cr600."],
    [[12, 5, 1], "Specialist training. Medical-2. Pay Cr300."],
    [[12, 5, 1], "Specialist training. Nothing new in Medical. Pay Cr300.", {}, skilled],
    [[12, 6, 5], "Strike force. Killed in action."],
    [[12, 6, 5], "Strike force. Promoted to Recruit First Class. Pay Cr600.", { strikes: 1 }],
  ].map(([totals, text, service, sheet]) => ({ totals, text, service, sheet })),
)("$totals: $text", ({ totals, text, service, sheet }) => {
  expect(story(serve(totals, rebel(service, sheet)))).toBe(text);
});

test("a bribe comes out of his credits", () => {
  expect(serve([5, 3, 4, 2, 5, 2, 2], rebel({}, { credits: 2500 })).credits).toBe(800);
});

test("the compromised change branch, and cannot cross-train back", () => {
  const caught = serve([5, 3, 6, 5, 2, 2]);
  expect(choiceOf(caught).options).toEqual(["Operations", "Support"]);
  const taught = choose(serve([12, 3], choose(caught, "Support").after), "Gun Combat").after;
  expect(choiceOf(taught).options).toEqual(["Operations", "Stay"]);
  expect(choose(taught, "Operations").after.career).toBe("Rebel (Operations)");
  expect(choose(taught, "Stay").after.service).toMatchObject({ branch: "Support", pending: [] });
});

test("special assignments leave their skills to be chosen", () => {
  expect(choiceOf(serve([12, 1, 5])).options).toEqual(expect.arrayContaining(["Poisons", "Leadership"]));
  const { options } = choiceOf(serve([12, 4, 4]));
  expect([options.includes("Poisons"), options.includes("Leadership")]).toEqual([true, false]);
  const struck = choose(choose(serve([12, 6, 6]), "Blade").after, "Blade").after;
  expect(struck).toMatchObject({
    skills: [{ name: "Blade", level: 2 }],
    service: { strikes: 1, pending: [] },
  });
});

test("a death stops service until it is taken back, and the quarter then goes on", () => {
  const dead = serve([5, 3, 10, 2]);
  expect(dead.wounds).toEqual({ strength: 7, dexterity: 7, endurance: 9 });
  expect(() => serve([], dead)).toThrow("dead");
  expect(run(takeBackDeath(dead), [8, 2, 9])).toMatchObject({
    age: 19,
    credits: 600,
    wounds: { strength: 0 },
    service: { underground: true, months: 12 },
  });
  expect(run(takeBackDeath(serve([12, 6, 2])), []).service.pending).toHaveLength(2);
});

test("underground is unpaid, and service can follow it", () => {
  const hidden = run(goUnderground(rebel({ months: 36 })), [12]);
  expect(hidden).toMatchObject({ age: 19, terms: 1, credits: 0 });
  expect(serve([5, 4, 2, 2], hidden).service.underground).toBe(false);
});

test("a pick throws again rather than favour the first options", () => {
  expect(scripted(pick(["a", "b", "c", "d"], ""), [5, 6, 4])).toBe("d");
});

test("500 generated rebels are valid and finished", () => {
  for (let seed = 0; seed < 500; seed++) {
    const spare = seed % 2 === 0;
    const made = rollWith(generate({ name: "", age: 12, years: 1 + (seed % 40), spare }), seededDie(seed));
    const { service } = psionSchema.parse(made);
    expect(made.name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
    expect(made.age).toBe(12 + Math.floor(service.months / 12));
    expect([made.rank, made.career]).toEqual([RANKS[service.rank - 1], `Rebel (${service.branch})`]);
    expect(made.skills.length).toBeGreaterThan(0);
    expect(service.death ? !spare : service.underground && !service.pending.length).toBe(true);
    expect(service.rank < 6 || service.branch === "Operations").toBe(true);
  }
});
