import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import type { PageEntry } from "../../games";
import { DicePrompt } from "../../sheet/dice/DicePrompt";
import { RecordsContext } from "../../sheet/records";
import { route } from "../../ui/navigation";
import { Screen } from "../../ui/Screen";
import { vault } from "../storage/addresses";
import { recordsFor } from "../storage/records";
import { store } from "../storage/store";

/** A game's page that is not a record, such as its rules. */
export function PageScreen({ entry, Page }: { entry: PageEntry; Page: ComponentType }) {
  // Reached from a hidden sheet, a page that makes records makes hidden ones.
  const collection = (route.peek().from === "referee" && vault.peek()) || store;
  const records = useMemo(() => recordsFor(collection), [collection]);
  return (
    <Screen
      title={entry.title}
      game={entry.game.id}
      aside
      line={collection.hidden && "Any record made here is hidden."}
    >
      <RecordsContext.Provider value={records}>
        <Page />
      </RecordsContext.Provider>
      <DicePrompt />
    </Screen>
  );
}
