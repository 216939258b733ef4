import "./selection.css";
import { useState } from "preact/hooks";
import { notice } from "../../../ui/notice";
import { Screen } from "../../../ui/Screen";
import { useOnce } from "../../../ui/useOnce";
import { ExportRecords } from "../../backup";
import { isGathering } from "../../gathering";
import { DeleteGatherings, HideRecords } from "../../record";
import { homeOf, store, useCollection } from "../../storage";
import { Finder, useQuery } from "../Finder";
import { Rows } from "../Rows";
import { useShelf } from "../useShelf";
import { binAll } from "./binAll";
import { useSelected } from "./useSelected";

/** Several records, to delete, export or hide together. `only` are the kinds to list, if not all. */
export function Selection({ only }: { only?: readonly string[] }) {
  const collection = useCollection();
  const shelf = useShelf(useQuery(only));
  const { selected, isTicked, tick } = useSelected(collection, shelf.found);
  const [step, setStep] = useState<{ name: "export" | "hide" | "delete"; records: typeof selected }>();
  const close = () => setStep(undefined);
  const once = useOnce();
  const shown = shelf.found ?? [];
  const tickedHere = shown.filter(isTicked).length;
  const elsewhere = selected.length - tickedHere;
  async function remove() {
    if (selected.some(isGathering)) return setStep({ name: "delete", records: selected });
    notice.value = await binAll(collection, selected);
    location.replace(homeOf(collection));
  }
  const act = (label: string, onClick: () => void, style?: string) => (
    <button type="button" class={style} disabled={!selected.length} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <Screen
      title={collection.hidden ? "Select hidden records" : "Select records"}
      bar={
        <>
          <small class="selected-count" role="status">
            {selected.length || "None"} selected{elsewhere ? `, ${elsewhere} not shown` : ""}
          </small>
          <div class="actions selected-acts">
            {act("Delete", () => once(remove), "quiet danger")}
            {!collection.hidden &&
              store.vault.records.value &&
              act("Hide", () => setStep({ name: "hide", records: selected }))}
            {act("Export", () => setStep({ name: "export", records: selected }), "primary")}
          </div>
        </>
      }
    >
      <Finder />
      {shown.length > 0 && (
        <label class="select-all">
          Select all shown
          <input
            type="checkbox"
            class="select-box"
            checked={tickedHere === shown.length}
            indeterminate={tickedHere > 0 && tickedHere < shown.length}
            onChange={(event) => tick(shown, event.currentTarget.checked)}
          />
        </label>
      )}
      <Rows
        {...shelf}
        empty="No record matches."
        row={(summary, face) => (
          <label class="entry-face">
            {face}
            <input
              type="checkbox"
              class="select-box"
              checked={isTicked(summary)}
              onChange={(event) => tick([summary], event.currentTarget.checked)}
            />
          </label>
        )}
      />
      {step?.name === "export" && (
        <ExportRecords collection={collection} records={step.records} onClose={close} />
      )}
      {step?.name === "delete" && <DeleteGatherings records={step.records} onClose={close} />}
      {step?.name === "hide" && <HideRecords records={step.records} onClose={close} />}
    </Screen>
  );
}
