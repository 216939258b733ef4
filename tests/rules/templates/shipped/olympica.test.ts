import { expect, test } from "vitest";
import { playExample, playNew } from "../../../support/shipped";

const at = (web, hex) => ({ row: web.sheet.values.counters.find((counter) => counter.hex === hex).id });

test("the example is the article's set-up, in an order that gives nothing away", () => {
  const web = playExample("olympica");
  const hexesOf = (wanted) =>
    web.sheet.values.counters.flatMap(({ kind, hex }) => (kind === wanted ? hex : [])).join(" ");
  expect(["Generator", "Strongpoint", "Dummy", "Infantry"].map(hexesOf)).toEqual([
    "1613",
    "1512 1513 1614 1713 1714",
    "1412 1413 1514 1615 1715",
    "0914 1009 1010 1014 1316 1411 1416 1511 1516 1612 1616 1717 1718 2020 2120",
  ]);
  expect(web.seen("hex")).toHaveLength(26);
  expect(web.seen("hex")).toEqual(web.seen("hex").sort());
  expect(web.seen("kind")).toEqual(Array(12).fill("Infantry"));
});

test("uncovering a counter shows that one alone", () => {
  const web = playExample("olympica");
  expect(web.says("uncover", [], at(web, "1412"))).toBe("Dummy | Uncovered at 1412");
  expect(web.seen("kind").filter((kind) => kind !== "Infantry")).toEqual(["Dummy"]);
  web.press("lose", [], at(web, "1412"));
  expect([web.seen("hex").length, web.value("lost")]).toEqual([25, 0]);
});

test.each([
  ["1613", "Dummy"],
  ["1412", "Generator"],
])("the owner alone is warned if %s becomes a %s", (hex, kind) => {
  const web = playExample("olympica");
  expect(web.field("generators")).toBeUndefined();
  expect(web.set({ kind }, at(web, hex).row).value("generators")).toContain("exactly one");
  expect(web.seen("generators")).toEqual([]);
});

test("four lost infantry return in a turn, in the west on even ones", () => {
  const web = playExample("olympica");
  const back = () => web.says("return", [], { at: "0101" });
  expect(back).toThrow("No lost infantry");
  for (const hex of ["0914", "1009", "1010", "1014", "1316"]) web.press("lose", [], at(web, hex));
  expect(web.says("next")).toBe("Turn 2 | 4 may return in the West");
  expect([1, 2, 3, 4].map(back).at(-1)).toBe("Infantry returns | At 0101, in the West");
  expect(back).toThrow("Only four");
  web.press("next");
  expect(back()).toContain("in the East");
  expect(web.seen("kind")).toHaveLength(12);
});

test("there are eight turns", () => {
  const web = playNew("olympica", { turn: 7 });
  expect(web.press("next").verdict).toBe("Last turn");
  expect(() => web.press("next")).toThrow("ends with turn 8");
});
