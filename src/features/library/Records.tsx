import { useState } from "preact/hooks";
import type { Listing } from "../../store";
import { IconButton } from "../../ui/Icon";
import { goTo } from "../../ui/navigation";
import { RecordMenu } from "../record";
import { useCollection } from "../storage";
import { Finder, useQuery } from "./Finder";
import { Shelf } from "./Shelf";

type Props = {
  /** The top of the whole list. */
  first: Listing;
  /** The kinds to list, if not all. */
  only?: readonly string[];
};

/** A collection's records, to search, open and choose from. */
export function Records({ first, only }: Props) {
  const { hidden } = useCollection();
  const [menuFor, setMenuFor] = useState<{ id: string; name: string }>();
  const query = useQuery(only);
  const several = first.found.length > 1;
  const narrowed = query.text || query.within || query.kinds !== only;
  const everyday = first.found.filter(({ shelf }) => shelf === "library");
  return (
    <>
      <Finder brief={hidden && !first.more}>
        {several && (
          <button type="button" class="quiet" onClick={() => goTo(hidden ? "#/referee/select" : "#/select")}>
            Select
          </button>
        )}
      </Finder>
      <Shelf
        {...query}
        first={narrowed ? undefined : { ...first, found: everyday }}
        empty={narrowed ? "No record matches." : "All are in the archive."}
        tools={(summary) => (
          <IconButton icon="more" label={`More for ${summary.name}`} onClick={() => setMenuFor(summary)} />
        )}
      />
      {menuFor && <RecordMenu id={menuFor.id} name={menuFor.name} onClose={() => setMenuFor(undefined)} />}
    </>
  );
}
