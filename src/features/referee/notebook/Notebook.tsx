import type { Collection } from "../../../store";
import { Card } from "../../../ui/Card";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { useLoaded } from "../../../ui/useLoaded";
import { recordLink } from "../../storage";
import { NoteBox } from "./NoteBox";
import { holderOf, WithNote } from "./roles";
import { useSettledWrites } from "./useSettledWrites";

/** Every note but the three that the referee's screen shows in its own way. */
async function entriesIn(collection: Collection) {
  const { found } = await collection.list({ shelf: "library", kinds: ["note"], limit: Infinity });
  const shown = await Promise.all(["desk", "dice", "party"].map((role) => holderOf(collection, role)));
  return found.filter(({ id, kind }) => kind && !shown.includes(id));
}

export function Notebook({ collection }: { collection: Collection }) {
  const { value: entries, error } = useLoaded(() => entriesIn(collection), [collection, useSettledWrites()]);
  return (
    <Card
      title="Notebook"
      aside={
        <a class="button" {...recordLink(collection, { kind: "note" })}>
          New entry
        </a>
      }
    >
      <WithNote collection={collection} about="desk" name="Referee's notes">
        {(open) => <NoteBox label="Notes" {...open} />}
      </WithNote>
      {error ? <Problem>{messageOf(error)}</Problem> : null}
      {entries?.map(({ id, name, line }) => (
        <a key={id} class="button option desk-entry" {...recordLink(collection, { id })}>
          <b>{name}</b> <small>{line}</small>
        </a>
      ))}
      {entries?.length === 0 && (
        <small>An entry of its own can be sealed, and shown later with its date.</small>
      )}
    </Card>
  );
}
