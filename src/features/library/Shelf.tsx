import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { entryOf } from "../../sheet/catalog";
import type { Listing, Query, Summary } from "../../store";
import { Glyph, Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import { afterPaint, whenIdle } from "../../ui/timing";
import { useLoaded } from "../../ui/useLoaded";
import { faultsOf } from "../record";
import { recordLink, useCollection, useStoreEvents } from "../storage";

const PAGE = 30;

type Props = Omit<Query, "limit"> & {
  /** The top of the list, if it is already read. It is painted before the rest is asked for. */
  first?: Listing;
  empty: string;
  tools: (summary: Summary) => ComponentChildren;
};

/** Records, newest first, a page at a time. */
export function Shelf({ shelf, text, kinds, link, first, empty, tools }: Props) {
  const collection = useCollection();
  const writes = useStoreEvents();
  const [limit, setLimit] = useState(PAGE);
  const { value: page, error } = useLoaded(async () => {
    if (first) await afterPaint();
    return collection.list({ shelf, text, kinds, link, limit });
  }, [shelf, text, kinds?.join(), link, limit, writes]);
  const listing = page ?? first;
  const { value: faults } = useLoaded(async () => {
    if (!page?.found.length) return;
    await whenIdle();
    return faultsOf(collection, page.found);
  }, [page]);
  if (error) return <Problem>{messageOf(error)}</Problem>;
  if (!listing) return null;
  if (!listing.found.length) return <p class="nothing">{empty}</p>;
  return (
    <>
      <ul class="shelf">
        {listing.found.map((summary) => {
          const fault = faults?.get(summary.id);
          const entry = fault ? undefined : entryOf(summary.kind);
          return (
            <li key={summary.id} class="card entry" data-game={entry?.game?.id}>
              <a {...recordLink(collection, { id: summary.id })}>
                {entry ? <Glyph path={entry.glyph} /> : <Icon name="info" />}
                <span>
                  <b>{summary.name}</b> <small>{fault ?? summary.line}</small>
                </span>
              </a>
              {tools(summary)}
            </li>
          );
        })}
      </ul>
      {page?.more && (
        <button type="button" onClick={() => setLimit(limit + 2 * PAGE)}>
          Show more
        </button>
      )}
    </>
  );
}
