import { describe, expect, test } from "vitest";
import { MAX_NOTES } from "../../../src/rules/fields";
import { newSheet, sheetSchema } from "../../../src/rules/templates/sheet";
import { templateSchema } from "../../../src/rules/templates/template";
import { differs, update } from "../../../src/rules/templates/update";
import { previewOf } from "../../../src/rules/templates/update-preview";

const field = (type, id, more = {}) => ({ type, id, label: id.toUpperCase(), ...more });
const list = (id, fields, more = {}) => field("list", id, { fields, ...more });
const templateOf = (...fields) =>
  templateSchema.parse({ format: 1, name: "Test", sections: [{ title: "All", fields }] });
const sheetOf = (fields, values, more = {}) => ({ ...newSheet(templateOf(...fields), values), ...more });
const after = (sheet, ...fields) => sheetSchema.parse(update(sheet, templateOf(...fields)).after);
const noted = ({ notes }) => notes.split("\n").slice(1);

const [item, weight] = [field("text", "item"), field("number", "weight")];
const PACK = {
  gear: [
    { item: "Axe", weight: 4 },
    { item: "Mail", weight: 18 },
  ],
};

test("values and rows keep their ids, whatever the order, the label or the case", () => {
  const sheet = sheetOf([field("number", "hp"), list("gear", [item, weight])], { hp: 7, ...PACK });
  const fields = [
    list("Gear", [weight, item, field("switch", "worn")]),
    field("number", "HP", { label: "Health" }),
    field("number", "luck", { start: 3 }),
  ];
  const made = after(sheet, ...fields);
  expect(made.values).toEqual({
    HP: 7,
    luck: 3,
    Gear: sheet.values.gear.map((row) => ({ ...row, worn: false })),
  });
  expect(made.notes).toBe("");
  expect(previewOf(sheet, templateOf(...fields)).changes.slice(0, 2)).toEqual([
    "Added: WORN and LUCK.",
    "Renamed: HP to Health.",
  ]);
});

test("a removed field, column or list goes to the notes, and never to the log", () => {
  const fields = [field("text", "oath"), field("text", "empty"), list("gear", [item, weight])];
  const sheet = sheetOf(fields, { oath: "Home", ...PACK }, { notes: "Mine." });
  const made = update(sheet, templateOf(list("gear", [item])));
  expect(made.after.notes).toBe(
    "Mine.\n\nFrom before the template changed:\nOATH: Home\nGEAR (Axe), WEIGHT: 4\nGEAR (Mail), WEIGHT: 18",
  );
  expect(JSON.stringify({ ...made, after: 0 })).not.toContain("Home");
  expect(after(sheet).notes).toContain("GEAR (Mail), ITEM: Mail");
});

test.each([
  ["text", "12", "number", {}, 12, []],
  ["text", "a dozen", "number", {}, 0, ["X: a dozen"]],
  ["number", 1234.5, "text", {}, "1234.5", []],
  ["number", 30, "number", { max: 18 }, 18, ["X: 30"]],
  ["number", 2.5, "track", { max: 5 }, 2, ["X: 2.5"]],
  ["text", "red", "choice", { options: ["Blue", "Red"] }, "Red", []],
  ["text", "green", "choice", { options: ["Blue", "Red"] }, "Blue", ["X: green"]],
  ["switch", true, "text", {}, "Yes", []],
  ["switch", true, "number", {}, 0, ["X: Yes"]],
  ["number", 4, "formula", { formula: 1 }, undefined, ["X: 4"]],
  ["number", 4, "list", { fields: [] }, [], ["X: 4"]],
])("a %s holding %j becomes a %s %j", (from, held, to, more, value, lines) => {
  const made = after(sheetOf([field(from, "x")], { x: held }), field(to, "x", more));
  expect([made.values.x, noted(made)]).toEqual([value, lines]);
});

test("an untouched full track stays full, and a shortened one tells what it held", () => {
  const track = (max) => field("track", "hp", { max, start: "full" });
  expect(after(sheetOf([track(10)], {}), track(12)).values).toEqual({});
  const made = after(sheetOf([track(10)], { hp: 9 }), track(5));
  expect([made.values.hp, noted(made)]).toEqual([5, ["HP: 9"]]);
});

test("a field that moves into a list or out of one keeps what it can", () => {
  const outside = [weight, list("gear", [item])];
  const inside = [list("gear", [item, weight])];
  const shared = after(sheetOf(outside, { weight: 3, ...PACK }), ...inside);
  expect([shared.values.gear.map((row) => row.weight), shared.notes]).toEqual([[3, 3], ""]);
  expect(noted(after(sheetOf(outside, { weight: 3 }), ...inside))).toEqual(["WEIGHT: 3"]);
  expect(after(sheetOf(inside, { gear: [PACK.gear[0]] }), ...outside).values.weight).toBe(4);
  expect(noted(after(sheetOf(inside, PACK), ...outside))).toHaveLength(2);
});

test("the rows of a list inside a list stay with their own row, or come out together", () => {
  const inner = list("gear", [item]);
  const sheet = sheetOf([list("mules", [inner])], {
    mules: [{ gear: [PACK.gear[0]] }, { gear: [PACK.gear[1]] }],
  });
  expect(after(sheet, list("mules", [inner]), weight).values.mules).toEqual(sheet.values.mules);
  expect(after(sheet, inner).values.gear.map((row) => row.item)).toEqual(["Axe", "Mail"]);
});

test("full notes refuse an update that needs them", () => {
  const sheet = sheetOf([item], { item: "Axe" }, { notes: "x".repeat(MAX_NOTES - 5) });
  expect(() => after(sheet, weight)).toThrow("The notes have no room");
  expect(after(sheet, item, weight).values.item).toBe("Axe");
});

test("what is frozen keeps its value and its date, or the update is refused", () => {
  const gear = (...fields) => list("gear", fields, { freezes: true });
  const bid = (more) => field("number", "bid", { freezes: true, ...more });
  const sheet = sheetOf([bid(), gear(item, weight)], { bid: 9, ...PACK }, { frozen: { bid: 5, gear: 6 } });
  const made = after(sheet, bid({ id: "Bid" }), gear(item, weight, field("text", "maker")));
  expect([made.values.Bid, made.frozen]).toEqual([9, { Bid: 5, gear: 6 }]);
  for (const fields of [
    [gear(item, weight)],
    [bid({ max: 8 }), gear(item, weight)],
    [bid(), gear(item)],
    [bid(), gear(item, weight, field("text", "maker", { start: "Forged" }))],
  ])
    expect(() => after(sheet, ...fields)).toThrow("would change what is frozen");
});

describe("the preview warns of a secret that would be seen", () => {
  const bid = field("number", "bid", { secret: true });
  const twice = (more) => field("formula", "twice", { formula: "bid * 2", ...more });
  const sheet = sheetOf([bid, twice(), list("gear", [{ ...item, secret: true }])], { bid: 9 });
  const opened = (...fields) => previewOf(sheet, templateOf(...fields)).opened;

  test("with all that is worked out from it", () =>
    expect(opened(field("number", "bid"), twice())).toEqual(["BID", "TWICE"]));
  test("through a new formula that is declared open", () =>
    expect(opened(bid, twice({ id: "leak", label: "Leak", secret: false }))).toEqual(["Leak"]));
  test("in a list that has no rows yet", () => expect(opened(bid, list("gear", [item]))).toEqual(["ITEM"]));
  test("and of nothing else", () => expect(opened(bid, twice({ label: "Double" }), weight)).toEqual([]));
});

test("another example is no update", () => {
  const template = templateOf(item);
  expect(differs(template, { ...template, example: { name: "Ada", values: {} } })).toBe(false);
  expect(() => update(newSheet(template), template)).toThrow("up to date");
});
