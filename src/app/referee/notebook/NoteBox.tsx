import { MAX_NOTES } from "../../../rules/fields";
import { TYPING } from "../../../ui/sheet";
import { TextField } from "../../../ui/TextField";
import { SaveState } from "../../record/parts";
import { write } from "./note";
import type { OpenNote } from "./roles";

export function NoteBox({ label, note, edit, live }: OpenNote & { label: string }) {
  return (
    <div class="desk-box">
      <TextField
        label={label}
        rows={5}
        max={MAX_NOTES}
        value={note.notes}
        onChange={(text) => edit("Changed the notes", write(text), TYPING)}
      />
      <small>{(note.notes || live.stored.value.row.revision > 0) && <SaveState live={live} />}</small>
    </div>
  );
}
