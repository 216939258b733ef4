import { notesSchema } from "./notes";
import { defineNotesKind } from "./notes-kind";

export const kind = defineNotesKind({ schema: notesSchema, title: "Referee's notes", blank: {} });
