import * as z from "zod/mini";
import { MAX_NOTES, nameField, notesField } from "../../../rules/fields";
import { setter, TYPING } from "../../../sheet/edit";
import { fact, OPEN } from "../../../sheet/facts";
import { defineKind, type FormProps } from "../../../sheet/kind";
import { TextField } from "../../../ui/TextField";

const schema = z.strictObject({ name: nameField, notes: notesField });
type Note = z.infer<typeof schema>;

const titleOf = ({ name }: Note) => name.trim() || "Note";

/** Its first line, cut between characters. */
const openingOf = ({ notes }: Note) => /^.{1,60}/u.exec(notes.trimStart())?.[0].trim();

const Sheet = ({ value, edit }: FormProps<Note>) => (
  <div class="card">
    <TextField
      label="Text"
      rows={12}
      max={MAX_NOTES}
      value={value.notes}
      onChange={setter(edit, TYPING)("notes", "Changed the text")}
    />
  </div>
);

export const kind = defineKind({
  migrations: [],
  schema,
  create: (): Note => ({ name: "", notes: "" }),
  summarize: (note) => ({ name: titleOf(note), line: openingOf(note) ?? "Note" }),
  view: (record: Note, { role }) => (role === "player" ? {} : { record }),
  facts: ({ record }) =>
    record ? [...fact("name", "Name", titleOf(record), OPEN), ...fact("notes", "Text", record.notes)] : [],
  Sheet,
});
