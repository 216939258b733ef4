import { pages } from "../../sheet/catalog";
import { Glyph } from "../../ui/Icon";
import { pageAddress, useCollection } from "../storage";

const RECEIVE = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 8v8M9 13l3 3 3-3";

/** The games' tools, and the way in for a record from another phone. */
export function ToolLinks() {
  const collection = useCollection();
  return (
    <>
      {pages().map(
        ({ game, route, title, tool }) =>
          tool && (
            <a
              key={title}
              class="button quiet"
              data-game={game.id}
              href={pageAddress(collection, game.id, route)}
              title={title}
            >
              <Glyph path={tool.glyph} />
              {tool.label}
            </a>
          ),
      )}
      {!collection.hidden && (
        <a class="button quiet" href="#/receive" title="Receive a record from another phone">
          <Glyph path={RECEIVE} />
          Receive
        </a>
      )}
    </>
  );
}
