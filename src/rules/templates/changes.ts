// The changes to a sheet that a finger and a button's steps share.
import { Refusal } from "../report";
import { formatValue } from "./formula/values";
import { accepted } from "./inputs";
import { fieldNamed, nameOf } from "./names";
import type { Place, Reading } from "./reading";
import { filled, own, rowNamer, rowsOf, type Sheet } from "./sheet";
import { frozenAt } from "./shown";
import { type Field, type FieldOf, fieldsOf, type Input, type Scalar, type Values } from "./template";

function refuseIfFrozen(sheet: Sheet, field: Field, place: Place) {
  if (frozenAt(sheet, field, place) !== undefined) throw new Refusal(`${field.label} is frozen.`);
}

/** A row that comes or goes would change a frozen column. */
function refuseIfAnyFrozen(sheet: Sheet, list: FieldOf<"list">, place: Place) {
  for (const { field } of fieldsOf({ sections: [{ title: "", fields: [list] }] }))
    refuseIfFrozen(sheet, field, place);
}

/** The sheet's values with those of one place changed. */
function changedAt(values: Values, { list, parent, row }: Place, change: (values: Values) => Values): Values {
  if (!list || !parent) return change(values);
  return changedAt(values, parent, (around) => ({
    ...around,
    [list.id]: rowsOf(around, list.id).map((each) => (each.id === row ? change(each) : each)),
  }));
}

const withHeld = (
  sheet: Sheet,
  place: Place,
  id: string,
  change: (values: Values) => Values[string],
): Sheet => ({
  ...sheet,
  values: changedAt(sheet.values, place, (values) => ({ ...values, [id]: change(values) })),
});

/** What a row goes by: its first words, or else what its list calls a row. */
export function rowTitle({ list, values }: Place) {
  const words = list?.fields
    .filter(({ type }) => type === "text" || type === "choice")
    .map(({ id }) => own(values, id))
    .find(Boolean);
  return String(words ?? list?.row ?? "Row").slice(0, 40);
}

/** `reading` says what the field may hold, and `sheet` is what changes. */
export function withValue(
  sheet: Sheet,
  reading: Reading,
  field: Input,
  place: Place,
  given: Scalar,
  clamps = false,
) {
  refuseIfFrozen(sheet, field, place);
  const value = accepted(reading, field, [place], given, clamps);
  const before = reading.value(field, place).value;
  const words = (held: Scalar = "") => formatValue(held).slice(0, 60) || "nothing";
  const name = place.list ? `${rowTitle(place)}, ${field.label}` : field.label;
  return {
    after: withHeld(sheet, place, field.id, () => value),
    line: before !== value && `${name}: ${words(before)} → ${words(value)}`,
  };
}

export function withRow(sheet: Sheet, list: FieldOf<"list">, place: Place, at: number) {
  refuseIfAnyFrozen(sheet, list, place);
  if (list.most !== undefined && rowsOf(place.values, list.id).length >= list.most)
    throw new Refusal(`${list.label} holds at most ${list.most}.`);
  const nameRow = rowNamer(sheet.values, at);
  const row = { id: nameRow(), ...filled(list.fields, {}, nameRow) };
  return {
    after: withHeld(sheet, place, list.id, (values) => [...rowsOf(values, list.id), row]),
    row: row.id,
  };
}

export function withoutRow(sheet: Sheet, { list, parent, row }: Place) {
  if (!list || !parent) return sheet;
  refuseIfAnyFrozen(sheet, list, parent);
  return withHeld(sheet, parent, list.id, (values) => rowsOf(values, list.id).filter(({ id }) => id !== row));
}

export const withRevealed = (sheet: Sheet, { id }: Field, revealed: boolean): Sheet => ({
  ...sheet,
  revealed: [...sheet.revealed.filter((each) => each !== id), ...(revealed ? [id] : [])],
});

export function withFrozen(sheet: Sheet, field: Field, at: number): Sheet {
  if (!("freezes" in field && field.freezes))
    throw new Refusal(`${field.label} is not a field that freezes.`);
  if (own(sheet.frozen, field.id) !== undefined) throw new Refusal(`${field.label} is already frozen.`);
  return { ...sheet, frozen: { ...sheet.frozen, [field.id]: at } };
}

/** The field and place that an act names. Its template or its row may have changed since the tap. */
export function located(reading: Reading, id: string, row?: string) {
  const { field, list, section } = fieldNamed(reading.names, nameOf(id));
  const place = reading.place(row);
  if (!place || place.list !== list) throw new Refusal("That row is no longer on the sheet.");
  return { field, place, section };
}
