import { describe, expect, test } from "vitest";
import { examplePsion } from "../../../src/games/traveller/example";
import { prepare } from "../../../src/rules/action";
import { advance, drive } from "../../../src/rules/procedure";
import { OWNER } from "../../../src/rules/seat";
import { psionActions } from "../../../src/rules/traveller/actions";
import { conditionOf } from "../../../src/rules/traveller/character/condition";
import { heal, healAll, woundState } from "../../../src/rules/traveller/character/wounds";
import { answerPrime, passTime } from "../../../src/rules/traveller/path/clock";
import { enrol, found, payExamination, withBranches } from "../../../src/rules/traveller/path/institute";
import { choiceOf, choose } from "../../../src/rules/traveller/rebels/choices";
import { Draft } from "../../../src/rules/traveller/rebels/draft";
import { die } from "../../../src/rules/traveller/rebels/fortune";
import { enlist } from "../../../src/rules/traveller/rebels/generate";
import { takeBackDeath } from "../../../src/rules/traveller/rebels/quarter";
import { addDevice } from "../../../src/rules/traveller/uses/devices";
import { perform } from "../../../src/rules/traveller/uses/perform";
import { stop } from "../../../src/rules/traveller/uses/running";

const run = (procedure) => drive(procedure, ({ dice }) => (dice === 1 ? 1 : 4 * dice));
const { service } = choose(advance(enlist("Tev", 18), [7, 7, 9, 9, 7, 7]).result, "Support").after;
const talents = { awareness: 5, telepathy: 9 };
const well = addDevice({ ...examplePsion(), world: "A788999-C", service, talents });
const using = (power, psion = well) => run(perform(psion, { power })).after;
const hurt = (strength, dexterity = 0, endurance = 0) => ({
  ...well,
  wounds: { strength, dexterity, endurance },
});
function killedInService(psion = well) {
  const draft = new Draft(psion);
  die(draft, "Rest", "Killed in action.");
  return draft.report().after;
}
const knockedOut = stop(using("mind-control"), 1, "died").after;

const ARGS = {
  throw: { target: 8, skill: "", weapon: "", modifier: 0 },
  wound: { dice: 0, adds: 1, first: false },
  beltRound: { energy: 0 },
  passTime: { count: 1, unit: "hour" },
  train: { waived: true },
  takeDrug: { kind: "booster", pay: false },
  deviceFound: { id: 1, lawless: true },
  usePower: { use: { power: "read-thoughts" }, overruled: false },
};
const CORRECTIONS = ["rollUpp", "rollRating", "rollTalents"];
const DONE_TO_HER = ["beltRound", "passTime", "deviceFound"];

function openActions(psion, refusal) {
  return Object.keys(psionActions).filter((name) => {
    try {
      return run(prepare(psionActions, psion, OWNER, name, ARGS[name] ?? {}).start());
    } catch (error) {
      expect(error.message, name).toMatch(refusal);
      return false;
    }
  });
}

test.each([well, hurt(2)])("one who is well or wounded can do every act (%#)", (psion) => {
  expect(openActions(psion, /no death|no wound that/)).toEqual(
    Object.keys(psionActions).filter((name) => name !== "takeBackDeath" && name !== "enterFacility"),
  );
});

describe.each([
  ["in a trance", "under Burke", using("suspended-animation"), ["wound"]],
  ["in a trance", "under Book 3", using("suspended-animation", { ...well, rules: "book3" }), ["wound"]],
  ["unconscious", "from wounds", hurt(6), ["wound"]],
  ["unconscious", "from her victim's death", knockedOut, ["wound"]],
  ["seriously wounded", "with two at 0", hurt(6, 9), ["wound", "enterFacility"]],
  ["dead", "from wounds", hurt(6, 9, 8), []],
  ["dead", "in service", killedInService(), ["takeBackDeath"]],
  ["dead", "in service, with no wounds", { ...killedInService(), wounds: well.wounds }, ["takeBackDeath"]],
])("one who is %s %s", (condition, _, psion, more) => {
  test("is open only to corrections, and to what is done to her", () => {
    expect(conditionOf(psion)).toBe(condition);
    expect(
      openActions(psion, new RegExp(`is ${condition}|no death|no wound that|already at 0`)).sort(),
    ).toEqual([...CORRECTIONS, ...DONE_TO_HER, ...more].sort());
  });

  test("takes no step at the Institute", () => {
    for (const act of [
      () => withBranches(psion, 1),
      () => found(psion),
      () => payExamination(psion, true),
      () => enrol(psion, "ward"),
      () => answerPrime(psion, true),
    ])
      expect(act).toThrow(`is ${condition}`);
  });

  test("gains no level if dead or in a trance, and ages only if alive", () => {
    const { after } = run(passTime(psion, 1, "year"));
    expect(after.talents).toEqual(/dead|trance/.test(condition) ? talents : { awareness: 11, telepathy: 11 });
    expect(after.age).toBe(condition === "dead" ? 26 : 27);
  });

  test("uses a power when the table overrules, unless she is dead", () => {
    const overrule = () => run(perform(psion, { power: "read-thoughts" }, true)).log.join(" ");
    if (condition === "dead") expect(overrule).toThrow("is dead");
    else expect(overrule()).toContain(`The table overrules: The psion is ${condition}`);
  });
});

test("no healing undoes a death in service, which stops his powers and can be taken back", () => {
  const dead = killedInService(using("read-thoughts"));
  expect(dead.running).toEqual([]);
  expect(() => healAll(dead)).toThrow("Take the death back");
  expect(() => heal(dead, "strength", 1)).toThrow("Take the death back");
  expect(conditionOf(run(takeBackDeath(dead)).after)).toBe("well");
});

test("healing says when it takes a death back, and does not wake a telepath", () => {
  expect(healAll(hurt(6, 9, 8))).toMatchObject({ verdict: "Death taken back" });
  expect(heal(hurt(6, 9, 8), "strength", 1).log).toContain("The death is taken back.");
  expect(healAll({ ...knockedOut, wounds: hurt(2).wounds }).verdict).toBe("Still unconscious");
  expect([knockedOut, using("suspended-animation")].map(woundState)).toEqual(["unconscious", "unconscious"]);
});

test("a rebel dead of wounds is offered no choice", () => {
  const choosing = { service: { ...service, pending: [{ ask: "any" }] } };
  expect([well, hurt(6, 9, 8)].map((psion) => Boolean(choiceOf({ ...psion, ...choosing })))).toEqual([
    true,
    false,
  ]);
});

test("one who dies as an enhancement ends loses her other powers", () => {
  const strong = using("read-thoughts", using("enhance-strength"));
  const dying = { ...strong, wounds: hurt(6, 9, 8).wounds };
  for (const { after } of [stop(dying, 1), run(passTime(dying, 1, "hour"))])
    expect([conditionOf(after), after.running]).toEqual(["dead", []]);
});
