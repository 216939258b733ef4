import fc from "fast-check";
import { expect, test } from "vitest";
import adventurer from "../../../src/games/templates/adventurer.json";
import { rollWith } from "../../../src/rules/procedure";
import { Refusal } from "../../../src/rules/report";
import { WATCHER } from "../../../src/rules/seat";
import { seededDie } from "../../../src/rules/seeded";
import { problemsOf } from "../../../src/rules/templates/check";
import { readTemplate } from "../../../src/rules/templates/file";
import { oddsOf } from "../../../src/rules/templates/odds";
import { exampleSheet, rowsIn, sheetSchema } from "../../../src/rules/templates/sheet";
import { shownSections } from "../../../src/rules/templates/shown";
import { view } from "../../../src/rules/templates/view";
import { armyFields, BANDS, button, formula, GO, roll, say, set, sheetOf, start, worked } from "./support";

const runs = (numRuns) => ({ seed: 17, numRuns });
const oneOf = (words) => fc.constantFrom(...words.split(" "));

const name = oneOf("str side ready divisions units men size title bands bonus a go constructor");
const { sum } = fc.letrec((tie) => ({
  sum: fc.oneof(
    { maxDepth: 3 },
    oneOf("0 1 2 3 0.5 -1 999999999999 str men size a this.men 'x' true"),
    name,
    fc.tuple(tie("sum"), oneOf("+ - * / = < and or"), tie("sum")).map((parts) => `(${parts.join(" ")})`),
    fc
      .tuple(
        oneOf("if min mod text count sum first highest names lookup"),
        name,
        fc.array(tie("sum"), { maxLength: 2 }),
      )
      .map(([called, ...args]) => `${called}(${args.flat()})`),
  ),
}));
const scrap = fc.array(
  fc.oneof(
    name,
    oneOf("( ) [ ] , . ? : ; ' \" \\ - ! not this null 1 e { }"),
    fc.string({ unit: "binary", maxLength: 2 }),
  ),
);

/** Plays an act. Nothing but a refusal may be thrown, and what it leaves can be stored and shown. */
function played(sheet, name, args) {
  try {
    const { after } = rollWith(start(sheet, name, args), seededDie(1));
    sheetSchema.parse(after);
    shownSections(after);
    view(after, WATCHER);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return false;
  }
}

test("any formula gives a value or a fault, and one that passes the check has no unknown name", () => {
  const texts = fc.oneof(
    sum,
    scrap.map((parts) => parts.join("")),
  );
  fc.assert(
    fc.property(texts, (text) => {
      const sheet = sheetOf([...armyFields(), formula("f", text)], { tables: [BANDS] });
      const value = worked(sheet, "f");
      expect(typeof value !== "number" || Number.isFinite(value)).toBe(true);
      if (!problemsOf(sheet.template).size)
        expect(String(value)).not.toMatch(/is called|cannot be read|Write it/);
    }),
    runs(600),
  );
});

test("any button is carried out or refused, as its odds say", () => {
  const amount = fc.oneof(oneOf("1 2 str"), sum);
  const where = fc.option(oneOf("men>1 true size=3"), { nil: undefined, freq: 2 });
  const step = fc.oneof(
    fc.record({ dice: oneOf("0 1 2"), sides: oneOf("2 3"), plus: amount }).map((more) => roll("a", more)),
    fc.tuple(oneOf("str men title side"), amount, where).map((args) => set(...args)),
    fc.record({ do: oneOf("add"), list: oneOf("units divisions") }),
    fc.record({ do: oneOf("remove"), list: oneOf("units divisions"), where }),
    fc.record({ do: oneOf("reveal conceal freeze"), field: name }),
    fc.record({ do: oneOf("let"), id: oneOf("a"), label: oneOf("a"), formula: amount }),
    amount.map((text) => say(`{${text}}`)),
  );
  let carried = 0;
  fc.assert(
    fc.property(fc.array(step, { maxLength: 4 }), fc.nat(2), (steps, depth) => {
      const here = (at) => (at === depth ? [button(steps)] : []);
      const sheet = sheetOf([...armyFields(here(2), here(1)), ...here(0)], { tables: [BANDS] });
      const pressing = { ...GO, row: rowsIn(sheet.values)[depth - 1]?.id };
      problemsOf(sheet.template);
      const done = played(sheet, "press", pressing);
      const { refusal, outcomes } = oddsOf(sheet, pressing);
      carried += Number(done);
      if (refusal) expect(done).toBe(false);
      else expect(outcomes.reduce((all, { chance }) => all + chance, 0)).toBeCloseTo(1);
    }),
    runs(300),
  );
  expect(carried).toBeGreaterThan(60);
});

test("a file with any value changed is refused in words, or makes a sheet that works", () => {
  const paths = (value, path = []) => [
    path,
    ...(typeof value === "object"
      ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))
      : []),
  ];
  const other = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, [{}], 1e300, "hp", "list"),
    sum,
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...paths(adventurer).slice(1)), other, (path, value) => {
      const json = structuredClone(adventurer);
      path.slice(0, -1).reduce((part, key) => part[key], json)[path.at(-1)] = value;
      const read = readTemplate(JSON.stringify(json));
      if (!read.ok) return void expect(read.error).toMatch(/^[A-Z“].*\.$/s);
      accepted++;
      problemsOf(read.value);
      const sheet = sheetSchema.parse(exampleSheet(read.value));
      played(sheet, "press", { field: "attack", at: 1 });
      played(sheet, "addRow", { field: "gear", at: 1 });
    }),
    runs(500),
  );
  expect(accepted).toBeGreaterThan(50);
});
