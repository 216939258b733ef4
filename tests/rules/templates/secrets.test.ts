import { expect, test } from "vitest";
import { OWNER, WATCHER } from "../../../src/rules/seat";
import { openWords, view } from "../../../src/rules/templates/view";
import { act, button, field, formula, go, list, number, roll, say, set, sheetOf, times } from "./support";

const withSecret = (held, fields) =>
  sheetOf([
    number("s", held, { secret: true }),
    list(
      "hidden",
      [number("h", 1, { secret: false }), list("inner", [], [{}])],
      times(held, () => ({})),
      { secret: true },
    ),
    ...fields,
  ]);
const seen = (sheet) => [view(sheet, WATCHER).sections, openWords(sheet, "{x}")];

test.each(
  Object.entries({
    "a formula": [formula("y", "s"), formula("x", "y + 1")],
    "a note": [field("note", "x", { when: true, text: "{s}" })],
    "a fault": [formula("x", "0 / (s - 1)")],
    when: [number("x", 0, { when: "s > 1" })],
    "a track's length": [field("track", "x", { max: "s", start: 1 })],
    "a full track": [field("track", "x", { max: "s", start: "full" })],
    "a formula with a test of secrecy": [formula("x", "s", { secret: "1 > 2" })],
    "a test of secrecy": [number("x", 0, { secret: "s > 1" })],
    "the count of rows": [formula("x", "count(hidden)")],
    "the count of inner rows": [formula("x", "count(inner)")],
    "an open column": [formula("x", "sum(hidden, h)")],
    "a test of rows": [list("r", [number("n", 2)], [{}]), formula("x", "count(r, n = s)")],
  }),
)("a secret does not show through %s", (_, fields) => {
  const [one, two] = [withSecret(1, fields), withSecret(2, fields)];
  expect(seen(one)).toEqual(seen(two));
  expect(view(one, OWNER).sections).not.toEqual(view(two, OWNER).sections);
});

test("what is revealed or declared open shows, until it is concealed", () => {
  const sheet = withSecret(2, [formula("x", "s + 1"), formula("many", "s > 1", { secret: false })]);
  expect(openWords(sheet, "{many}")).toBe("Yes");
  const revealed = act(sheet, "reveal", { field: "s", revealed: true }).after;
  expect(openWords(revealed, "{x}")).toBe("3");
  expect(openWords(act(revealed, "reveal", { field: "s", revealed: false }).after, "{x}")).toBeUndefined();
});

test("each row has its own secrecy, and a test that needs its own field holds", () => {
  const fields = [
    field("switch", "down"),
    number("what", 7, { secret: "down" }),
    number("own", 1, { secret: "own > 5" }),
  ];
  const [{ rows }] = view(sheetOf([list("r", fields, [{ down: true }, {}])]), WATCHER).sections[0].fields;
  expect(rows.map((row) => row.map(({ text }) => text))).toEqual([["Yes"], ["No", "7"]]);
});

test("a secret section hides its fields", () => {
  const sections = [{ title: "Plans", secret: true, fields: [number("x", 4), list("r", [], [{}])] }];
  expect(seen(sheetOf([], { sections }))).toEqual([[], undefined]);
});

test.each([
  [[roll("a"), set("s", "a")]],
  [[roll("a", { plus: "s" })]],
  [[{ do: "let", id: "b", label: "b", formula: "s" }, roll("a", { plus: "b" })]],
  [[roll("a"), { do: "add", list: "hidden", values: { h: "a" } }]],
])("a press tells the table of a secret only what it says: %#", (steps) => {
  const told = (all) => {
    const { verdict, detail, dice } = go(withSecret(2, [button(all)]), [5]);
    return { verdict, detail, dice };
  };
  expect(told(steps)).toEqual({ verdict: "go", dice: [] });
  expect(told([...steps, say("Done")])).toEqual({ verdict: "Done", dice: [] });
});
