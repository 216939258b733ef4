import type { ComponentChildren } from "preact";
import { wholeKind } from "../../../sheet/catalog";
import type { Edit } from "../../../sheet/edit";
import { editorOf } from "../../../sheet/editor";
import type { Collection, OpenRecord } from "../../../store";
import { Problem } from "../../../ui/Note";
import { messageOf } from "../../../ui/notice";
import { useLoaded } from "../../../ui/useLoaded";
import { useOpenRecord } from "../../storage";
import type { WrittenNotes } from "./notes";
import { useSettledWrites } from "./useSettledWrites";
import "./desk.css";

/**
 * The id of the one record of a kind that the referee's screen uses. An import or a duplicate can make two:
 * this device's own is used, or else the first to arrive. Then the oldest, and of two as old,
 * the one whose name has not had "(copy)" added.
 */
export async function idInUse(collection: Collection, kind: string, link?: string) {
  const { found } = await collection.list({ shelf: "library", kinds: [kind], link });
  // Opened rather than read, so that one which storage has refused stays in use.
  const opened = await Promise.allSettled(
    found.filter((each) => each.kind).map(({ id }) => collection.open(id)),
  );
  return opened
    .flatMap((each) => {
      if (each.status === "rejected") return [];
      each.value.release();
      return {
        ...(each.value.value.peek() as WrittenNotes),
        id: each.value.id,
        arrivedAt: each.value.stored.peek().row.arrivedAt ?? 0,
      };
    })
    .sort(
      (one, other) =>
        one.arrivedAt - other.arrivedAt ||
        one.startedAt - other.startedAt ||
        one.name.length - other.name.length ||
        one.id.localeCompare(other.id),
    )[0]?.id;
}

export type Held<T> = { value: T; edit: Edit<T>; record: OpenRecord };

type Props<T> = {
  collection: Collection;
  kind: string;
  /** For a kind of which each record can have one: that record's id, and the name that a new one takes. */
  on?: { about: string; name: string };
  children: (held: Held<T>) => ComponentChildren;
};

function Opened<T>({ collection, kind, on, id, children }: Props<T> & { id: string | undefined }) {
  const open = async () =>
    id ? collection.open(id) : collection.start(kind, { ...(await wholeKind(kind)).kind.create(), ...on });
  const { opened, error } = useOpenRecord(open, [id]);
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (!opened) return null;
  const { record } = opened;
  // The record is of the kind asked for, and has passed its schema.
  const edit = editorOf(() => record, opened.kind).edit as unknown as Edit<T>;
  return <>{children({ value: record.value.value as T, edit, record })}</>;
}

/** Opens the record of a kind that is in use. If there is none, it starts one that is stored at its first change. */
export function OneOf<T = WrittenNotes>(props: Props<T>) {
  const { collection, kind } = props;
  const about = props.on?.about;
  const { value, error } = useLoaded(
    async () => ({ about, id: await idInUse(collection, kind, about) }),
    [collection, about, useSettledWrites()],
  );
  if (error) return <Problem>{messageOf(error)}</Problem>;
  return value && value.about === about ? <Opened {...props} id={value.id} /> : null;
}
