// Every field of a sheet in every place, whether it shows or not.
import { rowTitle } from "./changes";
import { namesOf } from "./names";
import type { Place, Reading } from "./reading";
import type { Sheet } from "./sheet";
import { type Field, keyOf } from "./template";
import { playersReading } from "./view";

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

/** The cells whose value or rows a player sees. */
export function openCells(sheet: Sheet) {
  const reading = playersReading(sheet);
  return cellsOf(reading).filter(
    ({ field, place }) => field.type === "list" || reading.value(field, place).value !== undefined,
  );
}

/** The rows that a place lies in, outermost first. */
export const pathOf = (place?: Place): string[] =>
  place?.list ? [...pathOf(place.parent), `${place.list.label} (${rowTitle(place)})`] : [];

export const placedIn = ({ template }: Sheet, id: string) => namesOf(template).fields.get(keyOf(id));
