import { MAX_NAME } from "../../../rules/fields";
import type { Collection } from "../../../store";
import { Fold } from "../../../ui/Card";
import { NoteBox } from "./NoteBox";
import { OneOf } from "./OneOf";

/** Notes on a visible record. They are a hidden record of their own, so the visible one shows no sign. */
export function RefereeNotes({ collection, id, name }: { collection: Collection; id: string; name: string }) {
  return (
    <OneOf
      collection={collection}
      kind="record-notes"
      on={{ about: id, name: `Notes on ${name}`.slice(0, MAX_NAME) }}
    >
      {(open) => (
        <Fold title="Referee only" hint={open.value.notes && "written"}>
          <NoteBox label="Kept behind the lock" {...open} />
        </Fold>
      )}
    </OneOf>
  );
}
