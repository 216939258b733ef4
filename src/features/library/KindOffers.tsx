import { useContext } from "preact/hooks";
import type { KindEntry } from "../../games";
import { Glyph } from "../../ui/Icon";
import { useOnce } from "../../ui/useOnce";
import { type Collection, CollectionContext, hiddenLink, openRecord } from "../storage/addresses";
import { kinds } from "../storage/store";

async function openExample(collection: Collection, entry: KindEntry) {
  const { kind } = await entry.load();
  const id = await collection.create(entry.id, (kind.example ?? kind.create)(), "Started from the example");
  openRecord(collection, id);
}

export function KindOffers() {
  const collection = useContext(CollectionContext);
  const once = useOnce();
  return (
    <ul class="shelf">
      {kinds
        .filter(({ hiddenOnly, received }) => !received && (collection.hidden || !hiddenOnly))
        .map((entry) => (
          <li key={entry.id} class="card entry offer" data-game={entry.game.id}>
            <a {...(collection.hidden ? hiddenLink({ kind: entry.id }) : { href: `#/new/${entry.route}` })}>
              <Glyph path={entry.glyph} />
              <span>
                <b>New {entry.title}</b> <small>{entry.blurb}</small>
              </span>
            </a>
            {entry.example && (
              <button type="button" onClick={() => once(() => openExample(collection, entry))}>
                Try an example: {entry.example}
              </button>
            )}
          </li>
        ))}
    </ul>
  );
}
