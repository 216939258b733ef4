import { useLayoutEffect, useRef } from "preact/hooks";
import { route } from "../../ui/navigation";
import { hiddenRecord, recordLink, useCollection } from "../storage";
import { SearchRow, useQuery } from "./Finder";
import { Rows } from "./Rows";
import { useShelf } from "./useShelf";

/** Longer than the gap between the taps of a turn. */
const PAUSE_MS = 800;

/** A new record takes its own address without a change of route, so the address itself is read. */
function openId(hidden: boolean) {
  if (!hidden) return route.value && location.hash.split("/")[2];
  const which = hiddenRecord.value;
  return which && "id" in which ? which.id : undefined;
}

/** The records, beside the open one. `only` are the kinds to list, if not all. */
export function SideList({ only }: { only?: readonly string[] }) {
  const collection = useCollection();
  const query = useQuery();
  const shelf = useShelf({ ...query, kinds: only }, { pauseMs: PAUSE_MS });
  const open = openId(collection.hidden);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [Boolean(shelf.found)]);
  return (
    <>
      <SearchRow pauseMs={PAUSE_MS} />
      <div class="stack" ref={scroller}>
        <Rows
          {...shelf}
          empty={query.text || query.within ? "No record matches." : "No records yet."}
          row={({ id }, face) => (
            <a
              class="entry-face"
              aria-current={id === open ? "page" : undefined}
              {...recordLink(collection, { id })}
            >
              {face}
            </a>
          )}
        />
      </div>
    </>
  );
}
