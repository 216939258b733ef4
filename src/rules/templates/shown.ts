// A sheet worked out for a screen or a paper.
import { optionsOf, rangeOf } from "./inputs";
import { type Place, type Reading, readingOf } from "./reading";
import { isMarkedSecret } from "./secrets";
import { own, type Sheet } from "./sheet";
import type { Field, Formula, Scalar } from "./template";

export type ShownField = {
  field: Field;
  /** The id of the row that it is in. */
  row?: string;
  value?: Scalar;
  /** What is wrong with one of its formulas. */
  fault?: string;
  secret: boolean;
  /** It is a secret that players may now see. */
  revealed: boolean;
  /** When it, or its list, was frozen. */
  frozen?: number;
  /** It changes only under Edit. */
  fixed: boolean;
  min?: number;
  max?: number;
  options?: readonly string[];
  rows?: ShownRow[];
};

export type ShownRow = { id: string; fields: ShownField[] };
export type ShownSection = { title: string; fault?: string; fields: ShownField[] };

/** When a field, or a list that holds it, was frozen. */
export function frozenAt(sheet: Sheet, field: Field, place: Place): number | undefined {
  return (
    own(sheet.frozen, field.id) ?? (place.list && place.parent && frozenAt(sheet, place.list, place.parent))
  );
}

const test = (reading: Reading, formula: Formula | undefined, place: Place, otherwise: boolean) =>
  formula === undefined
    ? { value: otherwise, fault: undefined }
    : reading.attempt(() => reading.holds(formula, [place]));

function detailsOf(reading: Reading, field: Field, place: Place, all: boolean): Partial<ShownField> {
  if (field.type === "number" || field.type === "track") return rangeOf(reading, field, [place]);
  if (field.type === "choice") return { options: optionsOf(reading, field, [place]) };
  if (field.type !== "list") return {};
  const rows = reading.rowsAt(field, place);
  return {
    rows: rows.map((row) => ({ id: String(row.row), fields: shownFields(reading, field.fields, row, all) })),
  };
}

export function shownFields(
  reading: Reading,
  fields: readonly Field[],
  place: Place,
  all = false,
): ShownField[] {
  const { sheet } = reading;
  return fields.flatMap((field) => {
    const shows = test(reading, field.when, place, true);
    if (shows.value === false && !all) return [];
    const result = field.type === "button" || field.type === "list" ? undefined : reading.value(field, place);
    const fixed = test(reading, "fixed" in field ? field.fixed : undefined, place, false);
    const details = reading.attempt(() => detailsOf(reading, field, place, all));
    return {
      field,
      row: place.row,
      value: result?.value,
      fault:
        result?.fault ??
        shows.fault ??
        details.fault ??
        fixed.fault ??
        test(reading, field.secret, place, false).fault,
      secret: isMarkedSecret(reading, field, place),
      revealed: sheet.revealed.includes(field.id),
      frozen: frozenAt(sheet, field, place),
      fixed: fixed.value ?? false,
      ...details.value,
    };
  });
}

/** Gives a field that is already worked out. It is told where among the shown sections and fields it would stand. */
type Known = (field: Field, section: number, at: number) => ShownField | undefined;

/** The sections that show. A faulty `when` hides nothing. With `all`, as for a blank, no `when` does. */
export function shownSections(sheet: Sheet, all = false, known?: Known): ShownSection[] {
  const reading = readingOf(sheet);
  const sections: ShownSection[] = [];
  for (const { title, when, secret, fields } of sheet.template.sections) {
    const shows = test(reading, when, reading.top, true);
    if (shows.value === false && !all) continue;
    const fault = shows.fault ?? test(reading, secret, reading.top, false).fault;
    const made: ShownField[] = [];
    for (const field of fields) {
      const shown =
        known?.(field, sections.length, made.length) ?? shownFields(reading, [field], reading.top, all)[0];
      if (shown) made.push(shown);
    }
    sections.push({ title, fault, fields: made });
  }
  return sections;
}
