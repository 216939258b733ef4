import { expect, test } from "vitest";
import { afterAttack, attack } from "../../../src/rules/melee/attack";
import { addWeapon } from "../../../src/rules/melee/carried";
import { STANDARD_RULES as rules } from "../../../src/rules/melee/editions";
import { newFigure } from "../../../src/rules/melee/kit";
import { MARGIN, marginOf, matchUp } from "../../../src/rules/melee/matchup/sample";
import { enter, nextWeapon, recover } from "../../../src/rules/melee/matchup/tactics";
import { planAttack } from "../../../src/rules/melee/plan";
import { attackKinds, PLAIN, targetOf } from "../../../src/rules/melee/situation";
import { adjDX } from "../../../src/rules/melee/stats";
import { nextTurn } from "../../../src/rules/melee/turn";
import { stateOf, wound } from "../../../src/rules/melee/wounds";
import { rollWith } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";

function finish(one, other) {
  const job = matchUp(one, other, rules);
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}
const man = (scores, ...weapons) => weapons.reduce(addWeapon, { ...newFigure("custom", rules), ...scores });
const near = (value, expected, margin) => expect(Math.abs(value - expected)).toBeLessThan(margin);

test("the margin is within one point", () => expect(MARGIN).toBeLessThanOrEqual(0.01));

// At ST 2 any hit ends it and adjDX is 3 under DX. A trunk is never dropped, so every turn is alike.
test("a duel of single blows comes out as it does on paper", () => {
  const { wins, noWinner, turns } = finish(man({ st: 2, dx: 12 }, "trunk"), man({ st: 2, dx: 13 }, "trunk"));
  const [slow, quick] = [81 / 216, 108 / 216];
  const ends = 1 - (1 - slow) * (1 - quick);
  near(wins[1], quick / ends, MARGIN);
  near(wins[0], ((1 - quick) * slow) / ends, MARGIN);
  near(turns.mean, 1 / ends, 0.02);
  expect([noWinner, turns.half, turns.nineInTen]).toEqual([0, 1, 2]);
});

test("a tie in adjDX favours neither", () => {
  const twin = man({ st: 2, dx: 18 }, "trunk");
  near(finish(twin, twin).wins[0], 0.5, MARGIN);
});

const proof = { name: "wall", stops: 30, dx: 0, ma: 1 };

test("a lone dagger that can do no harm loses when it breaks, a drop costing a turn", () => {
  const { wins, turns } = finish(
    man({ armor: { ...proof, stops: 36 } }, "dagger"),
    man({ armor: proof }, "trunk"),
  );
  expect(wins[0]).toBe(0);
  // 216 strikes to a break and 3 drops among them make 219 turns; the limit cuts off the longest 1%.
  near(wins[1], 0.99, 0.005);
  near(turns.mean, 209, 6);
});

test("nobody wins when neither can finish the other", () => {
  const wall = man({ armor: proof, shield: proof }, "trunk");
  expect(finish(wall, wall)).toEqual({ duels: 10_000, wins: [0, 0], noWinner: 1, turns: undefined });
  expect(finish(man({}), man({})).noWinner).toBe(1);
}, 30_000);

test("a warrior with only a weapon too heavy for him loses at once", () => {
  expect(finish(man({ st: 9 }, "battleaxe"), man({}, "dagger"))).toMatchObject({
    wins: [0, 1],
    turns: { mean: 0 },
  });
});

test("a warrior enters rested, with hand weapons before missiles; an elephant suits its weapon to the foe", () => {
  const [hurt, elephant] = [
    man({ hits: 9, phalanx: true }, "club", "sling", "dagger"),
    newFigure("elephant", rules),
  ];
  const ids = (figure, foe) => enter(figure, foe, rules).weapons.map(({ id }) => id);
  expect(enter(hurt, elephant, rules)).toMatchObject({ hits: 0, phalanx: false });
  expect([ids(hurt, elephant), ids(elephant, hurt), ids(elephant, elephant)]).toEqual([
    ["club", "dagger", "sling"],
    ["trunk"],
    ["tusks"],
  ]);
});

test("a spare bow that is never drawn changes nothing, though it makes each turn's hits be tallied", () => {
  const plain = man({ st: 20, armor: "leather" }, "trunk");
  const withBow = addWeapon(plain, "longbow");
  expect(finish(withBow, withBow)).toEqual(finish(plain, plain));
});

/** One duel with real dice and nothing remembered. */
function play(one, other, die) {
  let pair = [enter(one, other, rules), enter(other, one, rules)];
  const loser = () =>
    pair.findIndex((figure) => stateOf(figure, rules) !== "fighting" || !nextWeapon(figure));
  while (loser() < 0) {
    pair = pair.map(nextTurn);
    const lead = adjDX(pair[0], rules).value - adjDX(pair[1], rules).value || die() - 3.5;
    for (const at of lead > 0 ? [0, 1] : [1, 0])
      while (!pair[at].turn.acted && loser() < 0) {
        const recovered = recover(pair[at], rules);
        if (recovered) {
          pair[at] = recovered;
          continue;
        }
        const situation = { ...PLAIN, kind: attackKinds(pair[at], rules)[0] };
        const plan = planAttack(pair[at], targetOf(pair[1 - at], rules), situation, rules);
        const result = rollWith(attack(plan), die);
        pair[at] = afterAttack(pair[at], plan, result, rules);
        pair[1 - at] = wound(pair[1 - at], result.wounds, rules);
      }
  }
  return loser();
}

test.each([
  ["stone against mail", newFigure("neolithic", rules), newFigure("persian", rules)],
  ["two shots against a crossbow", man({ dx: 15 }, "small-bow"), man({ st: 15, dx: 13 }, "heavy-crossbow")],
])("sampling agrees with duels played die by die: %s", (_, one, other) => {
  const die = seededDie(7);
  const losers = Array.from({ length: 1500 }, () => play(one, other, die));
  near(finish(one, other).wins[0], losers.filter(Boolean).length / losers.length, 0.035);
});

test("a match-up offers its tally so far, with a wider margin", () => {
  const { duels, wins, noWinner } = matchUp(newFigure("hoplite", rules), newFigure("peltast", rules), rules)
    .next()
    .value();
  expect(wins[0] + wins[1] + noWinner).toBeCloseTo(1, 12);
  expect(marginOf(duels)).toBeGreaterThan(MARGIN);
});
