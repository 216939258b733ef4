// What goes on a paper: the owner's sheet, the players' view of it, or a blank.
import { READER } from "../../../rules/seat";
import { formatValue } from "../../../rules/templates/formula/values";
import { namesOf } from "../../../rules/templates/names";
import { own, type Sheet } from "../../../rules/templates/sheet";
import { type ShownField, shownSections } from "../../../rules/templates/shown";
import { type Field, keyOf, type Template, type Values } from "../../../rules/templates/template";
import { type SeenField, view } from "../../../rules/templates/view";

/** Pips on a blank, for a track whose length is worked out. */
const SPARE_PIPS = 20;

export type Printed = {
  field: Field;
  text?: string;
  pips?: number;
  marked?: number;
  rows?: Printed[][];
  secret?: boolean;
  frozen?: number;
};

export type PrintedSection = { title: string; secret?: boolean; fields: Printed[] };

const fromShown = ({ field, value = "", max, rows, secret }: ShownField, sheet: Sheet): Printed => ({
  field,
  text: formatValue(value),
  // A track that starts full has what is lost crossed off.
  ...(field.type === "track" && {
    pips: max,
    marked: field.start === "full" ? Number(max) - Number(value) : Number(value),
  }),
  rows: rows?.map(({ fields }) => fields.map((each) => fromShown(each, sheet))),
  secret,
  frozen: own(sheet.frozen, field.id),
});

export const ownersSections = (sheet: Sheet): PrintedSection[] =>
  shownSections(sheet).map(({ title, fields }) => ({
    title,
    fields: fields.map((each) => fromShown(each, sheet)),
  }));

export function playersSections(sheet: Sheet): PrintedSection[] {
  const fromSeen = ({ id, text, rows, frozen }: SeenField): Printed => ({
    field: namesOf(sheet.template).fields.get(keyOf(id))?.field as Field,
    text,
    rows: rows?.map((row) => row.map(fromSeen)),
    frozen,
  });
  return view(sheet, READER).sections.map(({ title, fields }) => ({ title, fields: fields.map(fromSeen) }));
}

/** The rows that a list starts with keep their words. A note that depends on the sheet is left out. */
const blankFields = (fields: readonly Field[], start: Values = {}): Printed[] =>
  fields.flatMap((field) => {
    if (field.type === "note")
      return field.when !== undefined || field.text.includes("{") ? [] : { field, text: field.text };
    const given = own(start, field.id);
    return {
      field,
      secret: Boolean(field.secret),
      ...(typeof given === "string" && { text: given }),
      ...(field.type === "track" && { pips: Number(field.max) || SPARE_PIPS }),
      ...(field.type === "list" && {
        rows: (field.start ?? []).map((row) => blankFields(field.fields, row)),
      }),
    };
  });

export const blankSections = ({ sections }: Template): PrintedSection[] =>
  sections.map(({ title, secret, fields }) => ({
    title,
    secret: Boolean(secret),
    fields: blankFields(fields),
  }));
