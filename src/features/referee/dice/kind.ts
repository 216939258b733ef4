import { notesSchema } from "../notebook/notes";
import { defineNotesKind } from "../notebook/notes-kind";

/** Its notes are the latest rolls, one to a line. */
export const kind = defineNotesKind({ schema: notesSchema, title: "Secret rolls", blank: {} });
