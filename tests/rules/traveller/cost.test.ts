import { expect, test } from "vitest";
import { explain } from "../../../src/rules/derived";
import { nameOfUse, quote } from "../../../src/rules/traveller/cost";
import { RANGES } from "../../../src/rules/traveller/ranges";
import { reachOf } from "../../../src/rules/traveller/reach";
import { newPsion } from "../../../src/rules/traveller/schema";

const psion = (talents, fields) => ({ ...newPsion(), rating: 11, talents, ...fields });

test.each([
  ["stun", "4 6 8 10 12 14 - - - -"],
  ["read-thoughts", "2 3 4 5 5 5 6 6 7 8"],
  ["sense", "1 2 2 3 3 4 4 4 5 5"],
  ["lift", "1 2 3 5 10 - - - - -"],
  ["teleport-clothed", "1 2 3 3 3 3 4 4 5 5"],
  ["suspended-animation", "3 3 3 3 3 3 3 3 3 3"],
])("%s pays its own talent's cost at each range", (power, costs) => {
  const row = RANGES.map((range) => quote(psion({}), { power, range, kg: 1 }).cost?.value ?? "-");
  expect(row.join(" ")).toBe(costs);
});

test("a cost carries its terms and the points left", () => {
  const { cost, left, allowed } = quote(psion({ telekinesis: 6 }), { power: "lift", kg: 11, metres: 30 }, 1);
  expect(explain(cost)).toBe("Lift 11 kg (level 6) 6, medium range (50 m) +2");
  expect({ left, allowed }).toEqual({ left: 2, allowed: true });
});

test.each([
  [
    { power: "kill", range: "short" },
    ["It needs mind-blast 9, and the level is 6.", "It needs 12 points, with only 11 free."],
  ],
  [{ power: "sense" }, ["It needs clairvoyance 2, and the talent is not learned."]],
  [{ power: "stun", range: "regional" }, ["Mind-blast reaches no farther than 5 km."]],
  [{ power: "telempathy", metres: 50_000_001 }, ["Telepathy reaches no farther than 50,000 km."]],
  [{ power: "lift", kg: 50_001 }, ["No level of telekinesis lifts that much."]],
  [{ power: "assault" }, ["These rules have no assault."]],
])("%j says why not", (use, whyNot) => {
  expect(quote(psion({ "mind-blast": 6 }), use)).toMatchObject({ allowed: false, whyNot });
});

test("lost weights are named, and none is invented", () => {
  const [{ learned, ahead, lost }] = reachOf(psion({ telekinesis: 7 }));
  expect(learned.map(({ use }) => use.kg)).toEqual([1, 5, 10, 75]);
  expect(ahead[0]).toEqual({ use: { power: "lift", kg: 500 }, level: 9 });
  expect(lost).toEqual([4, 5, 7]);
});

test("Book 3 has its own weights and its own last telepathic power", () => {
  const [lifts, telepathy] = reachOf(psion({ telekinesis: 5, telepathy: 9 }, { rules: "book3" }));
  expect(lifts.learned.map(({ use }) => nameOfUse(use))).toEqual([
    "Lift 1 g",
    "Lift 10 g",
    "Lift 100 g",
    "Lift 1 kg",
  ]);
  expect(lifts.lost).toEqual([]);
  expect(telepathy.learned.at(-1).use.power).toBe("probe");
  expect(telepathy.ahead).toEqual([{ use: { power: "assault" }, level: 10 }]);
});
