import { useState } from "preact/hooks";
import { writeUnsaved } from "../../transfer/unsaved";
import { Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { showProblem } from "../../ui/notice";
import { fileName, saveFile } from "../../ui/save";
import { store } from "../storage";
import { SaveButtons } from "./SaveButtons";

/** Exports what storage would not take. Only then may the changes be given up. */
export function Rescue({ onClose }: { onClose: () => void }) {
  const [clear, setClear] = useState(false);
  const [exported, setExported] = useState(false);
  const stalled = store.stalled.value;
  const inClear = clear && Boolean(store.vault.records.value);
  async function save(share: boolean) {
    setExported(await saveFile(await writeUnsaved(store, inClear), fileName("unsaved"), share));
  }
  const discard = () => {
    for (const record of stalled) record.discard();
  };
  if (exported)
    return (
      <Dialog title="Export unsaved changes" onClose={onClose}>
        <p role="status">Exported. Import the file under Backup once saving works again.</p>
        <button type="button" class="danger" onClick={discard}>
          Drop the changes from this tab
        </button>
        {/* Last, where a second tap on Export would land. */}
        <button type="button" class="primary" onClick={onClose}>
          Keep them here too
        </button>
      </Dialog>
    );
  return (
    <Dialog title="Export unsaved changes" onClose={onClose}>
      <p>One file with the records as you last saw them, to import under Backup.</p>
      {store.vault.records.value && stalled.some((record) => record.hidden) && (
        <Switch
          label="Leave hidden records unencrypted"
          hint="Anyone with the file can read them, and a new one imports as visible."
          checked={clear}
          onChange={setClear}
        />
      )}
      <SaveButtons label="Export" onSave={(share) => save(share).catch(showProblem)} />
    </Dialog>
  );
}
