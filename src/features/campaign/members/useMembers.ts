import { useRef, useState } from "preact/hooks";
import type { Member } from "../../../rules/campaign/schema";
import { catalog } from "../../../sheet/catalog";
import { matcher, NewerError, unlessUnreadable } from "../../../store";
import { whenIdle } from "../../../ui/timing";
import { useLoaded } from "../../../ui/useLoaded";
import { store, useStoreEvents } from "../../storage";
import { type Known, readKnown } from "./summaries";

const PAGE = 20;

/** A member is found on whichever shelf it is. */
async function search(ids: readonly string[], text: string) {
  const matches = matcher({ shelf: "library", limit: ids.length, text, wordsOf: catalog.wordsOf });
  return (await readKnown(ids)).filter(({ summary }) => summary && matches({ ...summary, shelf: "library" }));
}

/** A summary can outlive its record's value, and only reading the value tells. */
async function damagedAmong(shown: readonly Known[], sound: Set<string>) {
  await whenIdle();
  const damaged = new Set<string>();
  for (const { id, summary } of shown) {
    const version = `${id} ${summary?.order}`;
    if (!summary || sound.has(version)) continue;
    const read = await (await store.collectionOf(id))
      .read(id)
      .catch((error) => error instanceof NewerError || unlessUnreadable(error));
    if (read) sound.add(version);
    else damaged.add(id);
  }
  return damaged;
}

/** Members as their summaries have them, a page at a time. Only a search reads more than it shows. */
export function useMembers(members: readonly Member[], text: string) {
  const [limit, setLimit] = useState(PAGE);
  const searching = Boolean(text.trim());
  const ids = (searching ? members : members.slice(0, limit)).map(({ id }) => id);
  const watched = useRef(ids);
  watched.current = ids;
  // Any hidden record may be a new note on a member.
  const writes = useStoreEvents(
    (event) =>
      event.type !== "written" ||
      Boolean(store.vault.records.peek()) ||
      event.ids.some((id) => watched.current.includes(id)),
  );
  const { value: found, error } = useLoaded(
    () => (searching ? search(ids, text) : readKnown(ids)),
    [ids.join(), text, writes],
  );
  const page = found?.slice(0, limit);
  const [sound] = useState(() => new Set<string>());
  const { value: damaged } = useLoaded(() => damagedAmong(page ?? [], sound), [found, limit]);
  const shown = page?.map((each): Known => (damaged?.has(each.id) ? { ...each, fault: "damaged" } : each));
  const more = (searching ? (found?.length ?? 0) : members.length) > limit;
  return { shown, error, showMore: more ? () => setLimit(limit + 2 * PAGE) : undefined };
}
