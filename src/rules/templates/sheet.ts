import * as z from "zod/mini";
import { nameField, notesField } from "../fields";
import { Refusal } from "../report";
import { LIMITS } from "./limits";
import {
  type Field,
  fieldsOf,
  isInput,
  type Scalar,
  type Template,
  templateSchema,
  type Values,
  valuesSchema,
} from "./template";

const fieldId = z.string().check(z.maxLength(LIMITS.id));

/** The last millisecond that a date can show. */
export const timeField = z.int().check(z.gte(0), z.lte(8.64e15));

export const rowsIn = (values: Values): Values[] =>
  Object.values(values).flatMap((held) =>
    Array.isArray(held) ? held.flatMap((row) => [row, ...rowsIn(row)]) : [],
  );

function hasSoundRows(values: Values) {
  const ids = rowsIn(values).map(({ id }) => id);
  return (
    ids.length <= LIMITS.rows && new Set(ids).size === ids.length && ids.every((id) => typeof id === "string")
  );
}

export const sheetSchema = z.strictObject({
  name: nameField,
  notes: notesField,
  /** The sheet's own copy, so that it means the same on any phone. */
  template: templateSchema,
  /** The record of the template that it was made from, which may offer it an update. */
  source: z.optional(z.string().check(z.maxLength(100))),
  values: valuesSchema.check(
    z.refine(hasSoundRows, `A sheet has at most ${LIMITS.rows} rows, each with its own id.`),
  ),
  /** Secret fields that players may now see. */
  revealed: z.array(fieldId).check(z.maxLength(LIMITS.fields)),
  /** When each frozen field was frozen, in milliseconds. */
  frozen: z.record(fieldId, timeField),
});

export type Sheet = z.infer<typeof sheetSchema>;

/** An id such as "constructor" must not find what every object inherits. */
export const own = <T>(record: Record<string, T>, id: string) =>
  Object.hasOwn(record, id) ? record[id] : undefined;

export function rowsOf(values: Values, list: string): Values[] {
  const held = own(values, list);
  return Array.isArray(held) ? held : [];
}

/** Undefined for a track that starts full, which follows its length until it is first changed. */
export function startOf(field: Field): Scalar | undefined {
  if (!isInput(field) || (field.type === "track" && field.start === "full")) return undefined;
  if (field.start !== undefined) return field.start;
  if (field.type === "choice") return field.options?.[0] ?? "";
  if (field.type === "number") return typeof field.min === "number" ? Math.max(field.min, 0) : 0;
  return { text: "", switch: false, track: 0 }[field.type];
}

/** Gives ids for new rows, and refuses one past the limit. Ids come from the time, so two phones' rows stay apart in a merge. */
export function rowNamer(values: Values, at: number) {
  const taken = new Set(rowsIn(values).map(({ id }) => id));
  let count = 0;
  return () => {
    if (taken.size >= LIMITS.rows) throw new Refusal(`A sheet holds at most ${LIMITS.rows} rows.`);
    let id: string;
    do id = `${at.toString(36)}-${count++}`;
    while (taken.has(id));
    taken.add(id);
    return id;
  };
}

/** A value for each of these fields: the given one, or else its start. */
export function filled(fields: readonly Field[], given: Values, nameRow: () => string): Values {
  const values: Values = {};
  for (const field of fields) {
    const held = own(given, field.id);
    if (field.type === "list") {
      const rows = Array.isArray(held) ? held : (field.start ?? []);
      values[field.id] = rows.map((row) => ({ id: nameRow(), ...filled(field.fields, row, nameRow) }));
    } else if (isInput(field)) {
      const value = held === undefined || Array.isArray(held) ? startOf(field) : held;
      if (value !== undefined) values[field.id] = value;
    }
  }
  return values;
}

export const topFields = (template: Template) =>
  fieldsOf(template).flatMap(({ field, list }) => (list ? [] : field));

export const newSheet = (template: Template, given: Values = {}, name = ""): Sheet => ({
  name,
  notes: "",
  template,
  values: filled(topFields(template), given, rowNamer({}, 0)),
  revealed: [],
  frozen: {},
});

export const exampleSheet = (template: Template) =>
  newSheet(template, template.example?.values, template.example?.name);

/** The values with one row changed, however deep it lies. With no row, the change is to the sheet's own. */
export function changeRow(values: Values, row: string | undefined, change: (row: Values) => Values): Values {
  if (row === undefined || values.id === row) return change(values);
  let changed = values;
  for (const [id, held] of Object.entries(values)) {
    if (!Array.isArray(held)) continue;
    const rows = held.map((each) => changeRow(each, row, change));
    if (rows.some((each, at) => each !== held[at])) changed = { ...changed, [id]: rows };
  }
  return changed;
}
