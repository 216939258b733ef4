import { useContext } from "preact/hooks";
import type { KindEntry } from "../../games";
import { Glyph } from "../../ui/Icon";
import { useOnce } from "../../ui/useOnce";
import { hiddenLink, openRecord, type Place, PlaceContext } from "../place";
import { kinds } from "../store";

async function openExample(place: Place, entry: KindEntry) {
  const { kind } = await entry.load();
  const id = await place.create(entry.id, (kind.example ?? kind.create)(), "Started from the example");
  openRecord(place, id);
}

export function KindOffers() {
  const place = useContext(PlaceContext);
  const once = useOnce();
  return (
    <ul class="shelf">
      {kinds
        .filter(({ hiddenOnly, received }) => !received && (place.hidden || !hiddenOnly))
        .map((entry) => (
          <li key={entry.id} class="card entry offer" data-game={entry.game.id}>
            <a {...(place.hidden ? hiddenLink({ kind: entry.id }) : { href: `#/new/${entry.route}` })}>
              <Glyph path={entry.glyph} />
              <span>
                <b>New {entry.title}</b> <small>{entry.blurb}</small>
              </span>
            </a>
            {entry.example && (
              <button type="button" onClick={() => once(() => openExample(place, entry))}>
                Try an example: {entry.example}
              </button>
            )}
          </li>
        ))}
    </ul>
  );
}
