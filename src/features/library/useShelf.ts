import { useState } from "preact/hooks";
import type { Listing, Query } from "../../store";
import { afterPaint, whenIdle } from "../../ui/timing";
import { useLoaded } from "../../ui/useLoaded";
import { faultsOf } from "../record";
import { useCollection, useStoreEvents } from "../storage";
import { campaignFilter } from "./later";

const PAGE = 30;

/** `within` is what the campaign filter has chosen. */
export type ShelfQuery = Omit<Query, "limit"> & { within?: string };

type Options = {
  /** The top of the list, if it is already read. It is painted before the rest is asked for. */
  first?: Listing;
  /** For a list beside play: it reads again only once writing has paused this long, and looks for no damage. */
  pauseMs?: number;
};

/** Records, newest first, a page at a time. It follows every write. */
export function useShelf({ shelf, text, kinds, link, within }: ShelfQuery, { first, pauseMs }: Options = {}) {
  const collection = useCollection();
  const writes = useStoreEvents(undefined, pauseMs);
  // A record's first write may be its making, which should not wait for a pause.
  const [written] = useState(() => new Set<string>());
  const firstWrites = useStoreEvents((event) => {
    if (!pauseMs || event.type !== "written") return false;
    const before = written.size;
    for (const id of event.ids) written.add(id);
    return written.size > before;
  });
  const [limit, setLimit] = useState(PAGE);
  const { value: page, error } = useLoaded(async () => {
    if (first) await afterPaint();
    const narrowed = within && (await (await campaignFilter()).narrowedTo(collection, within));
    return collection.list({ shelf, text, kinds, link, limit, ...narrowed });
  }, [shelf, text, kinds?.join(), link, within, limit, writes, firstWrites]);
  const { value: faults } = useLoaded(async () => {
    if (pauseMs || !page?.found.length) return;
    await whenIdle();
    return faultsOf(collection, page.found);
  }, [page]);
  const showMore = page?.more ? () => setLimit(limit + 2 * PAGE) : undefined;
  return { found: (page ?? first)?.found, faults, error, showMore };
}
