import type { Collection } from "../../../store";
import { Fold } from "../../../ui/Card";
import { NoteBox } from "./NoteBox";
import { WithNote } from "./roles";

/** Notes on a visible record. They are a hidden record of their own, so the visible one shows no sign. */
export function RefereeNotes({ collection, id, name }: { collection: Collection; id: string; name: string }) {
  return (
    <WithNote collection={collection} about={id} name={`Notes on ${name}`}>
      {(open) => (
        <Fold title="Referee only" hint={open.note.notes && "written"}>
          <NoteBox label="Kept behind the lock" {...open} />
        </Fold>
      )}
    </WithNote>
  );
}
