import { useMemo } from "preact/hooks";
import type { Kind, Named } from "../../sheet/edit";
import { editorOf } from "../../sheet/editor";
import type { OpenRecord } from "../../store/records/open-record";
import { recordAddress, renameAddress } from "../../ui/navigation";
import { type Collection, HIDDEN_ADDRESS, hiddenRecord, openHidden, vault } from "../storage/addresses";
import { recordsFor } from "../storage/records";
import { hide } from "./hiding";

/** What a sheet is given: its `edit`, and its way to other records. */
export function useSheet(collection: Collection, record: OpenRecord, kind: Kind<Named>) {
  return useMemo(() => {
    let target = record;
    const takeOwnAddress = () => {
      if (collection.hidden) hiddenRecord.value = { id: record.id };
      else if (location.hash.startsWith("#/new/")) renameAddress(recordAddress(record.id));
    };
    // Edits already under way follow the record behind the lock.
    async function hideThis() {
      if (!record.stored.peek().row.revision) await record.change("Started", (value) => ({ value })).saved;
      await hide(record.id);
      const hidden = vault.peek();
      if (!hidden) throw new Error("The referee's screen has locked.");
      target = await hidden.open(record.id);
      hidden.release(target);
      renameAddress(HIDDEN_ADDRESS);
      openHidden({ id: record.id }, history.state);
    }
    return { edit: editorOf(() => target, kind, takeOwnAddress), records: recordsFor(collection, hideThis) };
  }, [collection, record, kind]);
}
