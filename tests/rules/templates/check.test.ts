import { expect, test } from "vitest";
import { problemsOf } from "../../../src/rules/templates/check";
import {
  armyFields,
  BANDS,
  button,
  field,
  formula,
  list,
  number,
  roll,
  say,
  set,
  templateOf,
} from "./support";

const problems = (fields, more = {}) =>
  Object.fromEntries(problemsOf(templateOf([...armyFields(), ...fields], { tables: [BANDS], ...more })));

test.each([
  [formula("go", "if(true, 1, nope)"), "Nothing is called “nope”."],
  [number("go", 0, { when: "str" }), "When: It needs a yes or no here, not a number."],
  [number("go", 0, { min: 5, max: 2 }), "Most: It is below the least."],
  [field("track", "go", { max: "go + 1" }), "It goes round in a circle: go needs go."],
  [field("note", "go", { text: "{str} and {nope}" }), "Nothing is called “nope”."],
  [field("choice", "go", { table: "nope" }), "Options: There is no table called “nope”."],
  [list("go", [number("n")], [{ n: "one" }]), "Start: It needs a number here, not text."],
  [list("go", [], [{}, {}], { most: 1 }), "Start: go holds at most 1."],
  [button([say("{a}"), roll("a")]), "Step 1: Nothing is called “a”."],
  [button([roll("a"), set("side", "a")]), "Step 2: It needs text here, not a number."],
  [button([set("size", 1)]), "Step 1: size is a formula, which has no value of its own."],
  [button([set("str", 1, "ready")]), "Step 1: Only a list's field is set “where” a test holds."],
  [button([{ do: "remove", list: "str" }]), "Step 1: str is not a list."],
  [
    button([{ do: "add", list: "divisions", values: { men: 1 } }]),
    "Step 1: men is not a field of divisions.",
  ],
  [button([{ do: "freeze", field: "str" }]), "Step 1: str is not a field that freezes."],
  [button([], { asks: [number("n", 0, { max: "nope" })] }), "n, Most: Nothing is called “nope”."],
])("finds problem %#", (faulty, problem) => expect(problems([faulty])).toEqual({ go: [problem] }));

test("marks each field of a circle, even in a branch that is not taken, and no other", () => {
  expect(problems([formula("a", "if(true, 1, b)"), formula("b", "a"), formula("c", "a")])).toEqual({
    a: ["It goes round in a circle: a needs b needs a."],
    b: ["It goes round in a circle: b needs a needs b."],
  });
});

test("follows a type through a later formula, and is silent where it cannot tell", () => {
  const fields = [formula("a", "b + 1"), formula("b", "text(1)"), formula("c", "if(ready, 1, 'x') + 1")];
  expect(problems(fields)).toEqual({ a: ["It needs a number here, not text."] });
});

test("checks tables, lines and the example", () => {
  const tables = [{ ...BANDS, rows: [[1, 2, "a"], [1]] }];
  expect(problems([], { tables, line: "{nope}", example: { name: "", values: { STR: 1 } } })).toEqual({
    bands: ["Row 2 has 1 value for 3 columns."],
    "": ["Line: Nothing is called “nope”.", "Example: Write “STR” as “str”."],
  });
});
