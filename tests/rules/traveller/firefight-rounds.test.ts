import { expect, test } from "vitest";
import { planFor } from "../../../src/rules/traveller/firefight/attacking";
import { amend, fighterOf, stateOf, withoutFighter } from "../../../src/rules/traveller/firefight/fighters";
import { moraleDm } from "../../../src/rules/traveller/firefight/morale";
import { fightOf, person, play } from "./firefights";

const sheetOf = (fight, id) => fighterOf(fight, id).sheet;
const woundsOf = (fight, id) => Object.values(sheetOf(fight, id).wounds);
const states = (fight) => fight.fighters.map(stateOf);
const end = (fight, faces = []) => play(fight, "endRound", {}, faces).after;
const duel = (ours, theirs, more = {}) => fightOf([person("Ann", ours)], [person("Bo", theirs)], more);
const shoot = (fight, faces, more = {}) => play(fight, "attack", { id: 3, target: 4, ...more }, faces).after;
const dmOf = (fight) => planFor(fight, fight.fighters[0], fight.fighters[1], {}).dm.value;
const hits = (...lots) => ({ falling: lots.map((each) => ({ on: 4, lots: each })) });
const belt = (charge = 0) => ({ belt: { mode: "shield", charge, quiet: false } });
const DEAD = { wounds: { strength: 7, dexterity: 7, endurance: 7 } };
const PLAYER = { fighter: { player: true } };

test("a victim still attacks, and his first wound falls whole at the round's end", () => {
  const hit = shoot(duel({ weapon: "rifle" }, { weapon: "rifle" }), [4, 4, 3, 3, 3]);
  const both = play(hit, "attack", { id: 4, target: 3 }, [1, 1]).after;
  expect(woundsOf(both, 4)).toEqual([0, 0, 0]);
  const after = end(both, [3]);
  expect([woundsOf(after, 4), states(after), after.round]).toEqual([[2, 7, 0], ["well", "unconscious"], 2]);
});

test("later wounds land in order, each die where there is most to take it", () => {
  expect(woundsOf(end(duel({}, {}, hits([3], [4, 2, 1])), [1]), 4)).toEqual([3, 4, 3]);
});

test("the round waits while a player places her own", () => {
  const waiting = end(duel({}, PLAYER, hits([3], [4, 2])), [1]);
  expect([waiting.round, sheetOf(waiting, 4).unplaced]).toEqual([1, [4, 2]]);
  expect(() => end(waiting)).toThrow("Place the waiting wounds first.");
  const one = play(waiting, "place", { id: 4, on: "endurance" }).after;
  const done = play(one, "place", { id: 4, on: "endurance" }).after;
  expect([one.round, done.round, woundsOf(done, 4)]).toEqual([1, 2, [3, 0, 6]]);
  expect(end(withoutFighter(waiting, 4)).round).toBe(2);
});

test("a blast's victim wakes after 40 rounds, and one knocked out does too, halfway back", () => {
  const falling = [
    { on: 3, lots: [], drops: "unconscious" },
    { on: 4, lots: [7] },
  ];
  let fight = end(duel({}, {}, { falling }), [1]);
  while (fight.round < 41) fight = end(fight);
  expect(states(fight)).toEqual(["stunned", "unconscious"]);
  const { after, log } = play(fight, "endRound");
  expect([states(after), woundsOf(after, 4)]).toEqual([
    ["well", "wounded"],
    [4, 0, 0],
  ]);
  expect(log).toEqual(expect.arrayContaining(["Ann wakes.", "Bo wakes."]));
});

test("a belt deflects slugs and blows", () => {
  const cost = (weapon) => dmOf(duel({ weapon }, belt())) - dmOf(duel({ weapon }, {}));
  expect(["rifle", "body-pistol", "sword", "laser-rifle"].map(cost)).toEqual([-8, -5, -1, 0]);
});

test("a belt charges, and sheds 3 for two quiet rounds in a row", () => {
  const zap = (fight) => end(shoot(fight, [6, 6, 2, 2, 2, 2]));
  let fight = duel({ weapon: "laser-carbine" }, belt());
  const charges = [zap, end, zap, end, end, end, end].map((round) => {
    fight = round(fight);
    return sheetOf(fight, 4).belt.charge;
  });
  expect([charges, woundsOf(fight, 4)]).toEqual([
    [8, 8, 16, 16, 13, 13, 10],
    [0, 0, 0],
  ]);
});

test("a belt holds 30, and past that implodes for the excess and 4d", () => {
  const zapped = (charge) => shoot(duel({ weapon: "laser-carbine" }, belt(charge)), [6, 6, 1, 1, 1, 1]);
  expect(sheetOf(end(zapped(26)), 4).belt.charge).toBe(30);
  const { after, verdict } = play(zapped(28), "endRound", {}, [1, 1, 1, 1, 6]);
  expect([verdict, sheetOf(after, 4).belt, woundsOf(after, 4)]).toEqual(["A belt implodes", null, [0, 0, 6]]);
});

test("a burst throws twice and once at each neighbour, and a shotgun once at each", () => {
  const crowd = (weapon) =>
    fightOf(
      [person("Ann", { weapon })],
      ["B", "C", "D", "E"].map((name) => person(name)),
    );
  const told = (fight) => [fight.falling.map(({ on }) => on), sheetOf(fight, 3).gear[0].fired];
  const hit = (one, other, dice) => [one, other, ...Array(dice).fill(1)];
  const burst = [...hit(1, 1, 3), ...hit(1, 1, 3), 2, 2, ...hit(2, 3, 3)];
  expect(told(shoot(crowd("auto-rifle"), burst, { neighbors: [5, 6] }))).toEqual([[4, 4, 6], 4]);
  expect(() => shoot(crowd("auto-rifle"), [], { neighbors: [5, 6, 7] })).toThrow("at most 2 neighbours");
  const spread = Array(4)
    .fill(hit(1, 1, 4))
    .flat();
  expect(told(shoot(crowd("shotgun"), spread, { neighbors: [5, 6, 7] }))).toEqual([[4, 5, 6, 7], 1]);
});

test("a parry counts against a blow, and blows past Endurance are weakened", () => {
  const sword = { weapon: "sword" };
  const fight = duel(sword, sword);
  expect(dmOf(duel(sword, { ...sword, skills: [{ name: "Sword", level: 2 }] })) - dmOf(fight)).toBe(-2);
  expect(dmOf(duel(sword, { ...sword, skills: [] })) - dmOf(fight)).toBe(3);
  const spent = end(shoot(amend(fight, 3, { blowsSpent: 6 }), [1, 1]));
  expect([fighterOf(spent, 3).blowsSpent, dmOf(spent) - dmOf(fight)]).toEqual([7, -3]);
});

test("a laser hit wears ablat for later shots", () => {
  const fight = duel(
    { weapon: "laser-carbine", skills: [{ name: "Gun Combat", level: 4 }] },
    { armor: "ablat" },
  );
  expect(dmOf(shoot(fight, [6, 6, 1, 1, 1, 1])) - dmOf(fight)).toBe(1);
});

test("a walker attacks, a runner spends a blow and does not, and an evader is harder to hit", () => {
  const fight = duel({ weapon: "rifle" }, { fighter: { band: 4 } });
  const moved = (by) => play(fight, "move", { ids: [3], to: { by } }).after;
  expect(fighterOf(shoot(moved(1), [1, 1]), 3).round.acted).toBe(true);
  expect(fighterOf(moved(2), 3).blowsSpent).toBe(1);
  expect(() => shoot(moved(2), [])).toThrow("Ann has run.");
  expect(() => moved(3)).toThrow("can move 2 bands");
  expect(dmOf(play(fight, "evade", { ids: [4] }).after) - dmOf(fight)).toBe(-4);
});

test("surprise lasts until a shot, a victim left conscious, or a fall that is noticed", () => {
  const ambush = (weapon) => duel({ weapon }, {}, { surprise: { side: 1, noise: false } });
  expect(() => play(ambush("rifle"), "attack", { id: 4, target: 3 })).toThrow("Bo is surprised.");
  expect(end(shoot(ambush("rifle"), [1, 1])).surprise).toBeUndefined();
  expect(end(shoot(ambush("laser-carbine"), [1, 1])).surprise).toBeDefined();
  expect(end(shoot(ambush("sword"), [6, 6, 1, 1]), [1]).surprise).toBeUndefined();
  const felled = shoot(ambush("sword"), [6, 6, 4, 4]);
  expect(fighterOf(felled, 3).blowsSpent).toBe(0);
  expect(end(felled, [1, 4, 5]).surprise).toBeUndefined();
  const unnoticed = end(felled, [1, 4, 4]);
  expect(end({ ...unnoticed, ...hits([1]) }).surprise).toBeDefined();
});

test("with a quarter down a side throws 7+, or all but its players flee", () => {
  const side = (...others) => fightOf([person("Ann")], [person("Bo", DEAD), ...others]);
  const three = [person("C"), person("D"), person("E", PLAYER)];
  expect(end(side(...three, person("F"))).round).toBe(2);
  expect(states(end(side(...three), [3, 4]))).toEqual(["well", "dead", "well", "well", "well"]);
  expect(states(end(side(...three), [3, 3]))).toEqual(["well", "dead", "fled", "fled", "well"]);
});

test("a side with no foe left does not throw", () => {
  expect(states(end(fightOf([person("Ann", DEAD)], [person("Bo", DEAD), person("C")])))[2]).toBe("well");
});

test("a leader helps morale, and his fall tells for two rounds", () => {
  const skills = ["Leader", "Tactics"].map((name) => ({ name, level: 1 }));
  const fight = fightOf([person("Ann")], [person("Bo", { skills }), person("C", DEAD), person("D")]);
  const dm = (now) => moraleDm(now, now.sides[1]).value;
  const fallen = play({ ...fight, falling: [{ on: 4, lots: [], drops: "dead" }] }, "endRound", {}, [6, 6]);
  expect(fallen.log.at(-1)).toMatch(/Morale, The foe: 8 /);
  expect([fight, fallen.after, end(fallen.after, [6, 6])].map(dm)).toEqual([2, -4, -2]);
});

test("standing idle for the house's minutes of rest restores blows, and an attack starts the count again", () => {
  const tired = amend(duel({ weapon: "rifle" }, {}, { house: { restMinutes: 1 } }), 3, { blowsSpent: 5 });
  const spentAfter = (fight, rounds) =>
    fighterOf(
      Array(rounds)
        .fill()
        .reduce((each) => end(each), fight),
      3,
    ).blowsSpent;
  expect([spentAfter(tired, 3), spentAfter(tired, 4)]).toEqual([5, 0]);
  expect(spentAfter(shoot(end(end(tired)), [1, 1]), 4)).toBe(5);
});
