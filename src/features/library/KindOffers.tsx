import { useState } from "preact/hooks";
import { games, kinds } from "../../sheet/catalog";
import type { Game, KindEntry } from "../../sheet/game";
import { Glyph } from "../../ui/Icon";
import { useOnce } from "../../ui/useOnce";
import { storeExample } from "../record";
import { openRecord, recordLink, useCollection } from "../storage";

function Offers({ entries }: { entries: KindEntry[] }) {
  const collection = useCollection();
  const once = useOnce();
  const openExample = async (entry: KindEntry) =>
    openRecord(collection, await storeExample(collection, entry));
  return (
    <ul class="shelf">
      {entries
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

function Folded({ game: { title, kinds, folded } }: { game: Game }) {
  const [entries, setEntries] = useState<KindEntry[]>([]);
  const unfold = () =>
    folded?.().then(
      ({ offers }) => setEntries(kinds.map((entry) => ({ ...entry, ...offers[entry.id] }))),
      () => setEntries(kinds),
    );
  return (
    <details class="card" onToggle={unfold}>
      <summary>
        <h2>{title}</h2>
      </summary>
      <Offers entries={entries} />
    </details>
  );
}

export const KindOffers = () => (
  <>
    <Offers entries={kinds().filter(({ game }) => !game?.folded)} />
    {games().map((game) => game.folded && <Folded key={game.id} game={game} />)}
  </>
);
