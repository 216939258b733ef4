import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ARMOR_IDS, SHIELD_IDS } from "../../../src/rules/melee/armor";
import { attack, attackOdds } from "../../../src/rules/melee/attack";
import { addWeapon, pickUp, setShield } from "../../../src/rules/melee/carried";
import { STANDARD_RULES as rules } from "../../../src/rules/melee/editions";
import { fall } from "../../../src/rules/melee/elephant";
import { award, buyPoint } from "../../../src/rules/melee/experience";
import { newFigure } from "../../../src/rules/melee/kit";
import { objection } from "../../../src/rules/melee/objection";
import { planAttack } from "../../../src/rules/melee/plan";
import { playAttack } from "../../../src/rules/melee/play";
import { joinPair, rearPikes } from "../../../src/rules/melee/reach";
import { figureSchema } from "../../../src/rules/melee/schema";
import { attackKinds, describedTarget, PLAIN, targetOf } from "../../../src/rules/melee/situation";
import { adjDX, hitsStopped } from "../../../src/rules/melee/stats";
import { canBeForcedBack, nextTurn, rest, setGuard, takeDamage } from "../../../src/rules/melee/turn";
import { WEAPON_IDS } from "../../../src/rules/melee/weapons";
import { wound } from "../../../src/rules/melee/wounds";
import { outcomes } from "../../../src/rules/odds";
import { rollWith, scripted } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";

const hoplite = newFigure("hoplite", rules, "Kleon");
const elephant = newFigure("elephant", rules);
const armed = (weapon, more = {}) => addWeapon({ ...newFigure("custom", rules), st: 15, ...more }, weapon);
const shot = { kind: "shot" };
const plan = (figure, now = {}, target = {}) => planAttack(figure, target, { ...PLAIN, ...now }, rules);
const whyNot = (figure, now = {}, target = {}) => objection(figure, target, { ...PLAIN, ...now }, rules);
const play = (figure, now, dice, target = {}) =>
  scripted(playAttack(figure, target, { ...PLAIN, ...now }, rules), dice);
const MISS = [5, 5, 6];

describe("mistakes that are easy to make", () => {
  test("four dice end with the turn, and a dodge does not hinder a strike", () => {
    const dice = (foe) => plan(hoplite, {}, targetOf(foe, rules)).dice;
    const defending = setGuard(hoplite, "defend", rules);
    expect([defending, nextTurn(defending), setGuard(hoplite, "dodge", rules)].map(dice)).toEqual([4, 3, 3]);
  });

  test.each(["slung", "dropped"])("a %s shield neither protects nor costs DX", (state) => {
    const bare = setShield(hoplite, state);
    expect(takeDamage(bare, 5, "front", rules).after.hits).toBe(2);
    expect(plan(hoplite, {}, targetOf(bare, rules)).stops.value).toBe(3);
    expect(adjDX(bare, rules).value).toBe(8);
  });

  test("a body underfoot hinders the one who stands on it", () => {
    const onBody = { ...hoplite, onBody: true };
    expect(plan(onBody).needed.value).toBe(5);
    expect(plan(hoplite, {}, targetOf(onBody, rules)).needed.value).toBe(7);
  });

  test("a throw keeps its facing bonus", () => {
    expect(plan(armed("javelin"), { kind: "throw", hexes: 3, facing: "rear" }).needed.value).toBe(13);
  });

  test("a bow cannot defend, unless the table overrules it", () => {
    expect(() => setGuard(armed("longbow"), "defend", rules)).toThrow("cannot defend");
    expect(setGuard(armed("longbow"), "defend", rules, true).guard).toBe("defend");
  });

  test("only a strike that goes unanswered forces a retreat", () => {
    const struck = wound(hoplite, 2, rules, true);
    const answered = play(struck, {}, [2, 2, 2, 3], describedTarget("none", "none", rules)).after;
    const figures = [struck, wound(hoplite, 2, rules, false), answered];
    expect(figures.map((figure) => canBeForcedBack(figure, rules))).toEqual([true, false, false]);
  });

  test("damage to unknown armour does not count as hits dealt", () => {
    const { after, result } = play(wound(hoplite, 2, rules, true), {}, [2, 2, 2, 3]);
    expect([result.damage, after.turn.dealt, canBeForcedBack(after, rules)]).toEqual([5, false, true]);
  });

  test("an elephant stands until 16 hits, and then throws its crew", () => {
    expect(wound(elephant, 15, rules).posture).toBe("standing");
    const [driver] = figureSchema.parse(wound(elephant, 16, rules)).crew;
    expect(driver.mount).toBe("falling");
    expect(scripted(fall({ ...driver, armor: "plate" }, rules), [3, 3, 3, 6]).after).toMatchObject({
      hits: 3,
      mount: "none",
      posture: "fallen",
    });
  });
});

test("an attack reads as sentences, with the damage before and after armour", () => {
  expect(play(hoplite, {}, [1, 1, 2, 3], describedTarget("leather", "small-shield", rules)).log).toEqual([
    "Kleon struck with the hoplite pike: rolled 4 on 3d, needing 7, a hit.",
    "Rolled 3 on 1d+2, doubled for the roll: 10 damage, less 3 (leather 2, small shield +1), so 7 got through.",
  ]);
});

test("reeling ends with his next action, and one more hit does not bring it back", () => {
  const reeling = wound(hoplite, 5, rules);
  expect(wound(play(reeling, {}, MISS).after, 1, rules).reeling).toBe(false);
  expect([nextTurn(reeling).reeling, nextTurn(nextTurn(reeling)).reeling]).toEqual([true, false]);
});

test("a thrown weapon is gone until it is picked up", () => {
  const thrown = nextTurn(play(armed("javelin"), { kind: "throw" }, MISS).after);
  expect(whyNot(thrown)).toBe("No weapon is ready.");
  expect(whyNot(pickUp(thrown, { at: 0, id: "javelin" }))).toBeUndefined();
  expect(rest(thrown)).toEqual(armed("javelin"));
});

test("a crossbow reloads, and a quick archer shoots twice", () => {
  const spent = nextTurn(play(armed("light-crossbow"), shot, MISS).after);
  expect(whyNot(spent, shot)).toContain("1 turn");
  expect(whyNot(nextTurn(spent), shot)).toBeUndefined();
  const once = play(armed("small-bow", { dx: 15 }), shot, MISS).after;
  expect(whyNot(play(once, shot, MISS).after, shot)).toContain("already acted");
});

test("some attacks cannot reach", () => {
  const rider = targetOf(elephant.crew[0], rules);
  expect(whyNot(armed("blowpipe"), { ...shot, megahexes: 4 })).toContain("3 megahexes");
  expect(whyNot(armed("mace"), {}, rider)).toContain("Only shots");
  expect(whyNot(hoplite, {}, rider)).toBeUndefined();
  expect(whyNot(armed("trample"))).toContain("fallen");
});

test("hand to hand uses a dagger or bare hands", () => {
  expect(plan(armed("dagger", { grappling: true }))).toMatchObject({
    needed: { value: 16 },
    damage: { adds: 2 },
  });
  expect([14, 15, 16].map((st) => plan(armed("mace", { grappling: true }), {}, { st }).damage.adds)).toEqual([
    -2, -3, -4,
  ]);
});

test("rear ranks count as far as their pikes reach", () => {
  const deep = (people) => rearPikes({ ...newFigure(people, rules), phalanx: true, ranksBehind: 7 }, rules);
  expect([deep("hoplite"), deep("macedonian")]).toEqual([2, 4]);
});

test("the Assyrian pair shelter from shots behind one shield", () => {
  const [pikeman, archer] = ["pikeman", "archer"].map((role) =>
    joinPair(newFigure("assyrian-light", rules), role),
  );
  const needed = (foe) => plan(armed("longbow"), shot, targetOf(foe, rules)).needed.value;
  expect([pikeman, archer].map(needed)).toEqual([8, 10]);
  expect([
    adjDX(pikeman, rules).value,
    adjDX(archer, rules).value,
    hitsStopped(archer, rules, "front").value,
  ]).toEqual([11, 12, 1]);
});

test("experience buys eight points at most", () => {
  const rich = award(hoplite, 150).after;
  expect(buyPoint(rich, "dx").after).toMatchObject({ dx: 13, experience: 50, bought: 1 });
  expect(() => buyPoint({ ...rich, bought: 8 }, "st")).toThrow("all 8");
});

test("odds sum to 1 and agree with seeded play", () => {
  const PLAYS = 2000;
  const setups = fc.record({
    weapon: fc.constantFrom(...WEAPON_IDS, "stone-spear", "stone-dagger"),
    armor: fc.constantFrom(...ARMOR_IDS),
    shield: fc.constantFrom(...SHIELD_IDS),
    edition: fc.constantFrom("classic", "legacy"),
    charge: fc.constantFrom("none", "standing"),
    dx: fc.integer({ min: 3, max: 20 }),
    defends: fc.boolean(),
    seed: fc.integer(),
  });
  const agrees = ({ weapon, armor, shield, edition, dx, seed, ...now }) => {
    const by = { ...rules, edition };
    const figure = armed(weapon, { dx });
    const args = [
      figure,
      describedTarget(armor, shield, by),
      { ...PLAIN, ...now, kind: attackKinds(figure, by)[0] },
      by,
    ];
    const planned = planAttack(...args);
    expect(outcomes(() => attack(planned)).reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
    const die = seededDie(seed);
    const played = Array.from({ length: PLAYS }, () => rollWith(playAttack(...args, true), die).result);
    const odds = attackOdds(planned);
    for (const [key, chance] of [
      ["hit", odds.hit],
      ["wounds", odds.wound],
      ["breaks", odds.break],
    ]) {
      const share = played.filter((result) => result[key]).length / PLAYS;
      expect(Math.abs(share - chance)).toBeLessThanOrEqual(4.5 * Math.sqrt((chance * (1 - chance)) / PLAYS));
    }
  };
  fc.assert(fc.property(setups, agrees), { seed: 1978, numRuns: 20 });
});

test("only the rear-rank pikes that reach the striker's hex hinder him", () => {
  const foe = targetOf({ ...hoplite, phalanx: true, ranksBehind: 2 }, rules);
  const needed = (grip) => plan({ ...hoplite, ...grip }, {}, foe).needed.value;
  expect([0, 1, 2].map((extension) => needed({ extension }))).toEqual([5, 6, 7]);
  expect(needed({ extension: 2, chokeUp: 2 })).toBe(3);
});
