import type { ComponentChildren } from "preact";
import type { Listing, Summary } from "../../store";
import { recordLink, useCollection } from "../storage";
import { Rows } from "./Rows";
import { type ShelfQuery, useShelf } from "./useShelf";

type Props = ShelfQuery & { first?: Listing; empty: string; tools: (summary: Summary) => ComponentChildren };

/** Links to records, each with its own tools. */
export function Shelf({ first, empty, tools, ...query }: Props) {
  const collection = useCollection();
  return (
    <Rows
      {...useShelf(query, { first })}
      empty={empty}
      row={(summary, face) => (
        <>
          <a class="entry-face" {...recordLink(collection, { id: summary.id })}>
            {face}
          </a>
          {tools(summary)}
        </>
      )}
    />
  );
}
