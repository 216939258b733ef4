// Moves a sheet to another version of its template.
import { dequal } from "dequal";
import { MAX_NOTES } from "../fields";
import { headed, Refusal, report } from "../report";
import { listOf } from "../text";
import { type Cell, cellKey, cellsOf, pathOf, placedIn } from "./cells";
import { formatValue, same } from "./formula/values";
import { accepted } from "./inputs";
import { LIMITS } from "./limits";
import { namesOf } from "./names";
import { type Place, placeOf, readingOf, suits } from "./reading";
import { changeRow, filled, own, rowNamer, rowsIn, type Sheet, startOf, topFields } from "./sheet";
import { frozenAt } from "./shown";
import {
  type Field,
  type Input,
  isInput,
  keyOf,
  type Placed,
  type Scalar,
  type Template,
  type Values,
} from "./template";

const NOTED = "From before the template changed:";

/** What of a template matters to a sheet that already exists. */
export const essenceOf = ({ $schema: _schema, example: _example, ...essence }: Template) => essence;

export const differs = (one: Template, other: Template) => !dequal(essenceOf(one), essenceOf(other));

function converted(field: Input, value: Scalar): Scalar | undefined {
  if (suits(field, value)) return value;
  if (field.type === "text" || field.type === "choice")
    return typeof value === "number" ? String(value) : formatValue(value);
  if (field.type === "switch") return [true, false].find((each) => same(formatValue(each), value));
  const text = String(value).trim().replace("−", "-");
  return /^[-+]?\d+(\.\d+)?$/.test(text) && Math.abs(Number(text)) <= LIMITS.number
    ? Number(text)
    : undefined;
}

/** The new template's values, and for each one that was carried over, the cell that it came from. */
function carried(sheet: Sheet, template: Template) {
  const old = readingOf(sheet);
  const origins = new Map<string, Cell>();
  const moved = new Set<Place>();
  const nameRow = rowNamer(sheet.values, 1);

  /** A field that has left its list has one value only if the list had one row. */
  function placeFor({ list }: Placed, near: Place) {
    const places = list ? old.rows(list, [near]) : [];
    return placeOf(list, near) ?? (places.length === 1 ? places[0] : undefined);
  }

  function carry(fields: readonly Field[], near: Place, row?: string): Values {
    const values: Values = {};
    for (const field of fields) {
      const was = placedIn(sheet, field.id);
      if (field.type === "list" && was?.field.type === "list") {
        const rows = old.rows(was.field, [near]).filter((each) => !moved.has(each));
        values[field.id] = rows.map((each) => {
          moved.add(each);
          return { id: String(each.row), ...carry(field.fields, each, each.row) };
        });
        continue;
      }
      Object.assign(values, filled([field], {}, nameRow));
      const place = was && placeFor(was, near);
      if (!place || !isInput(field) || !isInput(was.field)) continue;
      const stored = own(place.values, was.field.id);
      // A track that has never been changed stays full.
      if (stored === undefined && startOf(was.field) === undefined && startOf(field) === undefined) continue;
      const held = old.value(was.field, place).value ?? stored;
      const value = held === undefined || Array.isArray(held) ? undefined : converted(field, held);
      if (value === undefined) continue;
      values[field.id] = value;
      origins.set(`${keyOf(field.id)} ${row ?? ""}`, {
        field: was.field,
        place,
        key: cellKey(field.id, place),
      });
    }
    return values;
  }
  return { values: carry(topFields(template), old.top), origins };
}

/** The value as its field would take it, or undefined if it would not. */
function taken(sheet: Sheet, { field, place }: Cell) {
  const held = own(place.values, field.id);
  if (!isInput(field) || !suits(field, held)) return undefined;
  try {
    return accepted(readingOf(sheet), field, [place], held, true);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

const fits = (sheet: Sheet, cell: Cell) => {
  const value = taken(sheet, cell);
  return value !== undefined && same(value, own(cell.place.values, cell.field.id) as Scalar);
};

/** Each stored value that is not among the `kept` cells, in words. */
function leftOver(sheet: Sheet, kept: ReadonlySet<string>, place = readingOf(sheet).top): string[] {
  return Object.entries(place.values).flatMap(([id, held]) => {
    const field = placedIn(sheet, id)?.field;
    if (Array.isArray(held)) {
      const list = field?.type === "list" ? field : { type: "list" as const, id, label: id, fields: [] };
      return held.flatMap((values) =>
        leftOver(sheet, kept, { values, row: String(values.id), list, parent: place }),
      );
    }
    if (id === "id" || held === "" || kept.has(cellKey(id, place))) return [];
    return `${[...pathOf(place), field?.label ?? id].join(", ")}: ${typeof held === "number" ? held : formatValue(held)}`;
  });
}

/** What a sheet's frozen field holds. A column that is new, and says nothing, makes no difference. */
function frozenCells(sheet: Sheet, id: string) {
  const reading = readingOf(sheet);
  const alone = { ...sheet, frozen: { [placedIn(sheet, id)?.field.id ?? id]: 0 } };
  const cells = cellsOf(reading).flatMap(({ field, place, key }) => {
    const value =
      isInput(field) && frozenAt(alone, field, place) !== undefined && reading.value(field, place).value;
    return value ? [[key, value] as const] : [];
  });
  return placedIn(sheet, id) && Object.fromEntries(cells);
}

/** The labels of what is frozen on a sheet, and is not the same, or not frozen since the same time, on a later one. */
export const thawed = (sheet: Sheet, later: Sheet) =>
  Object.entries(sheet.frozen).flatMap(([id, at]) =>
    own(later.frozen, placedIn(later, id)?.field.id ?? id) === at &&
    dequal(frozenCells(sheet, id), frozenCells(later, id))
      ? []
      : (placedIn(sheet, id)?.field.label ?? []),
  );

/** The sheet on this template, and the lines that its notes have gained. Refuses rather than lose anything. */
export function updated(sheet: Sheet, template: Template) {
  const { values, origins } = carried(sheet, template);
  const idNow = (id: string) => namesOf(template).fields.get(keyOf(id))?.field.id ?? [];
  const draft: Sheet = {
    ...sheet,
    template,
    values,
    revealed: sheet.revealed.flatMap(idNow),
    frozen: Object.fromEntries(
      Object.entries(sheet.frozen).flatMap(([id, at]) => [idNow(id)].flat().map((now) => [now, at])),
    ),
  };
  const kept = new Set<string>();
  const cut = new Set<string>();
  let fitted = values;
  for (const cell of cellsOf(readingOf(draft))) {
    const { field, place, key } = cell;
    const origin = origins.get(key);
    if (!origin) continue;
    kept.add(origin.key);
    const whole = fits(draft, cell);
    // A value that its own field would not have taken either is no fault of the update's.
    if (!whole && origin.field.type === field.type && !fits(sheet, origin)) continue;
    if (!whole) cut.add(origin.key);
    const value = taken(draft, cell) ?? startOf(field) ?? 0;
    if (value !== own(place.values, field.id))
      fitted = changeRow(fitted, place.row, (row) => ({ ...row, [field.id]: value }));
  }
  for (const key of cut) kept.delete(key);

  const noted = leftOver(sheet, kept);
  const notes = noted.length
    ? [sheet.notes, [NOTED, ...noted].join("\n")].filter(Boolean).join("\n\n")
    : sheet.notes;
  const after = { ...draft, values: fitted, notes };
  const frozen = thawed(sheet, after);
  if (frozen.length) throw new Refusal(`The update would change what is frozen: ${listOf(frozen)}.`);
  if (notes.length > MAX_NOTES)
    throw new Refusal("The notes have no room for the values that would go there. Shorten them first.");
  if (rowsIn(fitted).length > LIMITS.rows) throw new Refusal(`A sheet holds at most ${LIMITS.rows} rows.`);
  return { after, noted };
}

/** The log names no value, since one may be secret. */
export function update(sheet: Sheet, template: Template) {
  if (!differs(sheet.template, template)) throw new Refusal("The sheet is up to date.");
  const { after, noted } = updated(sheet, template);
  const detail = noted.length ? "Old values are in the notes" : "Every value is kept";
  return headed(report(after, `Updated to its template. ${detail}.`), "Updated", detail);
}
