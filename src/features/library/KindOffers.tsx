import { kinds } from "../../sheet/catalog";
import type { KindEntry } from "../../sheet/game";
import { Glyph } from "../../ui/Icon";
import { useOnce } from "../../ui/useOnce";
import { storeExample } from "../record";
import { openRecord, recordLink, useCollection } from "../storage";

export function KindOffers() {
  const collection = useCollection();
  const once = useOnce();
  const openExample = async (entry: KindEntry) =>
    openRecord(collection, await storeExample(collection, entry));
  return (
    <ul class="shelf">
      {kinds()
        .filter(({ hiddenOnly, route }) => route && (collection.hidden || !hiddenOnly))
        .map((entry) => (
          <li key={entry.id} class="entry offer" data-game={entry.game?.id}>
            <a class="entry-face" {...recordLink(collection, { kind: entry.id, route: entry.route })}>
              <Glyph path={entry.glyph} />
              <span>
                <b>New {entry.title}</b> <small>{entry.blurb}</small>
              </span>
            </a>
            {entry.example && (
              <button type="button" class="quiet" onClick={() => once(() => openExample(entry))}>
                Try an example: {entry.example}
              </button>
            )}
          </li>
        ))}
    </ul>
  );
}
