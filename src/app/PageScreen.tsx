import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import type { PageEntry } from "../games";
import { DicePrompt } from "../ui/dice/DicePrompt";
import { RecordsContext } from "../ui/records";
import { vault } from "./place";
import { recordsFor } from "./records";
import { visit } from "./routes";
import { Screen } from "./Screen";
import { store } from "./store";

/** A game's page that is not a record, such as its rules. */
export function PageScreen({ entry, Page }: { entry: PageEntry; Page: ComponentType }) {
  // Reached from a hidden sheet, a page that makes records makes hidden ones.
  const place = (visit.peek().from === "referee" && vault.peek()) || store;
  const records = useMemo(() => recordsFor(place), [place]);
  return (
    <Screen
      title={entry.title}
      game={entry.game.id}
      aside
      line={place.hidden && "Any record made here is hidden."}
    >
      <RecordsContext.Provider value={records}>
        <Page />
      </RecordsContext.Provider>
      <DicePrompt />
    </Screen>
  );
}
