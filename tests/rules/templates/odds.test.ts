import { expect, test } from "vitest";
import { oddsOf } from "../../../src/rules/templates/odds";
import { button, GO, list, number, roll, say, set, sheetOf, times } from "./support";

const odds = (steps, ...fields) => oddsOf(sheetOf([number("n", 2), ...fields, button(steps)]), GO);
const exact = (...pairs) => ({
  sampled: false,
  outcomes: pairs.map(([verdict, chance]) => ({ verdict, chance: expect.closeTo(chance, 12) })),
});

test("verdicts have exact odds, the likeliest first", () => {
  const steps = [
    roll("a", { sides: 20, plus: "n" }),
    roll("b", { sides: 20 }),
    say("Lose", "a <= b"),
    say("Win"),
  ];
  expect(odds(steps)).toEqual(exact(["Win", 229 / 400], ["Lose", 171 / 400]));
});

test("a button that says nothing gives its totals in order", () => {
  expect(odds([roll("a", { dice: 2, sides: 2, plus: 7 })])).toEqual({
    ...exact(["a 9", 0.25], ["a 10", 0.5], ["a 11", 0.25]),
    spread: { least: 9, most: 11, mean: 10 },
  });
  expect(odds([roll("a", { sides: 1000 })])).toEqual({
    ...exact(...times(1000, (at) => [`a ${(at + 1).toLocaleString("en")}`, 0.001])),
    spread: { least: 1, most: 1000, mean: 500.5 },
  });
});

test("a pool of counted dice is exact", () => {
  const steps = [roll("a", { dice: 20, sides: 10, counting: 10 }), say("None", "a = 0"), say("Some")];
  expect(odds(steps)).toEqual(exact(["Some", 1 - 0.9 ** 20], ["None", 0.9 ** 20]));
});

test("a refusal after a throw is an outcome, and before one is the answer", () => {
  const refuse = { do: "refuse", reason: "Jammed" };
  expect(odds([roll("a"), set("n", "a"), { ...refuse, when: "n > 4" }, say("Fired")])).toEqual(
    exact(["Fired", 2 / 3], ["Jammed", 1 / 3]),
  );
  expect(odds([refuse, roll("a")])).toEqual({ refusal: "Jammed" });
});

test.each([
  [[roll("a", { dice: 100, sides: 1000 }), say("High", "a > 50050"), say("Low")]],
  [[...times(12, (at) => roll(`r${at}`, { sides: 20 })), say("High", "r11 > 10"), say("Low")]],
])("too many outcomes are sampled, the same each time: %#", (steps) => {
  const found = odds(steps);
  expect(found.sampled).toBe(true);
  expect(found.outcomes.map(({ chance }) => chance)).toEqual([
    expect.closeTo(0.5, 1),
    expect.closeTo(0.5, 1),
  ]);
  expect(odds(steps)).toEqual(found);
});

test("a button that is too much work to sample claims no odds", () => {
  const rows = list(
    "r",
    [],
    times(300, () => ({})),
  );
  expect(odds([roll("a"), set("n", "sum(r, count(r)) + a")], rows)).toEqual({ sampled: true, outcomes: [] });
});
