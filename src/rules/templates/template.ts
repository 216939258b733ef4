// The format of a template. docs/templates.md teaches it, and docs/template.schema.json is made from it.
import * as z from "zod/mini";
import { listField, nameField, wholeField } from "../fields";
import { unsigned } from "../text";
import { LIMITS } from "./limits";

const textOf = (most: number) => z.string().check(z.maxLength(most));

export const ID = /^\p{L}[\p{L}\p{M}\p{N}_]*$/u;

const id = textOf(LIMITS.id).check(z.regex(ID));
/** Names something else. Any text is stored, so that a wrong name is shown at its field. */
const reference = textOf(LIMITS.id);
const label = textOf(LIMITS.label);
/** Words, in which `{formula}` stands for that formula's value. */
const words = textOf(LIMITS.text);
const number = z.number().check(z.gte(-LIMITS.number), z.lte(LIMITS.number));
const formula = z.union([textOf(LIMITS.formula), number, z.boolean()]);

export const scalarSchema = z.union([number, textOf(LIMITS.text), z.boolean()]);

export type Scalar = z.infer<typeof scalarSchema>;
export type Formula = z.infer<typeof formula>;
/** Values by their fields' ids. A list's value is its rows, each of which also has its own `id`. */
export type Values = { [id: string]: Scalar | Values[] };

const withRows = (row: z.ZodMiniType<Values>) =>
  z.record(id, z.union([scalarSchema, listField(row, LIMITS.rows)]));
const rowSchema = withRows(z.record(id, scalarSchema));
export const valuesSchema: z.ZodMiniType<Values> = withRows(rowSchema);

const shown = {
  id,
  label,
  hint: z.optional(textOf(LIMITS.text)),
  /** The field shows only while this holds. */
  when: z.optional(formula),
  /** Left out, a field is as secret as what holds it and what it is worked out from. */
  secret: z.optional(formula),
};

const stored = {
  ...shown,
  /** While this holds, the value changes only under Edit or by a button. */
  fixed: z.optional(formula),
  freezes: z.optional(z.boolean()),
};

const fieldOf = <Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const inputs = [
  fieldOf("number", {
    ...stored,
    start: z.optional(number),
    min: z.optional(formula),
    max: z.optional(formula),
    step: z.optional(number.check(z.gt(0))),
  }),
  fieldOf("text", { ...stored, start: z.optional(words), long: z.optional(z.boolean()) }),
  fieldOf("choice", {
    ...stored,
    start: z.optional(label),
    options: z.optional(listField(label, LIMITS.options)),
    /** More options: the first column of this table, in the rows for which `where` holds. */
    table: z.optional(reference),
    where: z.optional(formula),
    /** Anything else may be typed. */
    other: z.optional(z.boolean()),
  }),
  fieldOf("switch", { ...stored, start: z.optional(z.boolean()) }),
] as const;

const stepOf = <Do extends string, Shape extends z.core.$ZodLooseShape>(name: Do, shape: Shape) =>
  z.strictObject({ do: z.literal(name), when: z.optional(formula), ...shape });

const stepSchema = z.discriminatedUnion("do", [
  stepOf("refuse", { reason: words }),
  stepOf("roll", {
    id,
    label,
    dice: z.optional(formula),
    sides: z.optional(formula),
    plus: z.optional(formula),
    /** The roll is then not the total, but how many dice show this or more. */
    counting: z.optional(formula),
    /** The dice are then left out of what everyone sees. */
    secret: z.optional(z.boolean()),
  }),
  stepOf("let", { id, label, formula }),
  /** A list's field is set in the button's own row. With `where`, or from outside the list, it is set in each row that fits. */
  stepOf("set", { field: reference, to: formula, where: z.optional(formula) }),
  stepOf("add", { list: reference, values: z.optional(z.record(reference, formula)) }),
  stepOf("remove", { list: reference, where: z.optional(formula) }),
  stepOf("reveal", { field: reference }),
  stepOf("conceal", { field: reference }),
  stepOf("freeze", { field: reference }),
  stepOf("log", { text: words }),
  /** The first verdict that is reached stands. */
  stepOf("say", { verdict: words, detail: z.optional(words) }),
]);

const askSchema = z.discriminatedUnion("type", inputs);

const leaves = [
  ...inputs,
  fieldOf("track", { ...stored, max: formula, start: z.optional(z.union([number, z.literal("full")])) }),
  fieldOf("formula", { ...shown, formula }),
  fieldOf("note", { ...shown, text: words, warning: z.optional(z.boolean()) }),
  fieldOf("button", {
    ...shown,
    /** The first such button that shows, outside any list, is the sheet's main one. */
    main: z.optional(z.boolean()),
    asks: z.optional(listField(askSchema, LIMITS.asks)),
    steps: listField(stepSchema, LIMITS.steps),
  }),
] as const;

const rowsField = <Field extends z.ZodMiniType>(field: Field) =>
  fieldOf("list", {
    ...stored,
    /** What one row is called. */
    row: z.optional(label),
    fields: listField(field, LIMITS.rowFields),
    most: z.optional(wholeField(1, LIMITS.rows)),
    start: z.optional(listField(rowSchema, LIMITS.rows)),
    /** Empty rows on a printed blank. */
    lines: z.optional(wholeField(0, 60)),
  });

const leafSchema = z.discriminatedUnion("type", leaves);
const rowFieldSchema = z.discriminatedUnion("type", [...leaves, rowsField(leafSchema)]);
const fieldSchema = z.discriminatedUnion("type", [...leaves, rowsField(rowFieldSchema)]);

const sectionSchema = z.strictObject({
  title: label,
  when: z.optional(formula),
  secret: z.optional(formula),
  fields: listField(fieldSchema, LIMITS.fields),
});

const tableSchema = z.strictObject({
  id,
  label,
  columns: listField(id, LIMITS.tableColumns),
  rows: listField(listField(scalarSchema, LIMITS.tableColumns), LIMITS.tableRows),
});

const shapeSchema = z.strictObject({
  $schema: z.optional(textOf(200)),
  format: z.literal(1),
  name: nameField,
  help: z.optional(listField(words, 30)),
  credit: z.optional(words),
  /** The sheet's line in the library and in a campaign. */
  line: z.optional(words),
  /** The heading that the log files an act under. */
  turn: z.optional(words),
  sections: listField(sectionSchema, LIMITS.sections),
  tables: z.optional(listField(tableSchema, LIMITS.tables)),
  example: z.optional(z.strictObject({ name: nameField, values: valuesSchema })),
});

export type Template = z.infer<typeof shapeSchema>;
export type Section = z.infer<typeof sectionSchema>;
export type Table = z.infer<typeof tableSchema>;
export type Field = z.infer<typeof fieldSchema>;
export type FieldOf<Type extends Field["type"]> = Extract<Field, { type: Type }>;
export type Ask = z.infer<typeof askSchema>;
/** A field that holds one value of its own. */
export type Input = Ask | FieldOf<"track">;
export type Step = z.infer<typeof stepSchema>;
export type StepOf<Do extends Step["do"]> = Extract<Step, { do: Do }>;

export const isInput = (field: Field): field is Input =>
  !["formula", "note", "button", "list"].includes(field.type);

/** A field, with its section and the list whose rows it belongs to. */
export type Placed = { field: Field; section: Section; list?: FieldOf<"list"> };

export function fieldsOf({ sections }: Pick<Template, "sections">): Placed[] {
  const within = (fields: readonly Field[], section: Section, list?: FieldOf<"list">): Placed[] =>
    fields.flatMap((field) => [
      { field, section, list },
      ...(field.type === "list" ? within(field.fields, section, field) : []),
    ]);
  return sections.flatMap((section) => within(section.fields, section));
}

/** Names ignore case, since a phone's keyboard adds capitals. */
export const keyOf = (name: string) => name.normalize("NFC").toLowerCase();

/** `id` names a row, and the rest are words of formulas. */
export const RESERVED = ["id", "and", "or", "not", "true", "false", "null", "this"];

/** How many rows these fields start with, counted no further than just past the limit. */
function rowsAtStart(fields: readonly Field[], given: Values = {}, count = 0) {
  for (const field of fields) {
    if (field.type !== "list") continue;
    const held = given[field.id];
    for (const row of Array.isArray(held) ? held : (field.start ?? []))
      if (count <= LIMITS.rows) count = rowsAtStart(field.fields, row, count + 1);
  }
  return count;
}

/** What is wrong with a template as a whole, if anything. */
function faultOf(template: Template) {
  const fields = fieldsOf(template).map(({ field }) => field);
  if (fields.length > LIMITS.fields) return `A template has at most ${LIMITS.fields} fields.`;
  if (new TextEncoder().encode(JSON.stringify(template)).length > LIMITS.size)
    return `A template takes at most ${unsigned(LIMITS.size / 1000)} kB.`;
  const top = template.sections.flatMap((section) => section.fields);
  if (Math.max(rowsAtStart(top), rowsAtStart(top, template.example?.values)) > LIMITS.rows)
    return `A sheet or its example starts with at most ${LIMITS.rows} rows.`;
  const taken = new Set<string>();
  for (const { id } of [...fields, ...(template.tables ?? [])]) {
    if (RESERVED.includes(keyOf(id))) return `“${id}” is a word of Muster's own, and cannot be an id.`;
    if (taken.has(keyOf(id))) return `Two fields or tables have the id “${id}”.`;
    taken.add(keyOf(id));
  }
}

export const templateSchema = shapeSchema.check((payload) => {
  const message = payload.issues.length ? undefined : faultOf(payload.value);
  if (message) payload.issues.push({ code: "custom", message, input: payload.value });
});
