import { MAX_NOTES } from "../../../rules/fields";
import { TYPING } from "../../../sheet/edit";
import { TextField } from "../../../ui/TextField";
import { SaveState } from "../../record";
import { write } from "./note";
import type { OpenNote } from "./roles";

export function NoteBox({ label, note, edit, record }: OpenNote & { label: string }) {
  return (
    <div class="desk-box">
      <TextField
        label={label}
        rows={5}
        max={MAX_NOTES}
        value={note.notes}
        onChange={(text) => edit("Changed the notes", write(text), TYPING)}
      />
      <small>{(note.notes || record.stored.value.row.revision > 0) && <SaveState record={record} />}</small>
    </div>
  );
}
