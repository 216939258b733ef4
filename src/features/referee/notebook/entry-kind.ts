import { defineKind } from "../../../sheet/kind";
import { EntrySheet } from "./EntrySheet";
import type { NotebookEntry } from "./entry";
import { dateOf, entryFacts, entrySchema, isSealed, titleOf } from "./entry";
import { blankNotes, excerptOf, fromNote, viewOfNotes } from "./notes";

export const kind = defineKind({
  migrations: [fromNote(entrySchema)],
  schema: entrySchema,
  create: (): NotebookEntry => ({ ...blankNotes(""), sealedAt: null }),
  summarize: (entry) => ({
    name: titleOf(entry),
    // A sealed entry's words stay out of the list, which others may see on the way to its showing.
    line: entry.sealedAt === null ? excerptOf(entry) : `Sealed ${dateOf(entry.sealedAt)}`,
  }),
  view: viewOfNotes<NotebookEntry>,
  facts: ({ record }) => (record ? entryFacts(record) : []),
  readOnly: isSealed,
  Sheet: EntrySheet,
});
