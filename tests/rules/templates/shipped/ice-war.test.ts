import { expect, test } from "vitest";
import { playExample, playNew } from "../../../support/shipped";

const side = (name) => playNew("ice-war", { side: name, budget: 100 });
const buy = (war, what, more = {}) => war.press("buy", [], { what, ...more });

test.each([
  ["US", "Sub transport", 3, 2],
  ["US", "Attack sub", 2, 6],
  ["US", "Amphibious commandos", 2, 2],
  ["US", "Armoured personnel carrier", 2, 4],
  ["ESA", "Armoured personnel carrier", 2, 6],
  ["ESA", "Missile sub", 2, 2],
  ["ESA", "Attack sub", 1.5, 6],
])("the %s buys a %s for %d, and at most %d", (name, unit, cost, most) => {
  const war = side(name);
  buy(war, unit);
  expect(war.value("spent")).toBe(cost);
  buy(war, unit, { many: most - 1 });
  expect(war.value("spent")).toBe(cost * most);
  expect(() => buy(war, unit)).toThrow(`may have ${most}.`);
});

test("each side is offered only its own units, and may not type the other's", () => {
  const war = side("ESA");
  expect(() => buy(war, "Orbital platform")).toThrow("may have 0");
  const row = war.add("forces", { unit: "Sub transport" });
  expect(war.value("breach", row)).toContain("the ESA may have 0");
  expect(war.field("unit").options).toContain("Command sled");
  expect(war.field("unit").options).not.toContain("Jamsat");
});

test("the game's own units, missiles and three platforms cost what is typed, within the budget", () => {
  const war = side("US");
  buy(war, "Hovertank", { many: 2, each: 4 });
  buy(war, "Standard missile", { each: 1 });
  buy(war, "Neutron missile", { each: 1 });
  buy(war, "Orbital platform", { many: 3, each: 5 });
  expect(war.value("spent")).toBe(25);
  expect(() => buy(war, "Orbital platform", { each: 5 })).toThrow("may have 3");
  expect(() => buy(war, "Hovertank", { each: 76 })).toThrow("1 over the budget");
  expect(war.set({ budget: 20 }).value("over")).toBe("5 over the budget.");
});

test("a US reinforcement costs half, but for assault troops, who come no other way", () => {
  const war = side("US");
  buy(war, "Sub transport", { later: true });
  expect(war.value("spent")).toBe(1.5);
  expect(() => buy(war, "Space assault troops")).toThrow("only as reinforcements");
  buy(war, "Space assault troops", { many: 2, later: true });
  expect(war.values("spent", "profile")).toEqual([5.5, "Strength 6, move 1"]);
  expect(() => buy(war, "Space assault troops", { later: true })).toThrow("may have 2");
});

test("the US has one Jamsat, of 2 or more and from the start, and names its cost", () => {
  const war = side("US");
  expect(() => war.press("announce")).toThrow("no Jamsat");
  expect(() => buy(war, "Jamsat", { each: 1 })).toThrow("costs 2 or more");
  expect(() => buy(war, "Jamsat", { each: 4, later: true })).toThrow("never a reinforcement");
  expect(JSON.stringify(war.says("buy", [], { what: "Jamsat", each: 4 }))).not.toMatch(/Jamsat|4/);
  expect(() => buy(war, "Jamsat", { each: 2 })).toThrow("may have 1");
  expect(war.press("announce").verdict).toBe("Jamsat: 4");
});

test("jamming must beat the one command sled, whose cost is not told", () => {
  const war = side("ESA");
  expect(() => buy(war, "Command sled", { each: 0.5 })).toThrow("costs 1 or more");
  buy(war, "Command sled", { each: 3 });
  expect(() => buy(war, "Command sled", { each: 1 })).toThrow("may have 1");
  expect([2, 3, 4].map((named) => war.says("answer", [], { named }))).toEqual([
    "Not jammed | By a Jamsat of 2",
    "Not jammed | By a Jamsat of 3",
    "Jammed | By a Jamsat of 4",
  ]);
});

test("attack subs with nothing left to hunt survive, and surfacing takes 1–3", () => {
  const war = playNew("ice-war", { usSubs: 6, transports: 2, esaSubs: 1, missileSubs: 2 });
  expect(war.says("fight")).toBe("Each side loses 3 | Subs left: US 5, ESA 0");
  expect([3, 4].map((die) => war.press("surface", [die]).verdict)).toEqual(["Surfaces", "Stays under"]);
});

test("plots are the ESA's, freeze in secret, and lapse as turn 7 begins", () => {
  expect(side("US").field("plots")).toBeUndefined();
  const war = playExample("ice-war").set({ turn: 6 });
  war.act("freeze", { field: "plots", at: 5 }).next();
  expect(() => war.set({ turn1: "0101" }, war.field("turn1").row)).toThrow("frozen");
  expect(war.seen("plots")).toEqual(["Secret"]);
  expect(war.field("lapsed")).toBeUndefined();
  expect(war.says("next")).toBe("Turn 7: plots lapse | Ice again: 0412");
  expect(war.values("lapsed", "water")).toEqual(["The plots have lapsed.", "None"]);
});
