import { useState } from "preact/hooks";
import { plural } from "../../rules/text";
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

type Chosen = { id: string; name: string };
type Props = { collection: Collection; onClose: () => void };

/** What each record would give away. One that cannot be opened is exported as it is, with nothing to warn of. */
async function warningsOf(collection: Collection, records: readonly Chosen[]) {
  const warnings = new Map<string, string>();
  for (const { id, name } of records) {
    const read = await readToShow(collection, id).catch(() => undefined);
    const warning = read?.kind.exposes?.(read.current);
    if (warning) warnings.set(id, records.length > 1 ? `${name}: ${warning}` : warning);
  }
  return [...warnings];
}

export const ExportDialog = ({ id, name, ...rest }: Props & Chosen) => (
  <ExportRecords records={[{ id, name }]} {...rest} />
);

export function ExportRecords({ collection, records, onClose }: Props & { records: readonly Chosen[] }) {
  const [clear, setClear] = useState(false);
  const { run, status } = useWork();
  const ids = records.map(({ id }) => id);
  const { value: warnings } = useLoaded(() => warningsOf(collection, records), [ids.join()]);
  const sole = records.length === 1 ? records[0] : undefined;
  const name = sole?.name ?? plural(records.length, "record");
  const encrypted = collection.hidden && !clear;
  const save = (share: boolean) =>
    run("Exporting", async () => {
      const blob = clear
        ? writeRecords(await Promise.all(ids.map((id) => readPortable(collection, id, true))))
        : (await writeBackup(store, { ids })).blob;
      // The browser's list of downloads outlasts the lock, so it never gets a hidden name.
      if (!(await saveFile(blob, fileName(collection.hidden ? "record" : name), share))) return;
      notice.value = { text: `Exported ${name}${encrypted ? ", encrypted" : ""}.` };
      onClose();
    });
  return (
    <Dialog title={`Export ${name}`} onClose={onClose}>
      <p>
        One file with {sole ? "this record and its log" : "these records and their logs"}, to import under
        Backup on any device.
        {encrypted && " It stays encrypted, and opens only with your passphrase or recovery code."}
      </p>
      {!encrypted && warnings?.map(([id, warning]) => <Note key={id}>{warning}</Note>)}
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
      {warnings && <SaveButtons label={clear ? "Export in the clear" : "Export"} onSave={save} />}
    </Dialog>
  );
}
