// Every field of a sheet in every place, whether it shows or not.
import type { Place, Reading } from "./reading";
import { type Field, keyOf } from "./template";

/** `key` finds the same cell in another state of the sheet. */
export type Cell = { field: Field; place: Place; key: string };

export const cellKey = (id: string, { row = "" }: Place) => `${keyOf(id)} ${row}`;

/** A list whose rows this reading cannot see has no cells, nor is one itself. */
export function cellsOf(reading: Reading): Cell[] {
  const within = (fields: readonly Field[], place: Place): Cell[] =>
    fields.flatMap((field) => {
      const cell = { field, place, key: cellKey(field.id, place) };
      if (field.type !== "list") return cell;
      const rows = reading.attempt(() => reading.rowsAt(field, place)).value;
      return rows ? [cell, ...rows.flatMap((row) => within(field.fields, row))] : [];
    });
  return reading.sheet.template.sections.flatMap(({ fields }) => within(fields, reading.top));
}
