import "./desk.css";
import type { ComponentChildren } from "preact";
import { MAX_NAME } from "../../../rules/fields";
import type { Edit } from "../../../sheet/edit";
import { editorOf } from "../../../sheet/editor";
import type { Collection, OpenRecord } from "../../../store";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { useLoaded } from "../../../ui/useLoaded";
import { useOpenRecord } from "../../storage";
import { type Note, newNote } from "./note";
import { useSettledWrites } from "./useSettledWrites";

/**
 * The id of the note that plays a role. An import or a duplicate can make two: the oldest keeps the role,
 * and of two as old, the one whose name has not had "(copy)" added.
 */
export async function holderOf(collection: Collection, about: string) {
  const { found } = await collection.list({
    shelf: "library",
    kinds: ["note"],
    link: about,
    limit: Infinity,
  });
  // Opened rather than read, so that one which storage has refused keeps its role.
  const opened = await Promise.allSettled(found.map(({ id }) => collection.open(id)));
  return opened
    .flatMap((each) => {
      if (each.status === "rejected") return [];
      each.value.release();
      return { ...(each.value.value.peek() as Note), id: each.value.id };
    })
    .sort(
      (one, other) =>
        one.startedAt - other.startedAt ||
        one.name.length - other.name.length ||
        one.id.localeCompare(other.id),
    )[0]?.id;
}

export type OpenNote = { note: Note; edit: Edit<Note>; record: OpenRecord };

type Props = {
  collection: Collection;
  about: string;
  name: string;
  children: (open: OpenNote) => ComponentChildren;
};

function Held({ collection, about, name, id, children }: Props & { id: string | undefined }) {
  const open = () =>
    id ? collection.open(id) : collection.start("note", newNote(about, name.slice(0, MAX_NAME)));
  const { opened, error } = useOpenRecord(open, [id]);
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (!opened) return null;
  const { record, kind } = opened;
  // The record was found among the notes, and has passed their schema.
  const edit = editorOf(() => record, kind).edit as unknown as Edit<Note>;
  return <>{children({ note: record.value.value as Note, edit, record })}</>;
}

/** Opens the note that plays a role. If there is none, it starts one that is stored at its first change. */
export function WithNote(props: Props) {
  const { collection, about } = props;
  const { value, error } = useLoaded(
    async () => ({ about, id: await holderOf(collection, about) }),
    [collection, about, useSettledWrites()],
  );
  if (error) return <Problem>{messageOf(error)}</Problem>;
  return value?.about === about ? <Held {...props} id={value.id} /> : null;
}
