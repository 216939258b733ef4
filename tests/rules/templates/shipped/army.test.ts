import { expect, test } from "vitest";
import { playExample, playNew } from "../../../support/shipped";

function withUnit(values = {}) {
  const army = playNew("army");
  const division = army.add("divisions");
  return { army, division, row: army.add("units", values, division) };
}

test("the clock runs a manoeuvre phase and three of close combat", () => {
  const army = playNew("army");
  expect([1, 2, 3, 4].map(() => army.says("next"))).toEqual([
    "Close combat 1 | Minutes 0–15",
    "Close combat 2 | Minutes 15–30",
    "Close combat 3 | Minutes 30–45",
    "Manoeuvre | Turn 2",
  ]);
});

test.each([
  ["Guard", 1],
  ["Elite", 2],
  ["Regular", 3],
  ["Scum", 4],
])("%s attack on %d stands, unless yellow or red", (grade, stands) => {
  const may = (values) => withUnit({ class: grade, stands, ...values }).army.value("mayAttack");
  expect([{}, { status: "Green" }].map(may)).toEqual([true, true]);
  expect([{ stands: stands - 1 }, { status: "Yellow" }, { status: "Red" }].map(may)).not.toContain(true);
});

test("melee sets the status, which recovers in each phase left alone, as far as green", () => {
  const { army, row } = withUnit({ unit: "8th Line" });
  expect(army.says("melee", [], { row, result: "Red", lost: 1 })).toBe("Red | 8th Line: 3 of 4 stands");
  const after = [1, 2, 3, 4].map(() => army.press("next") && army.value("status"));
  expect(after).toEqual(["Red", "Yellow", "Green", "Green"]);
});

test("only a division in reserve changes sector, and only its fresh units are counted", () => {
  const { army, division, row } = withUnit();
  expect([army.field("sector").fixed, ...army.values("reserves", "breaking")]).toEqual([false, 1, undefined]);
  expect(army.set({ status: "Green" }, row).value("breaking")).toContain("may break");
  expect(army.seen("breaking")).toEqual([]);
  army.set({ status: "Fresh" }, row).set({ order: "Hold" }, division);
  expect([army.field("sector").fixed, army.value("reserves")]).toEqual([true, 0]);
});

test("the example is Santa Anna's army, with the grenadiers in reserve", () => {
  const army = playExample("army");
  expect(army.sheet.values.divisions.map(({ units }) => units.length)).toEqual([3, 2, 4, 3, 1]);
  expect(army.value("reserves")).toBe(1);
  expect(army.seen("unit")).toContain("Tulancingo Cuirassiers");
});
