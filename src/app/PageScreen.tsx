import type { ComponentType } from "preact";
import type { PageEntry } from "../games";
import { DicePrompt } from "../ui/dice/DicePrompt";
import { RecordsContext } from "../ui/records";
import { recordsFor } from "./records";
import { Screen } from "./Screen";
import { store } from "./store";

const records = recordsFor(store);

/** A game's page that is not a record, such as its rules. */
export function PageScreen({ entry, Page }: { entry: PageEntry; Page: ComponentType }) {
  return (
    <Screen title={entry.title} game={entry.game.id} aside>
      <RecordsContext.Provider value={records}>
        <Page />
      </RecordsContext.Provider>
      <DicePrompt />
    </Screen>
  );
}
