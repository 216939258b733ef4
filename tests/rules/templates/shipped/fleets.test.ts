import { expect, test } from "vitest";
import { rollWith } from "../../../../src/rules/procedure";
import { playNew } from "../../../support/shipped";

const fleets = (values) => playNew("fleets", values);

function pass(war, cycles) {
  for (let left = cycles; left > 0; left--) rollWith(war.pressing("next"), () => 2);
  return war;
}

/** Each change in these navies' points to the end of 1945, by date. */
function changesIn(war, ...navies) {
  const changes = Object.fromEntries(navies.map((navy) => [navy, []]));
  while (war.value("year") < 46) {
    const before = war.values(...navies);
    const after = pass(war, 1).values(...navies);
    for (const [at, navy] of navies.entries())
      if (after[at] !== before[at]) changes[navy].push(`${war.value("date")} ${after[at] - before[at]}`);
  }
  return navies.map((navy) => changes[navy].join(", "));
}

test("the navies start, gain and are withdrawn as the article lists", () => {
  const navies = ["allied", "france", "italy", "germany"];
  expect(fleets().values(...navies)).toEqual([10, 3, 2, 0]);
  expect(changesIn(fleets(), ...navies)).toEqual([
    "9/40 1, 13/40 2, 1/41 1, 5/41 2, 12/41 1, 13/41 -2, 1/42 -1, 3/42 1, 5/42 -3, 7/42 2, 8/42 1, 10/42 1, 1/43 1, 8/43 2, 3/44 -4, 11/44 1, 12/44 -3",
    "8/40 1, 1/41 1, 1/43 1, 1/44 1",
    "9/40 2, 6/42 1, 6/44 1",
    "12/39 1",
  ]);
  expect(fleets({ cycle: 13, year: 40 }).says("next")).toBe("Cycle 1/41 | Allies +1 and France +1");
});

test("Vichy keeps the larger half, Italy nothing, and neither gains again", () => {
  const war = fleets();
  war.press("vichy");
  war.press("armistice");
  expect(war.values("france", "italy")).toEqual([2, 0]);
  expect(changesIn(war, "france", "italy")).toEqual(["", ""]);
});

test.each([
  [true, [3], "Taken by the Axis", 3],
  [true, [4], "Scuttled", 0],
  [false, [], "Scuttled", 0],
])("Toulon entered: %s, on %j the fleet is %s", (toulon, dice, verdict, left) => {
  const war = fleets({ french: "Vichy" });
  expect(war.press("occupy", dice, { toulon }).verdict).toBe(verdict);
  expect(war.value("france")).toBe(left);
});

test("a built point arrives six cycles later, and the fronts share what is ready", () => {
  const war = fleets({ south: 4 });
  expect(war.says("build")).toBe("Due 2/40 | Pay 10 replacement points");
  expect(pass(war, 5).values("allied", "west")).toEqual([10, 6]);
  expect(pass(war, 1).values("date", "allied", "west", "wait")).toEqual(["2/40", 11, 7, undefined]);
  expect(() => war.set({ south: 12 })).toThrow("at most 11");
});

test("calls come only in 1942 and 1943, on a 1, for the table's points and cycles", () => {
  fleets({ cycle: 12, year: 41 }).press("next", []);
  fleets({ cycle: 13, year: 43 }).press("next", []);
  expect(fleets({ cycle: 13, year: 41 }).press("next", [2]).verdict).toBe("Cycle 1/42");
  const called = [1, 2, 3, 4, 5, 6].map((die) => {
    const war = fleets({ cycle: 12, year: 43 });
    war.press("next", [1, die, die]);
    return war.values("away", "awayFor").join(" for ");
  });
  expect(called).toEqual(["1 for 2", "1 for 2", "2 for 3", "2 for 4", "3 for 4", "3 for 5"]);
});

test("at most three are away, and return together at the later date; the Cape adds a cycle", () => {
  const war = fleets({ cycle: 1, year: 43, cape: true });
  expect(war.says("next", [1, 3, 6])).toBe("2/43: called away | 2 away for 6 cycles");
  war.press("next", [1, 6, 1]);
  expect(war.values("away", "awayFor", "ready")).toEqual([3, 5, 7]);
  expect(pass(war, 4).value("away")).toBe(3);
  expect(pass(war, 1).value("away")).toBe(0);
});

test("Allied attrition sinks on 10–11, and on 12 disables until the cycles have passed", () => {
  const war = fleets();
  const verdicts = [
    [4, 5],
    [5, 5],
    [5, 6],
  ].map((dice) => war.press("onAllies", dice).verdict);
  expect(verdicts).toEqual(["No effect", "Sunk", "Sunk"]);
  expect(war.says("onAllies", [6, 6, 2])).toBe("Disabled | Allies: a point out for 2 cycles");
  expect(pass(war, 1).values("allied", "ready")).toEqual([8, 7]);
  expect(pass(war, 1).values("allied", "ready")).toEqual([8, 8]);
});

test("Axis attrition takes two attackers and 12, then sinks on 6 or disables for a fresh roll", () => {
  const war = fleets({ germany: 1 });
  expect(() => war.press("onAxis", [], { attackers: 1 })).toThrow("at least 2");
  expect(() => war.press("onAxis", [], { target: "France" })).toThrow("does not hold");
  expect(war.press("onAxis", [6, 5]).verdict).toBe("No effect");
  expect(war.says("onAxis", [6, 6, 6])).toBe("Sunk | Italy loses a point");
  const west = { target: "Germany", by: "One attack in the West", attackers: 5 };
  expect(war.says("onAxis", [6, 6, 5, 6, 3], west)).toBe("Disabled | Germany: a point out for 8 cycles");
  expect(war.values("italy", "germany")).toEqual([1, 1]);
  expect(() => war.press("onAxis", [], west)).toThrow("no point at sea");
  expect([5, 6].map((die) => war.press("flak", [6, die]).verdict)).toEqual(["No effect", "Bomber down"]);
});

test("raiders' sixes add to that cycle's Allied attrition, before 1943", () => {
  const war = fleets({ germany: 2 });
  expect(() => war.press("raid", [], { sent: 3 })).toThrow("too few");
  expect(war.says("raid", [6, 5, 1, 6], { sent: 2 })).toBe("Raiders strike | U-boat roll −2, attrition +2");
  expect(war.press("onAllies", [4, 4]).verdict).toBe("Sunk");
  expect(war.press("onAllies", [6, 5, 1]).verdict).toBe("Disabled");
  expect(pass(war, 1).press("onAllies", [4, 4]).verdict).toBe("No effect");
  expect(() => war.set({ year: 43 }).press("raid")).toThrow("cannot be done now");
});

test("in battle a side inflicts its die, but no more than its strength", () => {
  const war = fleets({ alliedSide: 6, axisSide: 3 });
  expect(war.press("battle", [2, 5]).verdict).toBe("Allies −3, Axis −2");
  expect(war.values("alliedSide", "axisSide")).toEqual([3, 1]);
});

test.each([
  [4, "Full ally"],
  [5, "Not a full ally"],
  [13, "Not a full ally"],
])("Finland's chit %d is drawn once, in secret, and shown later: %s", (chit, finland) => {
  const war = fleets();
  const drawn = war.press("draw", [chit]);
  expect(drawn).toMatchObject({ dice: [], final: true });
  expect(drawn.verdict + drawn.detail).not.toMatch(/\d|ally/);
  expect([war.seen("chit"), war.seen("finland")]).toEqual([["Secret"], []]);
  expect(() => war.press("draw")).toThrow("cannot be done now");
  war.act("reveal", { field: "chit", revealed: true }).next();
  expect([war.seen("chit"), war.seen("finland")]).toEqual([[`${chit}`], [finland]]);
});

test("frostbite comes on 4–6, and lasts 13 cycles", () => {
  expect(fleets().press("winter", [3]).verdict).toBe("No frostbite");
  const war = fleets();
  war.press("winter", [4]);
  expect(pass(war, 12).value("frost")).toBe(1);
  expect(pass(war, 1).value("frost")).toBe(0);
});
