import { expect, test } from "vitest";
import { problemsOf } from "../../../src/rules/templates/check";
import { derivedOf } from "../../../src/rules/templates/explain";
import { readingOf } from "../../../src/rules/templates/reading";
import { shownSections } from "../../../src/rules/templates/shown";
import {
  act,
  armyFields,
  BANDS,
  field,
  formula,
  list,
  number,
  sheetOf,
  templateOf,
  times,
  worked,
} from "./support";

const sheet = sheetOf(armyFields(), { tables: [BANDS] });
const problems = (text) => problemsOf(templateOf([...armyFields(), formula("f", text)], { tables: [BANDS] }));

test.each([
  ["1 + 2 * 3 - 4 / 8", 6.5],
  ["10 - 3 - 2", 5],
  ["0.1 + 0.2 = 0.3", true],
  ["-0", 0],
  ["floor(-1.5) + ceil(1.2) + round(2.5) + abs(-4)", 7],
  ["mod(-1, 13)", 12],
  ["min(3, str, 9) + max(3, str)", 18],
  ["if(str > 16, 1, str > 14, 2, 1 / 0)", 2],
  ["ready or 1 / 0 > 1", true],
  ["not ready or str = 15 and side != 'ESA'", true],
  ['side = " us "', true],
  ['text(side, " ", str, " ", ready)', "US 15 Yes"],
  ['"2d6 × and"', "2d6 × and"],
  ["lookup(bands, 14) + lookup(bands, 99)", 3],
  ["lookup(bands, str, word)", "good"],
  ["count(bands, bonus > 0)", 2],
  ["sum(units, men)", 7],
  ["sum(divisions, size * count(units))", 10],
  ["first(divisions, title, size > 3)", "Right"],
  ["highest(units, men) - lowest(units, men, men > 1)", 2],
  ["highest(units, men, men > 9, -1)", -1],
  ["names(divisions, title)", "Left and Right"],
  // As keyboards and word processors write them.
  ["Floor( STR ÷ 2 ) × 2 − 1", 13],
  ["\ufeff（ｓｔｒ＋１）\u00a0–\u200b\t1\r\n", 15],
  ["side == “us” AND str ≥ 15 && str <> 3", true],
])("%s is %s", (text, value) => {
  expect(worked(sheet, text)).toBe(value);
  expect(problems(text).size).toBe(0);
});

test.each([
  ["", "empty"],
  ["strr + 1", "Nothing is called “strr”"],
  ["2d6 + 1", "throws no dice"],
  ["d20", "throws no dice"],
  ["1 +", "Something is missing"],
  ["(1 + 2", "cannot be read"],
  ["str 2", "no sign between"],
  ["1,000", "no commas"],
  ["1,5", "no sign between"],
  ["3²", "cannot be read"],
  ["1½", "cannot be read"],
  ["2 ^ 3", "no sign “^”"],
  ["str.constructor", "only numbers"],
  ["str['a']", "only numbers"],
  ["ready ? 1 : 2", "only numbers"],
  ["constructor(1)", "no function"],
  ["__proto__", "Nothing is called"],
  ["floor(1, 2)", "Write it as floor(number)"],
  ["if(ready, 1, ready, 2)", "needs a last value"],
  ["side + 1", "a number"],
  ["if(str, 1, 2)", "a yes or no"],
  ["side = 1", "text"],
  ["men", "Each row of units"],
  ["divisions + 1", "is a list"],
  ["bands", "is a table"],
  ["sum(str, 1)", "not a list"],
  ["lookup(str, 1)", "no table"],
  ["lookup(bands, 1, nope)", "no column “nope”"],
  [`${"-".repeat(60)}1`, "parts deep"],
])("%s is a fault, run or not", (text, words) => {
  expect(worked(sheet, text).toLowerCase()).toContain(words.toLowerCase());
  expect(problems(text).get("f")).toEqual([expect.stringContaining(words)]);
});

test.each([
  ["1 / (str - 15)", "divides by zero"],
  ["mod(1, 0)", "divides by zero"],
  ["999999999 * 999999999", "too large"],
  ["lookup(bands, -1)", "Bands has nothing for the number −1"],
  ["first(units, men, men > 9)", "No row fits"],
])("%s is a fault when it is run", (text, words) => expect(worked(sheet, text)).toContain(words));

test("a fault stays with its field and those that need it", () => {
  const faulty = sheetOf([
    formula("a", "b"),
    formula("b", "a"),
    formula("c", "1/0"),
    formula("d", "c"),
    formula("e", 2),
  ]);
  expect(shownSections(faulty)[0].fields.map(({ value, fault }) => fault ?? value)).toEqual([
    "It goes round in a circle: a needs b needs a.",
    "It goes round in a circle: a needs b needs a.",
    "It divides by zero.",
    "It needs c. It divides by zero.",
    2,
  ]);
});

test("a sum is explained row by row", () => {
  const reading = readingOf(sheet);
  expect(derivedOf("20 - sum(divisions, size)", { reading, frames: [reading.top] }).terms).toEqual([
    { label: "Base", amount: 20 },
    { label: "Left", amount: -3 },
    { label: "Right", amount: -4 },
  ]);
});

test("a row can need the rows before it", () => {
  const total = formula("total", "n + sum(rows, total, n = this.n - 1)");
  const running = sheetOf([list("rows", [number("n"), total], [{ n: 3 }, { n: 1 }, { n: 2 }])]);
  expect(worked(running, "highest(rows, total)")).toBe(6);
  expect(problemsOf(running.template).size).toBe(0);
});

test.each([
  "constructor",
  "toString",
  "hasOwnProperty",
  "valueOf",
  "toJSON",
  "length",
  "order",
  "notes",
  "Größe",
  "力",
])("%s is an id like any other", (id) => {
  const changed = act(sheetOf([number(id, 2, { freezes: true })]), "set", { field: id, by: 1 }).after;
  expect(worked(changed, `${id} + ${id}`)).toBe(6);
  expect(shownSections(changed)[0].fields[0].frozen).toBeUndefined();
  expect(act(changed, "freeze", { field: id, at: 5 }).after.frozen).toEqual({ [id]: 5 });
  expect(worked(act(sheetOf([list(id, [])]), "addRow", { field: id, at: 1 }).after, `count(${id})`)).toBe(1);
});

test("long chains of deep formulas are a fault, and overflow nothing", () => {
  const deep = (inner) => `${"abs(".repeat(48)}${inner}${")".repeat(48)}`;
  const chain = sheetOf(times(200, (at) => formula(`f${at}`, deep(at < 199 ? `f${at + 1}` : 1))));
  expect(worked(chain, "f0")).toContain("too deep");
  expect(worked(chain, "f198")).toBe(1);
  expect(problemsOf(chain.template).size).toBe(0);
  const plain = sheetOf(times(40, (at) => formula(`f${at}`, at ? `f${at - 1} + f${at - 1}` : 1)));
  expect(worked(plain, "f20")).toBe(2 ** 20);
  expect(worked(plain, "f39")).toContain("More than 30 formulas");
});

test("work and text are bounded, and the rest of the sheet works", () => {
  const heavy = sheetOf([
    list(
      "r",
      [],
      times(300, () => ({})),
    ),
    field("text", "t", { start: "x".repeat(1500) }),
  ]);
  expect(worked(heavy, "sum(r, sum(r, sum(r, 1)))")).toContain("too many rows");
  expect(worked(heavy, "text(t, t)")).toContain("over 2,000 characters");
  // Asking again and again uses nothing up.
  expect(times(13, () => worked(heavy, "sum(r, count(r))")).at(-1)).toBe(90_000);
});
