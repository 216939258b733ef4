import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { games, kinds } from "../../sheet/catalog";
import type { Collection } from "../../store";
import { Choice } from "../../ui/choices";
import { store, useCollection } from "../storage";
import type { ShelfQuery } from "./useShelf";

// A search outlives its screen, so that coming back from a record finds the same list.
const searches = new Map<Collection, { text: Signal<string>; game: Signal<string> }>();

store.subscribe((event) => {
  // What was searched for may be the name of a hidden record.
  const locked = event.type === "locked";
  // A record just made must show in the list, even if storage refused it.
  const made = event.type === "written" ? event.made : event.type === "stalled";
  for (const [collection, { text, game }] of searches) {
    if (locked || made) text.value = "";
    if (made) game.value = "";
    if (locked && collection.hidden) searches.delete(collection);
  }
});

export function useSearch() {
  const collection = useCollection();
  const search = searches.get(collection) ?? { text: signal(""), game: signal("") };
  searches.set(collection, search);
  return search;
}

/** What the finder asks for. `only` are the kinds listed while no game is chosen. */
export function useQuery(only?: readonly string[]): ShelfQuery {
  const { text, game } = useSearch();
  const ofGame = kinds().filter((kind) => kind.game?.id === game.value);
  return { shelf: "library", text: text.value, kinds: game.value ? ofGame.map(({ id }) => id) : only };
}

export const SearchBox = ({ text }: { text: Signal<string> }) => (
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
);

/** The search box, any control beside it, and the choice of game. A `brief` one has that choice only while it is in use. */
export function Finder({ brief, children }: { brief?: boolean; children?: ComponentChildren }) {
  const { text, game } = useSearch();
  return (
    <div class="columns finder">
      <div class="joined">
        <SearchBox text={text} />
        {children}
      </div>
      {(!brief || game.value) && (
        <Choice
          label="Game"
          hideLabel
          value={game.value}
          options={[
            { value: "", label: "All" },
            ...games().map(({ id, short }) => ({ value: id, label: short })),
          ]}
          onChange={(chosen) => {
            game.value = chosen;
          }}
        />
      )}
    </div>
  );
}
