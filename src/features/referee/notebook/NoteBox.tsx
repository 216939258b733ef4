import { MAX_NOTES } from "../../../rules/fields";
import type { Edit } from "../../../sheet/edit";
import { setter, TYPING } from "../../../sheet/edit";
import { TextField } from "../../../ui/TextField";
import { SaveState } from "../../record";
import type { WrittenNotes } from "./notes";
import type { Held } from "./OneOf";

type FieldProps<T> = { label: string; rows: number; value: T; edit: Edit<T> };

export function NotesField<T extends WrittenNotes>({ label, rows, value, edit }: FieldProps<T>) {
  const onChange = setter(edit, TYPING)("notes", "Changed the notes");
  return <TextField label={label} rows={rows} max={MAX_NOTES} value={value.notes} onChange={onChange} />;
}

/** Notes in the middle of another screen, which say for themselves whether they are saved. */
export function NoteBox({ label, value, edit, record }: Held<WrittenNotes> & { label: string }) {
  return (
    <div class="desk-box">
      <NotesField label={label} rows={5} value={value} edit={edit} />
      <small>{(value.notes || record.stored.value.row.revision > 0) && <SaveState record={record} />}</small>
    </div>
  );
}
