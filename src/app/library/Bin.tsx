import { useContext, useState } from "preact/hooks";
import type { Summary } from "../../store/rows";
import { IconButton } from "../../ui/Icon";
import { notice, showProblem } from "../../ui/notice";
import { type Place, PlaceContext } from "../place";
import { Screen } from "../Screen";
import { EraseDialog } from "./EraseDialog";
import { Shelf } from "./Shelf";

async function restore(place: Place, { id, name }: Summary) {
  await place.setBinned(id, false);
  notice.value = { text: `${name} is restored.` };
}

export const Bin = () => (
  <Screen title="Bin" line="Deleted records wait here until you erase them.">
    <BinShelf />
  </Screen>
);

export function BinShelf() {
  const place = useContext(PlaceContext);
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
              onClick={() => restore(place, summary).catch(showProblem)}
            >
              Restore
            </button>
            <IconButton icon="bin" label={`Erase ${summary.name}`} onClick={() => setDoomed(summary)} />
          </>
        )}
      />
      {doomed && <EraseDialog name={doomed.name} onErase={() => place.destroy(doomed.id)} onClose={close} />}
    </>
  );
}
