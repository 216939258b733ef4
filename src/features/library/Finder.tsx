import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { games, kinds } from "../../sheet/catalog";
import type { Collection } from "../../store";
import { Choice } from "../../ui/choices";
import { afterPaint } from "../../ui/timing";
import { useLoaded } from "../../ui/useLoaded";
import { store, useCollection, useStoreEvents } from "../storage";
import { CampaignFilter } from "./later";
import type { ShelfQuery } from "./useShelf";

// A search outlives its screen, so that coming back from a record finds the same list.
const searches = new Map<Collection, Record<"text" | "game" | "within", Signal<string>>>();

store.subscribe((event) => {
  // What was searched for may be the name of a hidden record.
  const locked = event.type === "locked";
  // A record just made must show in the list, even if storage refused it.
  const made = event.type === "written" ? event.made : event.type === "stalled";
  for (const [collection, { text, game, within }] of searches) {
    if (locked || made) text.value = "";
    if (made) game.value = within.value = "";
    if (locked && collection.hidden) searches.delete(collection);
  }
});

function useSearch() {
  const collection = useCollection();
  const search = searches.get(collection) ?? { text: signal(""), game: signal(""), within: signal("") };
  searches.set(collection, search);
  return search;
}

/** What the finder asks for. `only` are the kinds listed while no game is chosen. */
export function useQuery(only?: readonly string[]): ShelfQuery {
  const { text, game, within } = useSearch();
  const ofGame = kinds().filter((kind) => kind.game?.id === game.value);
  return {
    // A search reaches the archive too, so that nothing seems lost.
    shelf: text.value ? "library" : "everyday",
    text: text.value,
    within: within.value,
    kinds: game.value ? ofGame.map(({ id }) => id) : only,
  };
}

/** Whether there is a campaign or an archive to filter by. Each answer is one step along an index. */
async function canFilter(collection: Collection) {
  const kind = kinds().find(({ gathers }) => gathers)?.id;
  const lists = await Promise.all([
    collection.list({ shelf: "archive", limit: 0 }),
    ...[...new Set([collection, store.visible])].map((each) =>
      each.list({ shelf: "library", kind, limit: 0 }),
    ),
  ]);
  return lists.some(({ more }) => more);
}

/** The search box and, once there is a campaign, the filter. They share a row, so the filter's coming moves nothing. */
export function SearchRow({ pauseMs, children }: { pauseMs?: number; children?: ComponentChildren }) {
  const collection = useCollection();
  const { text, within } = useSearch();
  const writes = useStoreEvents(undefined, pauseMs);
  const { value: filters } = useLoaded(() => afterPaint().then(() => canFilter(collection)), [writes]);
  return (
    <div class="joined">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search"
        autocomplete="off"
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
        }}
      />
      {(filters || within.value) && <CampaignFilter within={within} writes={writes} />}
      {children}
    </div>
  );
}

/** The search box, any control beside it, and the choice of game. A `brief` one has that choice only while it is in use. */
export function Finder({ brief, children }: { brief?: boolean; children?: ComponentChildren }) {
  const { game } = useSearch();
  return (
    <div class="columns finder">
      <SearchRow>{children}</SearchRow>
      {(!brief || game.value) && (
        <Choice
          label="Game"
          hideLabel
          value={game.value}
          options={[
            { value: "", label: "All" },
            ...games().flatMap(({ id, short, folded }) => (folded ? [] : { value: id, label: short })),
          ]}
          onChange={(chosen) => {
            game.value = chosen;
          }}
        />
      )}
    </div>
  );
}
