import { defineKind } from "../../../sheet/edit";
import { EntrySheet } from "./EntrySheet";
import { dateOf, factsOf, isSealed, type Note, newNote, noteSchema, titleOf } from "./note";

const EXCERPT = 60;

export const kind = defineKind<Note>({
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
  facts: factsOf,
  readOnly: isSealed,
  Sheet: EntrySheet,
});
