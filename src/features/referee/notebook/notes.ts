import * as z from "zod/mini";
import { nameField, notesField, wholeField } from "../../../rules/fields";
import type { Seat } from "../../../rules/seat";
import { fact, OPEN } from "../../../sheet/facts";

const EXCERPT = 60;

export const idField = z.string().check(z.maxLength(100));
export const timeField = wholeField(0, 8.64e15);

/** What each of the referee's kinds has. Of two records for one purpose, the one started first is used. */
export const notesSchema = z.strictObject({ name: nameField, notes: notesField, startedAt: timeField });
export type WrittenNotes = z.infer<typeof notesSchema>;

export const blankNotes = (name: string): WrittenNotes => ({ name, notes: "", startedAt: Date.now() });

/** The migration from release 1's `note`: it keeps the fields that the new kind has. */
export const fromNote =
  ({ shape }: z.ZodMiniObject) =>
  (note: unknown) =>
    Object.fromEntries(Object.entries(note as object).filter(([key]) => key in shape));

export const excerptOf = ({ notes }: WrittenNotes) =>
  [
    ...notes
      .trim()
      .slice(0, 2 * EXCERPT)
      .replace(/\s+/g, " "),
  ]
    .slice(0, EXCERPT)
    .join("");

/** The referee's writing is for him, and for whoever he chooses to show it to. A player at the table sees none. */
export const viewOfNotes = <T extends WrittenNotes>(record: T, { role }: Seat) =>
  role === "player" ? {} : { record };

export const notesFacts = (title: string, { notes }: WrittenNotes) => [
  ...fact("name", "Name", title, OPEN),
  { id: "notes", label: "Entry", text: notes, ...OPEN },
];
