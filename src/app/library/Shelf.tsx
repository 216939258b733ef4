import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Summary } from "../../store/rows";
import type { Query } from "../../store/summaries";
import { Glyph, Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Note";
import { messageOf } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { hiddenLink, PlaceContext } from "../place";
import { recordAddress } from "../routes";
import { entryOf, store } from "../store";

const PAGE = 30;
const IDLE_MS = 300;

/** Long enough for the list to be drawn first. Safari has no `requestIdleCallback`. */
export const whenIdle = () => new Promise((resolve) => setTimeout(resolve, IDLE_MS));

type Props = Omit<Query, "limit"> & { empty: string; tools: (summary: Summary) => ComponentChildren };

/** Records, newest first, a page at a time. */
export function Shelf({ shelf, text, kinds, link, empty, tools }: Props) {
  const place = useContext(PlaceContext);
  const [limit, setLimit] = useState(PAGE);
  const { value: listing, error } = useLoaded(
    () => place.list({ shelf, text, kinds, link, limit }),
    [shelf, text, kinds?.join(), link, limit, store.writes.value],
  );
  const { value: faults } = useLoaded(async () => {
    if (!listing?.found.length) return;
    await whenIdle();
    return (await import("./faults")).faultsOf(place, listing.found);
  }, [listing]);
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
            <li key={summary.id} class="card entry" data-game={entry?.game.id}>
              <a {...(place.hidden ? hiddenLink({ id: summary.id }) : { href: recordAddress(summary.id) })}>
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
      {listing.more && (
        <button type="button" onClick={() => setLimit(limit + 2 * PAGE)}>
          Show more
        </button>
      )}
    </>
  );
}
