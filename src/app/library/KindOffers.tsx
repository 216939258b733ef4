import { type KindEntry, kinds } from "../../games";
import { Glyph } from "../../ui/Icon";
import { useOnce } from "../../ui/useOnce";
import { goTo, recordAddress } from "../routes";
import { store } from "../store";

async function openExample(entry: KindEntry) {
  const { kind } = await entry.load();
  const id = await store.create(entry.id, (kind.example ?? kind.create)(), "Started from the example");
  goTo(recordAddress(id));
}

export function KindOffers() {
  const once = useOnce();
  return (
    <ul class="shelf">
      {kinds.map((entry) => (
        <li key={entry.id} class="card entry offer" data-game={entry.game.id}>
          <a href={`#/new/${entry.route}`}>
            <Glyph path={entry.glyph} />
            <span>
              <b>New {entry.title}</b> <small>{entry.blurb}</small>
            </span>
          </a>
          {entry.example && (
            <button type="button" onClick={() => once(() => openExample(entry))}>
              Try an example: {entry.example}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
