import * as z from "zod/mini";
import { nameField, notesField, wholeField } from "../../../rules/fields";
import { Refusal, type Report } from "../../../rules/report";
import type { Fact } from "../../../sheet/facts";

export const MAX_PARTY = 20;

const idField = z.string().check(z.maxLength(100));
const timeField = wholeField(0, 8.64e15);

export const noteSchema = z.strictObject({
  name: nameField,
  notes: notesField,
  /** "desk", "dice", "party" or the id of a record. An ordinary entry has none. */
  about: idField,
  startedAt: timeField,
  sealedAt: z.nullable(timeField),
  members: z.array(z.strictObject({ id: idField, kind: idField })).check(z.maxLength(MAX_PARTY)),
});

export type Note = z.infer<typeof noteSchema>;

export const newNote = (about = "", name = ""): Note => ({
  name,
  notes: "",
  about,
  startedAt: Date.now(),
  sealedAt: null,
  members: [],
});

export const isSealed = (note: Note) => note.sealedAt !== null;

export const dateOf = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

function unsealed(note: Note) {
  if (isSealed(note)) throw new Refusal("This entry is sealed, so it cannot be changed.");
  return note;
}

export const write = (notes: string) => (note: Note) => ({ ...unsealed(note), notes });

/** A sealed note gives up its role, so that a fresh one can take its place. */
export const seal =
  (time: number) =>
  (note: Note): Report<Note> => {
    if (!unsealed(note).notes.trim()) throw new Refusal("Write something before you seal it.");
    return { after: { ...note, about: "", sealedAt: time }, log: [`Sealed ${dateOf(time)}.`], final: true };
  };

export const titleOf = (note: Note) => note.name.trim() || "Notebook entry";

export function entryFacts(note: Note): Fact[] {
  const facts = [
    { id: "name", label: "Name", text: titleOf(note) },
    { id: "notes", label: "Entry", text: note.notes },
  ];
  if (note.sealedAt !== null) facts.push({ id: "sealed", label: "Sealed", text: dateOf(note.sealedAt) });
  return facts.map((fact) => ({ ...fact, open: true }));
}
