import { useState } from "preact/hooks";
import type { Collection } from "../../store";
import { writeBackup, writeRecords } from "../../transfer/backup-write";
import { readPortable } from "../../transfer/portable";
import { Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/Note";
import { notice } from "../../ui/notice";
import { useLoaded } from "../../ui/useLoaded";
import { useWork } from "../../ui/useWork";
import { readToShow, store } from "../storage";
import { SaveButtons } from "./SaveButtons";
import { fileName, saveFile } from "./save";
import { UnsavedNote } from "./UnsavedNote";

type Props = { collection: Collection; id: string; name: string; onClose: () => void };

export function ExportDialog({ collection, id, name, onClose }: Props) {
  const [clear, setClear] = useState(false);
  const { run, status } = useWork();
  const { value: warning } = useLoaded(async () => {
    const { kind, current } = await readToShow(collection, id);
    return kind.exposes?.(current);
  }, [id]);
  const encrypted = collection.hidden && !clear;
  const save = (share: boolean) =>
    run("Exporting", async () => {
      const blob = clear
        ? writeRecords([await readPortable(collection, id, true)])
        : (await writeBackup(store, { ids: [id] })).blob;
      // The browser's list of downloads outlasts the lock, so it never gets a hidden name.
      if (!(await saveFile(blob, fileName(collection.hidden ? "record" : name), share))) return;
      notice.value = { text: `Exported ${name}${encrypted ? ", encrypted" : ""}.` };
      onClose();
    });
  return (
    <Dialog title={`Export ${name}`} onClose={onClose}>
      <p>
        One file with this record and its log, to import under Backup on any device.
        {encrypted && " It stays encrypted, and opens only with your passphrase or recovery code."}
      </p>
      {warning && !encrypted && <Note>{warning}</Note>}
      {collection.hidden && (
        <Switch
          label="Leave it unencrypted"
          hint="Anyone with the file can read all of it, log included."
          checked={clear}
          onChange={setClear}
        />
      )}
      <UnsavedNote />
      {status}
      <SaveButtons label={clear ? "Export in the clear" : "Export"} onSave={save} />
    </Dialog>
  );
}
