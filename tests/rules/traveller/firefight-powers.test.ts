import { expect, test } from "vitest";
import { pointsFree } from "../../../src/rules/traveller/cost";
import { amend, fighterOf, stateOf } from "../../../src/rules/traveller/firefight/fighters";
import { planPower } from "../../../src/rules/traveller/firefight/powers";
import { fightOf, person, play } from "./firefights";

const GIFTED = { rating: 15, talents: { "mind-blast": 9, telepathy: 10, teleportation: 7, awareness: 9 } };
const versus = (victim = {}, psion = {}, more = {}) =>
  fightOf([person("Ann", { ...GIFTED, ...psion })], [person("Bo", victim)], more);
const use = (fight, power, more = {}, faces = []) =>
  play(fight, "usePower", { id: 3, target: 4, power, ...more }, faces);
const end = (fight, faces = []) => play(fight, "endRound", {}, faces).after;
const [ann, bo] = [3, 4].map((id) => (fight) => fighterOf(fight, id));

test.each([
  ["stun", [], "stunned"],
  ["injure", [1], "unconscious"],
  ["kill", [], "dead"],
])("%s takes the psion's go and lands at the round's end, through armour and belt", (power, faces, state) => {
  const { after } = use(
    versus({ armor: "combat", belt: { mode: "shield", charge: 0, quiet: false } }),
    power,
  );
  expect(stateOf(bo(after))).toBe("well");
  expect(() => use(after, power)).toThrow("Ann has acted this round.");
  expect(stateOf(bo(end(after, faces)))).toBe(state);
});

test("a blast reads the real shield and the bands, and is silent", () => {
  const fight = versus(
    { artificialShield: true, fighter: { band: 3 } },
    { rating: 10 },
    { surprise: { side: 1, noise: false } },
  );
  const { cost, shield, chance } = planPower(fight, { id: 3, target: 4, power: "stun" });
  expect([cost.value, shield]).toEqual([10, 9]);
  expect(chance).toBeCloseTo(26 / 36);
  expect(use(fight, "stun", {}, [2, 3])).toMatchObject({
    verdict: "The shield holds",
    after: { falling: [] },
  });
  expect(end(use(fight, "stun", {}, [3, 3]).after, [1, 1]).surprise).toBeDefined();
  expect(() => use(fight, "kill")).toThrow("It needs 16 points, with only 10 free.");
  expect(use(fight, "kill", { overruled: true }, [3, 3]).log.join()).toContain("The table overrules");
});

test("Book 3's assault spends its points and deals 2d+6", () => {
  const { after } = use(versus({}, { rules: "book3" }), "assault", {}, [1, 2]);
  expect([pointsFree(ann(after).sheet), after.falling[0].lots]).toEqual([4, [3, 6]]);
});

test("a controlled fighter acts for the telepath's side until the hold ends", () => {
  const held = use(versus(), "mind-control").after;
  expect([bo(end(held)).side, pointsFree(ann(held).sheet)]).toEqual([1, 5]);
  for (const after of [
    play(held, "stopPower", { id: 3, power: 1 }).after,
    play(held, "rejoin", { id: 4 }).after,
    play(held, "endFight").after,
    end(amend(held, 4, { band: 1 })),
    end(amend(held, 4, { sheet: { ...bo(held).sheet, artificialShield: true } })),
    end({ ...held, falling: [{ on: 3, lots: [7] }] }, [1]),
    end({ ...held, falling: [{ on: 3, lots: [], drops: "dead" }] }),
  ])
    expect([bo(after).side, bo(after).turned, ann(after).sheet.running]).toEqual([2, undefined, []]);
  expect(() => use(versus(GIFTED), "mind-control")).toThrow("Only an unshielded mind");
});

test("a victim's death under control leaves the telepath unconscious for 12 hours", () => {
  const after = end({ ...use(versus(), "mind-control").after, falling: [{ on: 4, lots: [30] }] }, [1]);
  expect([stateOf(ann(after)), ann(after).sheet.wakesAt, bo(after).side]).toEqual(["unconscious", 12, 2]);
});

test("a teleport moves her, and an enhancement counts while it runs", () => {
  expect(ann(use(versus(), "teleport-clothed", { band: -9 }).after).band).toBe(-9);
  const strong = use(versus(), "enhance-strength", { points: 3 }).after;
  const spent = play(strong, "stopPower", { id: 3, power: 1 }).after;
  expect([strong, spent].map((fight) => ann(fight).began.strength)).toEqual([10, 7]);
});
