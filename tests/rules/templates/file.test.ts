import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { templateJsonSchema } from "../../../scripts/template-schema";
import adventurer from "../../../src/games/templates/adventurer.json";
import { problemsOf } from "../../../src/rules/templates/check";
import { readTemplate, writeTemplate } from "../../../src/rules/templates/file";
import { PLAIN_FUNCTIONS, ROW_FUNCTIONS } from "../../../src/rules/templates/formula/functions";
import { button, draftOf, field, list, number, times } from "./support";

const doc = (name) => readFileSync(new URL(`../../../docs/${name}`, import.meta.url), "utf8");
const file = (fields, more = {}) => JSON.stringify(draftOf(fields, more));
const rows = (count) => times(count, () => ({}));

test("a file reads back, also as Windows saves it", () => {
  const text = writeTemplate(adventurer);
  for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`])
    expect(readTemplate(saved)).toEqual({ ok: true, value: adventurer });
  expect(problemsOf(adventurer).size).toBe(0);
});

test.each([
  [" \n", "This is empty."],
  ['{\n"format": 1\n"name": ""}', "not valid JSON at line 3"],
  ['{"name": "Gr\ufffd\ufffde"}', "not UTF-8"],
  ['{\n"format": 1,\n"name": “Curly”,\n"sections": []\n}', "not valid JSON at line 3"],
  ["null", "not a Muster template"],
  ["[".repeat(40_000) + "]".repeat(40_000), "not a Muster template"],
  ['{"app":"muster","format":1,"records":[\n]}', "a Muster backup"],
  [file([], { format: 2, more: 1 }), "a newer Muster"],
  [file([], { format: "1" }), "must be the number 1"],
  [" ".repeat(2e6), "at most 100 kB"],
  [file([], { tables: rows(33_000) }), "“tables” may have at most 30 entries"],
  [file([], { colour: 1 }), "it has “colour”, which does not belong there"],
  [file([{ type: "text", id: "a", lable: "A" }]), "section “All”, field “a” has “lable”"],
  [file([number("a", "ten")]), "section “All”, field “a”, “start” must be a number."],
  [file([number("hit points")]), "“id” must be a letter and then"],
  [file([field("slider", "a")]), "“type” is “slider”, but must be one of “number”, “text”"],
  [file([button([{ do: "say" }])]), "field “go”, step 1, “verdict” is missing."],
  [file([number("a", 0, { step: 0 })]), "“step” must be above 0."],
  [file([number("a", 0, { max: "1".repeat(501) })]), "“max” may have at most 500 characters."],
  [file([list("a", [list("b", [list("c", [])])])]), "lists nest only two deep"],
  [
    file([
      list(
        "a",
        times(41, (at) => number(`n${at}`)),
      ),
    ]),
    "at most 40 entries",
  ],
  [file([number("hp"), number("HP")]), "Two fields or tables have the id “HP”."],
  [file([number("Not")]), "cannot be an id"],
  [file([list("a", [list("b", [], rows(300))], rows(300))]), "at most 300 rows"],
  [
    file([list("a", [list("b", [], rows(2))])], { example: { name: "", values: { a: rows(101) } } }),
    "at most 300 rows",
  ],
])("a bad file is refused with its cause: %#", (text, words) =>
  expect(readTemplate(text).error).toContain(words),
);

test("the published JSON Schema is current (npm run schema makes it again)", () => {
  expect(JSON.parse(doc("template.schema.json"))).toEqual(templateJsonSchema());
});

test("the manual's worked example is the adventurer, and it has every function", () => {
  const manual = doc("templates.md");
  const [head, ...parts] = [...manual.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => json);
  const sections = parts.slice(0, 3).map((json) => JSON.parse(json));
  expect({ ...JSON.parse(head), sections, ...JSON.parse(`{${parts[3]}}`) }).toEqual(adventurer);
  for (const { usage } of [...PLAIN_FUNCTIONS.values(), ...ROW_FUNCTIONS.values()])
    expect(manual).toContain(usage);
});
