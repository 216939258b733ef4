import { expect, test } from "vitest";
import { playExample, playNew } from "../../../support/shipped";

const rowOf = (officer, name) => ({
  row: officer.sheet.values.abilities.find(({ ability }) => ability === name).id,
});

test("each ability is rolled on 3d and assigned before the next, and strength gives the hits", () => {
  const officer = playNew("officer");
  expect(officer.press("roll", [6, 5, 3]).verdict).toBe("Rolled 14");
  expect(() => officer.press("roll")).toThrow("Assign the 14");
  expect(officer.says("assign", [], rowOf(officer, "Strength"))).toBe("Strength 14 | Left to roll: 4");
  expect(officer.field("hits")).toMatchObject({ value: 14, max: 14 });
  officer.press("roll", [6, 6, 6]);
  expect(() => officer.press("assign", [], rowOf(officer, "Strength"))).toThrow("cannot be done now");
});

test("a promotion adds 1 to an acquired ability, never an inborn one, up to level 12", () => {
  const officer = playExample("officer").set({ level: 10 });
  const promote = (name) => officer.says("promote", [], rowOf(officer, name));
  for (const name of ["Strength", "Charisma", "Psionic power"])
    expect(() => promote(name)).toThrow("cannot be done now");
  expect(promote("Marksmanship")).toBe("Level 11 | Marksmanship rises to 11");
  expect(promote("Intelligence")).toBe("Level 12 | Intelligence rises to 17");
  expect(() => promote("Intelligence")).toThrow("highest");
});

test("the table adds its own branch and abilities, and experience adds up", () => {
  const officer = playExample("officer").set({ branch: "Medical" });
  const row = officer.add("abilities", { ability: "Contact", nature: "Acquired", score: 9 });
  expect(officer.press("promote", [], { row }).detail).toBe("Contact rises to 10");
  expect(officer.says("earn", [], { gain: 300 })).toBe("Experience +300 | 1,500 in all");
});
