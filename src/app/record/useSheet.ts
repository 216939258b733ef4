import { useMemo } from "preact/hooks";
import type { LiveRecord } from "../../store/live";
import type { Kind, Named } from "../../ui/sheet";
import { hide } from "../hiding";
import { HIDDEN_ADDRESS, hiddenRecord, openHidden, type Place, vault } from "../place";
import { recordsFor } from "../records";
import { recordAddress, renameAddress } from "../routes";
import { editorOf } from "./editor";

/** What a sheet is given: its `edit`, and its way to other records. */
export function useSheet(place: Place, live: LiveRecord, kind: Kind<Named>) {
  return useMemo(() => {
    let target = live;
    const takeOwnAddress = () => {
      if (place.hidden) hiddenRecord.value = { id: live.id };
      else if (location.hash.startsWith("#/new/")) renameAddress(recordAddress(live.id));
    };
    // Edits already under way follow the record behind the lock.
    async function hideThis() {
      if (!live.stored.peek().row.revision) await live.change("Started", (value) => ({ value })).saved;
      await hide(live.id);
      const hidden = vault.peek();
      if (!hidden) throw new Error("The referee's screen has locked.");
      target = await hidden.open(live.id);
      hidden.release(target);
      renameAddress(HIDDEN_ADDRESS);
      openHidden({ id: live.id }, history.state);
    }
    return { edit: editorOf(() => target, kind, takeOwnAddress), records: recordsFor(place, hideThis) };
  }, [place, live, kind]);
}
