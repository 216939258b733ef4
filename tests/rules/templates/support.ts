import { prepare } from "../../../src/rules/action";
import { scripted } from "../../../src/rules/procedure";
import { OWNER } from "../../../src/rules/seat";
import { actions } from "../../../src/rules/templates/actions";
import { readingOf } from "../../../src/rules/templates/reading";
import { newSheet, sheetSchema } from "../../../src/rules/templates/sheet";
import { templateSchema } from "../../../src/rules/templates/template";

/** A field whose label is its id. */
export const field = (type, id, more = {}) => ({ type, id, label: id, ...more });
export const number = (id, start = 0, more = {}) => field("number", id, { start, ...more });
export const formula = (id, formula, more = {}) => field("formula", id, { formula, ...more });
export const list = (id, fields, start = [], more = {}) => field("list", id, { fields, start, ...more });
export const button = (steps, more = {}) => field("button", "go", { steps, ...more });
export const roll = (id, more = {}) => ({ do: "roll", id, label: id, ...more });
export const say = (verdict, when?) => ({ do: "say", verdict, when });
export const set = (field, to, where?) => ({ do: "set", field, to, where });
export const times = (length, make) => Array.from({ length }, (_, at) => make(at));

export const draftOf = (fields, more = {}) => ({
  format: 1,
  name: "Test",
  sections: [{ title: "All", fields }],
  ...more,
});
export const templateOf = (fields, more = {}) => templateSchema.parse(draftOf(fields, more));
export const sheetOf = (fields, more = {}) => sheetSchema.parse(newSheet(templateOf(fields, more)));

export const start = (sheet, name, args) => prepare(actions, sheet, OWNER, name, args).start();

export function act(sheet, name, args, dice = []) {
  const made = scripted(start(sheet, name, args), dice);
  sheetSchema.parse(made.after);
  return made;
}

export const GO = { field: "go", at: 1 };
export const go = (sheet, dice = [], more = {}) => act(sheet, "press", { ...GO, ...more }, dice);

/** A formula's value on a sheet, or its fault. */
export function worked(sheet, text) {
  const reading = readingOf(sheet);
  const { value, fault } = reading.attempt(() => reading.formula(text, [reading.top]));
  return fault ?? value;
}

export const BANDS = {
  id: "bands",
  label: "Bands",
  columns: ["from", "bonus", "word"],
  rows: [
    [10, 1, "fair"],
    [0, -1, "poor"],
    [15, 2, "good"],
  ],
};

/** Divisions of units, with some fields of the sheet's own. */
export const armyFields = (unitFields = [], divisionFields = []) => [
  number("str", 15),
  field("text", "side", { start: "US" }),
  field("switch", "ready", { start: true }),
  list(
    "divisions",
    [
      field("text", "title"),
      list("units", [number("men"), ...unitFields]),
      formula("size", "sum(units, men)"),
      ...divisionFields,
    ],
    [
      { title: "Left", units: [{ men: 1 }, { men: 2 }] },
      { title: "Right", units: [{ men: 4 }] },
    ],
  ),
];
