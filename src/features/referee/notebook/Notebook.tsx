import type { Collection } from "../../../store";
import { Card } from "../../../ui/Card";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { useLoaded } from "../../../ui/useLoaded";
import { recordLink } from "../../storage";
import { refereeKinds } from "../entries";
import { NoteBox } from "./NoteBox";
import { idInUse, OneOf } from "./OneOf";
import { useSettledWrites } from "./useSettledWrites";

/** All of the referee's writing but the two records that his screen shows in their own way. */
async function entriesIn(collection: Collection) {
  const { found } = await collection.list({
    shelf: "library",
    kinds: refereeKinds.map(({ id }) => id),
  });
  const shown = await Promise.all(["desk-notes", "secret-rolls"].map((kind) => idInUse(collection, kind)));
  return found.filter(({ id, kind }) => kind && !shown.includes(id));
}

export function Notebook({ collection }: { collection: Collection }) {
  const { value: entries, error } = useLoaded(() => entriesIn(collection), [collection, useSettledWrites()]);
  return (
    <Card
      title="Notebook"
      aside={
        <a class="button" {...recordLink(collection, { kind: "notebook-entry" })}>
          New entry
        </a>
      }
    >
      <OneOf collection={collection} kind="desk-notes">
        {(open) => <NoteBox label="Notes" {...open} />}
      </OneOf>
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
