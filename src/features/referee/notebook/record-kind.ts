import * as z from "zod/mini";
import { idField, notesSchema } from "./notes";
import { defineNotesKind } from "./notes-kind";

const schema = z.extend(notesSchema, { about: idField });

export const kind = defineNotesKind({
  schema,
  title: "Notes",
  blank: { about: "" },
  linksOf: ({ about }) => (about ? [about] : []),
  relinked: (notes, idFor) => ({ ...notes, about: idFor(notes.about) }),
});
