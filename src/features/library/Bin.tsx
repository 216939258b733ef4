import { useState } from "preact/hooks";
import type { Collection, Summary } from "../../store";
import { IconButton } from "../../ui/Icon";
import { notice, showProblem } from "../../ui/notice";
import { Screen } from "../../ui/Screen";
import { EraseDialog } from "../record";
import { useCollection } from "../storage";
import { Shelf } from "./Shelf";

async function restore(collection: Collection, { id, name }: Summary) {
  await collection.setBinned(id, false);
  notice.value = { text: `${name} is restored.` };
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
        <EraseDialog name={doomed.name} onErase={() => collection.destroy(doomed.id)} onClose={close} />
      )}
    </>
  );
}
