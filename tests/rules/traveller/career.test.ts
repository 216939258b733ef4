import { describe, expect, test } from "vitest";
import { perform } from "../../../src/rules/action";
import { rollWith, scripted } from "../../../src/rules/procedure";
import { OWNER } from "../../../src/rules/seat";
import { seededDie } from "../../../src/rules/seeded";
import { careerActions } from "../../../src/rules/traveller/career/actions";
import { amend, gainBenefit } from "../../../src/rules/traveller/career/gains";
import { CAREER_DOUBTFUL } from "../../../src/rules/traveller/career/house";
import {
  ageingThrows,
  cashRollsLeft,
  musterCells,
  serviceIn,
  tablesOpen,
  termThrows,
  testOf,
} from "../../../src/rules/traveller/career/prospects";
import { pickSkill, rollSkill } from "../../../src/rules/traveller/career/rolls";
import { SERVICES } from "../../../src/rules/traveller/career/schema";
import {
  beginCareer,
  enlist,
  settleUpp,
  takeBackCareerDeath,
  throwStep,
} from "../../../src/rules/traveller/career/steps";
import { PICKS, serviceOf } from "../../../src/rules/traveller/career/tables";
import { nextStep, rollCareer, rollVeteran } from "../../../src/rules/traveller/career/whole";
import { isDead } from "../../../src/rules/traveller/character/condition";
import { healAll } from "../../../src/rules/traveller/character/wounds";
import { weaponsOf } from "../../../src/rules/traveller/combat/arms";
import { newPsion, psionSchema } from "../../../src/rules/traveller/schema";
import { formatUpp, parseUpp } from "../../../src/rules/traveller/upp";

const recruit = (upp = "777777") =>
  scripted(settleUpp(beginCareer(newPsion()), parseUpp(upp).value), []).after;
const joined = (service, upp?) => scripted(enlist(recruit(upp), service), [6, 6]).after;

describe("a career", () => {
  test("gives exact odds, with each DM named", () => {
    expect(testOf(recruit("877877"), "marines", "enlist")).toEqual({
      why: "Enlistment",
      needed: 6,
      terms: "9+, +1 for Int 8+, +2 for Str 8+",
      chance: expect.closeTo(26 / 36),
    });
    const needs = (psion) => termThrows(psion).map(({ needed }) => needed);
    expect(needs(joined("army"))).toEqual([3, 4, 5, 7]);
    expect(needs(amend(joined("army"), { drafted: true }))).toEqual([3, 7]);
    expect(needs(joined("scouts"))).toEqual([7, 3]);
  });

  test("ages harder at 50 and at 66", () => {
    const at = (age) =>
      ageingThrows({ ...newPsion(), age })
        .map(({ needed, loss }) => `${needed}/${loss}`)
        .join(" ");
    expect([46, 50, 62, 66].map(at)).toEqual([
      "8/1 7/1 8/1",
      "9/1 8/1 9/1",
      "9/1 8/1 9/1",
      "9/2 9/2 9/2 9/1",
    ]);
  });

  test("leaves him dead until the death is taken back", () => {
    const dead = scripted(throwStep(joined("scouts"), "survival"), [1, 1]).after;
    expect(isDead(dead)).toBe(true);
    expect(() => healAll(dead)).toThrow("Take the death back first");
    expect(() => rollWith(rollCareer(dead), seededDie(1))).toThrow("is dead");
    const { after } = takeBackCareerDeath(dead);
    expect([isDead(after), after.prior.step, after.prior.rolls]).toEqual([false, "skill", 2]);
  });

  test("throws for a second crisis once the first's death is taken back", () => {
    const old = amend({ ...joined("other", "117777"), age: 34, terms: 4 }, { step: "ageing" });
    const aged = scripted(throwStep(old, "ageing"), [1, 1, 1, 1, 6, 6]).after;
    const { after } = takeBackCareerDeath(scripted(throwStep(aged, "crisis"), [3, 4]).after);
    expect([formatUpp(after.characteristics), after.prior.step]).toEqual(["107777", "crisis"]);
  });

  test("refuses what the rules do not allow, and a step that is past", () => {
    const learning = scripted(throwStep(joined("scouts"), "survival"), [6, 6]).after;
    expect(() => recruit("077777")).toThrow("from 1 to F");
    expect(() => beginCareer({ ...newPsion(), terms: 2 })).toThrow("already has a past");
    expect(() => scripted(rollSkill(learning, "education"), [1])).toThrow("Education 8");
    expect(() => pickSkill(scripted(rollSkill(learning, "personal"), [6]).after, "Cutlass")).toThrow(
      "not a gun",
    );
    const again = { name: "careerThrow", args: { step: "survival" }, dice: [] };
    expect(() => perform(careerActions, learning, OWNER, again)).toThrow("moved on");
  });

  test("musters out into gear", () => {
    let psion = amend(joined("merchants"), { step: "muster", rolls: 99 });
    for (const cell of ["low", "free-trader", "low", "free-trader", "aid", "aid"])
      [psion] = gainBenefit(psion, cell);
    expect(psion.gear.map(({ name, count }) => [name, count])).toEqual([
      ["Low passage", 2],
      ["Free trader, 30 years owed", undefined],
      ["Travellers’ Aid Society", undefined],
    ]);
    for (const pick of ["blade", "gun"] as const)
      for (const skill of PICKS[pick]) psion = pickSkill(amend(psion, { pick }), skill).after;
    expect(weaponsOf(psion).map(({ weapon }) => weapon.id)).toEqual([
      ...psion.prior.benefits.slice(5),
      "hands",
    ]);
    expect(musterCells(amend(psion, { rank: 5 })).benefits.at(-1)).toBe("free-trader");
  });

  test.each(Object.entries(CAREER_DOUBTFUL))("heeds the house rule %s", (key, { book, max }) => {
    const played = (combatHouse) => [
      SERVICES.map((id) => serviceOf(id, combatHouse)),
      gainBenefit({ ...joined("navy", "F77777"), combatHouse }, "+1 Str")[1],
    ];
    expect(played({ [key]: book })).toEqual(played(undefined));
    expect(played({ [key]: max })).not.toEqual(played(undefined));
  });

  test("makes a living veteran of just the service and terms asked for", () => {
    for (const service of SERVICES)
      for (let terms = 0; terms < 15; terms++) {
        const veteran = psionSchema.parse(rollWith(rollVeteran(service, terms), seededDie(terms)));
        expect(veteran).toMatchObject({ career: serviceOf(service).name, terms, age: 18 + 4 * terms });
        expect(isDead(veteran)).toBe(false);
      }
  });
});

/** The laws that a career's state breaks. */
function broken(psion) {
  const { prior, terms, age, characteristics, skills } = psion;
  const { ranks } = serviceIn(psion);
  const least = prior.step === "crisis" ? 0 : 1;
  const laws = {
    age: age === 18 + 4 * terms,
    scores: Object.values(characteristics).every((score) => score >= least && score <= 15),
    skills: skills.every(({ level }) => level >= 1 && level <= 15),
    rank: prior.rank <= Math.min(ranks.length, terms + 2) && psion.rank === (ranks[prior.rank - 1] ?? ""),
    draftee: !(prior.drafted && !terms && prior.rank),
    rolls: !["skill", "muster"].includes(prior.step) || prior.rolls > 0,
    cash: prior.cashRolls <= 3,
    staying: prior.step !== "decide" || terms < 7,
    death: isDead(psion) === prior.dead && (!prior.dead || ["survival", "crisis"].includes(prior.step)),
    end: prior.step !== "done" || (terms > 0 && !prior.rolls && !prior.pick),
    pension:
      prior.step !== "done" || psion.notes.includes("Retirement pay") === (terms > 4 && ranks.length > 0),
  };
  return Object.keys(laws).filter((law) => !laws[law]);
}

test("10,000 careers of random choices reach no illegal state", () => {
  const die = seededDie(15);
  const any = (all) => all[(die() * 36 + die() * 6 + die()) % all.length];
  const chooser = {
    service: () => any(SERVICES),
    table: (psion) => any(tablesOpen(psion)),
    pick: (_, kind) => any(PICKS[kind]),
    stay: () => die() > 1,
    cash: (psion) => cashRollsLeft(psion) > 0 && die() > 3,
  };
  const steps = new Set();
  for (let career = 0; career < 10_000; career++) {
    let psion = beginCareer(newPsion());
    while (psion.prior.step !== "done" && !(psion.prior.dead && die() > 3)) {
      psion = (psion.prior.dead ? takeBackCareerDeath(psion) : rollWith(nextStep(psion, chooser), die)).after;
      steps.add(psion.prior.step);
      const laws = broken(psion);
      if (laws.length) throw new Error(`Career ${career} breaks ${laws}: ${JSON.stringify(psion)}`);
      if (career % 100 === 0) psionSchema.parse(psion);
    }
    if (career % 10 === 0) psionSchema.parse(psion);
  }
  expect(steps.size).toBe(11);
}, 60_000);
