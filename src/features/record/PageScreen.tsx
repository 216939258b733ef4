import { DicePrompt } from "../../sheet/dice/DicePrompt";
import type { PageEntry } from "../../sheet/game";
import { RecordsContext } from "../../sheet/records";
import { LoadFailed } from "../../ui/lazy";
import { Screen } from "../../ui/Screen";
import { useLoaded } from "../../ui/useLoaded";
import { useMaking } from "../storage";

/** A game's page that is not a record, such as its rules. */
export function PageScreen({ entry }: { entry: PageEntry }) {
  const { records, line } = useMaking(`${entry.game.id}/${entry.route}`);
  const { value: loaded, error } = useLoaded(entry.load, [entry]);
  if (!loaded) return error ? <LoadFailed /> : null;
  return (
    <Screen title={entry.title} game={entry.game.id} aside line={line}>
      <RecordsContext.Provider value={records}>
        <loaded.Page />
        <DicePrompt />
      </RecordsContext.Provider>
    </Screen>
  );
}
