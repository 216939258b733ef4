import { useRef } from "preact/hooks";
import { plural } from "../../rules/text";
import { games } from "../../sheet/catalog";
import type { Named } from "../../sheet/kind";
import { type Offer, PasteBox } from "../../sheet/pasting/PasteBox";
import { RecordsContext } from "../../sheet/records";
import { LoadFailed } from "../../ui/lazy";
import { Screen } from "../../ui/Screen";
import { useLoaded } from "../../ui/useLoaded";
import { store, useMaking } from "../storage";

async function loadReaders(first?: string) {
  const loading = games().flatMap(({ id, short, reader }) =>
    reader ? [reader().then((loaded): Offer<Named> => ({ id, title: short, reader: loaded.reader }))] : [],
  );
  const [head, ...rest] = (await Promise.all(loading)).sort(
    (a, b) => Number(b.id === first) - Number(a.id === first),
  );
  if (!head) throw new Error("No game reads text.");
  return [head, ...rest] satisfies [unknown, ...unknown[]];
}

/** Makes records from the text of any game that has a reader. `game` is the one to assume when the text does not tell. */
export function Paste({ game }: { game?: string }) {
  const { records, line } = useMaking("paste");
  const { value: offers, error } = useLoaded(() => loadReaders(game), [game]);
  const ids = useRef<string[]>([]);

  async function create(values: Named[], made: () => void, kind: string) {
    for (const value of values) {
      const id = await records.create(kind, value, "Pasted from text");
      // A record that storage refused would be lost at a reload, whereas its text is kept.
      const refused = store.stalled.peek().find((record) => record.id === id);
      if (refused) {
        const cause = refused.failure.peek();
        await refused.discard();
        throw cause;
      }
      ids.current.push(id);
      made();
    }
  }

  if (!offers) return error ? <LoadFailed /> : null;
  return (
    <Screen title="Paste characters" aside line={line}>
      <RecordsContext.Provider value={records}>
        <PasteBox
          name="draft"
          games={offers}
          action={(count) => `Make ${count > 1 ? plural(count, "sheet") : "the sheet"}`}
          take={create}
          onDone={() => records.open(ids.current.length === 1 ? ids.current[0] : undefined)}
        />
      </RecordsContext.Provider>
    </Screen>
  );
}
