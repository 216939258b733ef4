import { useState } from "preact/hooks";
import { newId } from "../../store/ids";
import { formatOf } from "../../store/kinds";
import type { LiveRecord } from "../../store/live";
import { APP, FORMAT } from "../../transfer/backup-format";
import { portableOf } from "../../transfer/portable";
import { Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { showProblem } from "../../ui/notice";
import { vault } from "../place";
import { store } from "../store";
import { SaveButtons } from "./SaveButtons";
import { fileName, saveFile } from "./save";

const isVisible = (live: LiveRecord) => live.tables === store.tables;

/** It counts as a change by a new copy, so an import takes it for later than what is stored. */
async function unsavedState(live: LiveRecord) {
  const { row, kind } = live.stored.peek();
  const place = isVisible(live) ? store : vault.peek();
  const log = await place?.readLog(row.id, 0, row.logLength).catch(() => undefined);
  const versions = { ...row.versions, [newId(4)]: 1 };
  const stamp = Math.max(Date.now(), row.stamp + 1);
  return portableOf({ ...row, format: formatOf(kind), stamp, versions, value: live.value.peek() }, log);
}

/** Exports what storage would not take. */
export function Rescue({ onClose }: { onClose: () => void }) {
  const [clear, setClear] = useState(false);
  const stalled = store.stalled.value;
  const chosen = stalled.filter((live) => (clear && vault.value) || isVisible(live));
  async function save(share: boolean) {
    const records = await Promise.all(chosen.map(unsavedState));
    const blob = new Blob([JSON.stringify({ app: APP, format: FORMAT, records })], {
      type: "application/json",
    });
    if (await saveFile(blob, fileName("unsaved"), share)) onClose();
  }
  return (
    <Dialog title="Export unsaved changes" onClose={onClose}>
      <p>One file with the records as you last saw them, to import under Backup.</p>
      {!stalled.every(isVisible) && (
        <Switch
          label="Include hidden records, unencrypted"
          hint={vault.value ? "Anyone with the file can read them." : "Unlock the referee's screen first."}
          disabled={!vault.value}
          checked={clear}
          onChange={setClear}
        />
      )}
      {chosen.length > 0 && <SaveButtons label="Export" onSave={(share) => save(share).catch(showProblem)} />}
    </Dialog>
  );
}
