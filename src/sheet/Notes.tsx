import { MAX_NOTES } from "../rules/fields";
import { Fold } from "../ui/Card";
import { TextField } from "../ui/TextField";
import { type Edit, setter, TYPING } from "./edit";

type Props<T> = { value: T; edit: Edit<T>; about: string };

/** A record's free text, shut until it is wanted. */
export function Notes<T extends { notes: string }>({ value, edit, about }: Props<T>) {
  return (
    <Fold title="Notes" hint={value.notes && "written"}>
      <TextField
        label={`Notes on this ${about}`}
        rows={4}
        max={MAX_NOTES}
        value={value.notes}
        onChange={setter(edit, TYPING)("notes", "Changed the notes")}
      />
    </Fold>
  );
}
