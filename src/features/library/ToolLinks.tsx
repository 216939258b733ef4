import { pages } from "../../sheet/catalog";
import { Glyph } from "../../ui/Icon";
import { pageAddress, useCollection } from "../storage";

const PASTE = "M9 5H5v16h14V5h-4M9 3h6v4H9zM9 12h6M9 16h4";
const RECEIVE = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 8v8M9 13l3 3 3-3";

/** The games' tools, and the ways in for text and for a record from another phone. */
export function ToolLinks() {
  const collection = useCollection();
  return (
    <>
      <a
        class="button quiet"
        href={collection.hidden ? "#/referee/paste" : "#/paste"}
        title="Paste characters"
      >
        <Glyph path={PASTE} />
        Paste
      </a>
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
