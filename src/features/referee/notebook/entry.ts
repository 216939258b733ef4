import * as z from "zod/mini";
import { Refusal, type Report } from "../../../rules/report";
import { fact, OPEN } from "../../../sheet/facts";
import { notesFacts, notesSchema, timeField } from "./notes";

export const entrySchema = z.extend(notesSchema, { sealedAt: z.nullable(timeField) });
export type NotebookEntry = z.infer<typeof entrySchema>;

export const isSealed = (entry: NotebookEntry) => entry.sealedAt !== null;

export const dateOf = (time: number) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

function unsealed(entry: NotebookEntry) {
  if (isSealed(entry)) throw new Refusal("This entry is sealed, so it cannot be changed.");
  return entry;
}

export const write = (notes: string) => (entry: NotebookEntry) => ({ ...unsealed(entry), notes });

export const seal =
  (time: number) =>
  (entry: NotebookEntry): Report<NotebookEntry> => {
    if (!unsealed(entry).notes.trim()) throw new Refusal("Write something before you seal it.");
    return { after: { ...entry, sealedAt: time }, log: [`Sealed ${dateOf(time)}.`], final: true };
  };

export const titleOf = (entry: NotebookEntry) => entry.name.trim() || "Notebook entry";

export const entryFacts = (entry: NotebookEntry) => [
  ...notesFacts(titleOf(entry), entry),
  ...fact("sealed", "Sealed", entry.sealedAt === null ? "" : dateOf(entry.sealedAt), OPEN),
];
