import { useEffect } from "preact/hooks";
import type { KindEntry } from "../../games";
import type { OpenRecord } from "../../store/records/open-record";
import { whenIdle } from "../../ui/timing";
import { type Collection, CollectionContext } from "../storage/addresses";
import { useOpenRecord } from "../storage/useOpenRecord";
import { Frame } from "./Frame";
import { forgetDamage } from "./faults";
import { Unreadable } from "./Unreadable";

/** A stored record by its id, or a new one of a kind. */
export function RecordScreen({ collection, which }: { collection: Collection; which: string | KindEntry }) {
  const open = async (): Promise<OpenRecord> =>
    typeof which === "string"
      ? collection.open(which)
      : collection.start(which.id, (await which.load()).kind.create());
  const { opened, error } = useOpenRecord(collection, open, []);
  useEffect(() => {
    if (!opened) return;
    forgetDamage(opened.record.id);
    // The way out for unsaved changes is fetched now, since an update in another tab would remove it.
    whenIdle()
      .then(() => import("../backup/Rescue"))
      .catch(() => {});
  }, [opened]);
  const id = typeof which === "string" ? which : opened?.record.id;
  return (
    <CollectionContext.Provider value={collection}>
      {error ? <Unreadable id={id} error={error} /> : opened && <Frame {...opened} />}
    </CollectionContext.Provider>
  );
}
