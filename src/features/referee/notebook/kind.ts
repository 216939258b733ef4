import { defineKind } from "../../../sheet/kind";
import { EntrySheet } from "./EntrySheet";
import { dateOf, entryFacts, isSealed, newNote, noteSchema, titleOf } from "./note";

const EXCERPT = 60;

export const kind = defineKind({
  migrations: [],
  schema: noteSchema,
  create: () => newNote(),
  summarize: (note) => ({
    name: titleOf(note),
    // A sealed entry's words stay out of the list, which others may see on the way to its showing.
    line:
      note.sealedAt === null
        ? [
            ...note.notes
              .trim()
              .slice(0, 2 * EXCERPT)
              .replace(/\s+/g, " "),
          ]
            .slice(0, EXCERPT)
            .join("")
        : `Sealed ${dateOf(note.sealedAt)}`,
    links: note.about ? [note.about] : [],
  }),
  view: (record) => ({ record }),
  facts: ({ record }) => entryFacts(record),
  readOnly: isSealed,
  Sheet: EntrySheet,
});
