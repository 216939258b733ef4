import { useState } from "preact/hooks";
import type { Collection, Summary } from "../../store";
import { IconButton } from "../../ui/Icon";
import { notice, showProblem } from "../../ui/notice";
import { Screen } from "../../ui/Screen";
import { partsOf } from "../gathering";
import { EraseDialog } from "../record";
import { store, useCollection } from "../storage";
import { Shelf } from "./Shelf";

async function restore(collection: Collection, { id, name }: Summary) {
  await collection.setBinned(id, false);
  notice.value = { text: `${name} is restored.` };
}

/** A campaign's secrets are in no list, so they go with it. */
async function erase(collection: Collection, id: string) {
  await collection.destroy(id);
  if (await collection.has(id)) return;
  for (const part of await partsOf(id)) await store.vault.records.peek()?.erase(part.id);
}

export const Bin = () => (
  <Screen title="Bin" line="Kept here until you erase them.">
    <BinShelf />
  </Screen>
);

export function BinShelf() {
  const collection = useCollection();
  const [doomed, setDoomed] = useState<Summary>();
  const close = () => setDoomed(undefined);
  return (
    <>
      <Shelf
        shelf="bin"
        empty="The bin is empty."
        tools={(summary) => (
          <>
            <button
              type="button"
              aria-label={`Restore ${summary.name}`}
              onClick={() => restore(collection, summary).catch(showProblem)}
            >
              Restore
            </button>
            <IconButton icon="bin" label={`Erase ${summary.name}`} onClick={() => setDoomed(summary)} />
          </>
        )}
      />
      {doomed && (
        <EraseDialog name={doomed.name} onErase={() => erase(collection, doomed.id)} onClose={close} />
      )}
    </>
  );
}
