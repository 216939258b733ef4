import { expect, test } from "vitest";
import { perform } from "../../../src/rules/action";
import { advance, fairDie } from "../../../src/rules/procedure";
import { OWNER, WATCHER } from "../../../src/rules/seat";
import { actions } from "../../../src/rules/templates/actions";
import {
  act,
  armyFields,
  button,
  field,
  GO,
  go,
  list,
  number,
  roll,
  say,
  set,
  sheetOf,
  start,
  times,
  worked,
} from "./support";

const men = ({ values }) => values.divisions.map(({ units }) => units.map(({ men }) => men));

test("a set reaches the button's own row, its rows, or the rows that fit", () => {
  const inUnit = sheetOf(armyFields([button([set("men", "men + 10")])]));
  expect(men(go(inUnit, [], { row: inUnit.values.divisions[0].units[1].id }).after)).toEqual([[1, 12], [4]]);
  const inDivision = sheetOf(armyFields([], [button([set("men", "size")])]));
  expect(men(go(inDivision, [], { row: inDivision.values.divisions[0].id }).after)).toEqual([[3, 3], [4]]);
  expect(men(go(sheetOf([...armyFields(), button([set("men", 0, "men > 1")])])).after)).toEqual([
    [1, 0],
    [0],
  ]);
});

test("rows are added to and removed from an inner list", () => {
  const steps = [
    { do: "add", list: "units", values: { men: "size * 2" } },
    { do: "remove", list: "units", where: "men < 2" },
  ];
  const sheet = sheetOf(armyFields([], [button(steps)]));
  expect(men(go(sheet, [], { row: sheet.values.divisions[0].id }).after)).toEqual([[2, 6], [4]]);
});

test("steps after a row's removal read that row, and the sheet as it stands", () => {
  const sell = [{ do: "remove", list: "gear" }, set("gold", "gold + price"), say("{gold} and {count(gear)}")];
  const sheet = sheetOf([
    number("gold", 1),
    list("gear", [number("price"), button(sell)], [{ price: 5 }, {}]),
  ]);
  const row = sheet.values.gear[0].id;
  const sold = go(sheet, [], { row });
  expect(sold.verdict).toBe("6 and 1");
  expect(() => go(sold.after, [], { row })).toThrow("no longer on the sheet");
});

test("a step keeps a value in range, where a finger or an answer is refused", () => {
  const asks = [number("n", 9, { max: 9 })];
  const sheet = sheetOf([
    field("track", "hp", { max: 5, start: "full" }),
    button([set("hp", "hp - n")], { asks }),
  ]);
  expect(go(sheet).after.values.hp).toBe(0);
  expect(() => go(sheet, [], { answers: { n: 10 } })).toThrow("n is at most 9.");
  expect(() => act(sheet, "set", { field: "hp", by: 1 })).toThrow("hp is at most 5.");
  expect(() => act(sheet, "set", { field: "hp", to: "x" })).toThrow("cannot hold the text");
  expect(() => perform(actions, sheet, WATCHER, { name: "press", args: GO, dice: [] })).toThrow("not yours");
});

test("a frozen column keeps its values and its rows", () => {
  const open = sheetOf([
    ...armyFields([field("text", "plot", { freezes: true })]),
    button([set("plot", "'x'")]),
  ]);
  const sheet = act(open, "freeze", { field: "plot", at: 7 }).after;
  const [{ id: row, units }] = sheet.values.divisions;
  for (const [name, args] of [
    ["set", { field: "plot", row: units[0].id, to: "y" }],
    ["addRow", { field: "units", row, at: 1 }],
    ["removeRow", { field: "divisions", row }],
    ["press", GO],
  ])
    expect(() => act(sheet, name, args)).toThrow("plot is frozen.");
  expect(() => act(sheet, "freeze", { field: "plot", at: 8 })).toThrow("already frozen");
  expect(worked(act(sheet, "set", { field: "men", row: units[0].id, to: 9 }).after, "sum(units, men)")).toBe(
    15,
  );
});

test("rows, dice and the log have limits", () => {
  const full = sheetOf([
    list(
      "r",
      [number("n")],
      times(300, () => ({})),
    ),
    button([set("n", 1), set("n", 2)]),
  ]);
  expect(() => act(full, "addRow", { field: "r", at: 0 })).toThrow("at most 300 rows");
  expect(go(full).log.slice(299)).toEqual(["Row, n: 0 → 1", "And 300 more lines"]);
  const one = sheetOf([list("r", [], [{}], { most: 1 })]);
  expect(() => act(one, "addRow", { field: "r", at: 0 })).toThrow("r holds at most 1.");
  const rolling =
    (...steps) =>
    () =>
      go(
        sheetOf([button(steps)]),
        times(60, () => 1),
      );
  expect(rolling(roll("a", { sides: 1001 }))).toThrow("go, step 1: A roll has from 2 to 1000 sides");
  expect(rolling(roll("a", { dice: 1.5 }))).toThrow("not 1.5");
  expect(rolling(roll("a", { dice: 60 }), roll("b", { dice: 60 }))).toThrow("at most 100 dice");
});

test("real dice are asked for with their sides, and replayed only as thrown", () => {
  const sheet = sheetOf([button([roll("a", { dice: 2, sides: 100, plus: -1 })])]);
  const request = { dice: 2, sides: 100, why: "a" };
  expect(advance(start(sheet, "press", GO), []).request).toEqual(request);
  const replayed = (more) =>
    perform(actions, sheet, OWNER, { name: "press", args: GO, dice: [{ ...request, ...more }] });
  expect(replayed({ total: 200 }).verdict).toBe("a 199");
  expect(() => replayed({ total: 201 })).toThrow("2d100 cannot make 201.");
  expect(() => replayed({ total: 7, sides: 6 })).toThrow("Roll again");
  expect(go(sheetOf([button([roll("a", { dice: 3, sides: 10, counting: 8 })])]), [8, 7, 10]).verdict).toBe(
    "a 2",
  );
});

test.each([2, 3, 20, 100, 256, 257, 1000])("every face of a d%i has as many draws", (sides) => {
  const span = sides > 256 ? 256 ** 2 : 256;
  const each = Math.floor(span / sides);
  // Counting down puts the draws that must be dropped first.
  const bytes = times(span, (at) => (span > 256 ? [at & 255, at >> 8] : [at])).flat();
  const die = fairDie(() => bytes.pop());
  const counts = times(sides, () => 0);
  for (let draw = 0; draw < each * sides; draw++) counts[die(sides) - 1]++;
  expect(counts).toEqual(times(sides, () => each));
});
