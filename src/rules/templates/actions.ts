import * as z from "zod/mini";
import { actionOn } from "../action";
import { headed, Refusal, report } from "../report";
import { isOwner, type Seat } from "../seat";
import { located, rowTitle, withFrozen, withoutRow, withRevealed, withRow, withValue } from "./changes";
import { settled } from "./formula/values";
import { holdsNoValue, namesOf } from "./names";
import { press } from "./press";
import { readingOf } from "./reading";
import { type Sheet, timeField } from "./sheet";
import { isInput, keyOf, scalarSchema } from "./template";

const action = actionOn<Sheet>();
const may = (_sheet: Sheet, seat: Seat) => isOwner(seat);
const field = z.string();
const row = z.optional(z.string());

const fieldIn = (sheet: Sheet, id: string) => {
  const placed = namesOf(sheet.template).fields.get(keyOf(id));
  if (!placed) throw new Refusal("That field is no longer on the sheet.");
  return placed.field;
};

const labelled =
  (verb: string) =>
  (sheet: Sheet, { field }: { field: string }) =>
    `${verb}${fieldIn(sheet, field).label}`;

export const actions = {
  /** Gives a field a value, or with `by` adds to the one that it has. */
  set: action({
    args: z.strictObject({ field, row, to: z.optional(scalarSchema), by: z.optional(z.number()) }),
    may,
    label: labelled("Changed "),
    run(sheet, { field: id, row, to, by = 0 }) {
      const reading = readingOf(sheet);
      const placed = located(reading, id, row);
      const { field, place } = placed;
      if (!isInput(field)) throw holdsNoValue(placed);
      const value = to ?? settled(reading.number(field.id, [place]) + by);
      const { after, line } = withValue(sheet, reading, field, place, value);
      return report(after, line);
    },
  }),
  addRow: action({
    args: z.strictObject({ field, row, at: timeField }),
    may,
    label: labelled("Added to "),
    run(sheet, { field: id, row, at }) {
      const { field, place } = located(readingOf(sheet), id, row);
      if (field.type !== "list") throw new Refusal(`${field.label} is not a list.`);
      return report(withRow(sheet, field, place, at).after, `Added to ${field.label}`);
    },
  }),
  removeRow: action({
    args: z.strictObject({ field, row: z.string() }),
    may,
    label: labelled("Took a row from "),
    run(sheet, { row }) {
      const place = readingOf(sheet).place(row);
      if (!place) throw new Refusal("That row is no longer on the sheet.");
      return report(withoutRow(sheet, place), `Taken from ${place.list?.label}: ${rowTitle(place)}`);
    },
  }),
  reveal: action({
    args: z.strictObject({ field, revealed: z.boolean() }),
    may,
    label: (sheet, args) => labelled(args.revealed ? "Revealed " : "Concealed ")(sheet, args),
    run(sheet, { field: id, revealed }) {
      const field = fieldIn(sheet, id);
      const verdict = revealed ? "Revealed" : "Secret again";
      return headed(
        report(withRevealed(sheet, field, revealed), `${field.label}: ${verdict.toLowerCase()}`),
        verdict,
        field.label,
      );
    },
  }),
  /** Undo does not cross a freeze, or it would prove nothing. */
  freeze: action({
    args: z.strictObject({ field, at: timeField }),
    may,
    label: labelled("Froze "),
    run(sheet, { field: id, at }) {
      const field = fieldIn(sheet, id);
      return {
        ...headed(report(withFrozen(sheet, field, at), `${field.label}: frozen`), "Frozen", field.label),
        final: true,
      };
    },
  }),
  press: action({
    args: z.strictObject({
      field,
      row,
      answers: z.optional(z.record(z.string(), scalarSchema)),
      at: timeField,
    }),
    may,
    label: labelled(""),
    *run(sheet, args) {
      const { named: _named, ...made } = yield* press(sheet, args);
      return made;
    },
  }),
};
