import { useState } from "preact/hooks";
import { plural } from "../../rules/text";
import type { Collection } from "../../store";
import { writeBackup, writeRecords } from "../../transfer/backup-write";
import { readPortable } from "../../transfer/portable";
import { Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Note, Problem } from "../../ui/Note";
import { messageOf, notice } from "../../ui/notice";
import { fileName, saveFile } from "../../ui/save";
import { useLoaded } from "../../ui/useLoaded";
import { useWork } from "../../ui/useWork";
import { belongingsOf } from "../gathering";
import { readToShow, store } from "../storage";
import { SaveButtons } from "./SaveButtons";
import { UnsavedNote } from "./UnsavedNote";

type Chosen = { id: string; name: string };
/** `why` says why a file is offered in place of what was asked for. */
type Props = { collection: Collection; why?: string; onClose: () => void };

/** What each record would give away. One that cannot be opened is exported as it is, with nothing to warn of. */
async function warningsOf(records: readonly (Chosen & { hidden: boolean })[]) {
  const warnings = [];
  for (const { id, name, hidden } of records) {
    const read = await readToShow(await store.collectionOf(id), id).catch(() => undefined);
    const warning = read?.kind.exposes?.(read.current);
    if (warning) warnings.push({ id, hidden, text: records.length > 1 ? `${name}: ${warning}` : warning });
  }
  return warnings;
}

async function contentsOf({ hidden }: Collection, records: readonly Chosen[]) {
  const belongings = await belongingsOf(records.map(({ id }) => id));
  const warnings = await warningsOf([...records.map((record) => ({ ...record, hidden })), ...belongings]);
  return { belongings, warnings };
}

const readInClear = async (id: string) => readPortable(await store.collectionOf(id), id, true);

export const ExportDialog = ({ id, name, ...rest }: Props & Chosen) => (
  <ExportRecords records={[{ id, name }]} {...rest} />
);

export function ExportRecords({ collection, records, why, onClose }: Props & { records: readonly Chosen[] }) {
  const [clear, setClear] = useState(false);
  const { run, status } = useWork();
  const [withHidden, setWithHidden] = useState(true);
  const chosen = records.map(({ id }) => id);
  const { value: contents, error } = useLoaded(() => contentsOf(collection, records), [chosen.join()]);
  const belongings = contents?.belongings ?? [];
  const open = belongings.filter(({ hidden }) => !hidden);
  const ids = [...chosen, ...(withHidden ? belongings : open).map(({ id }) => id)];
  const sole = records.length === 1 ? records[0] : undefined;
  const name = sole?.name ?? plural(records.length, "record");
  const encrypted = collection.hidden && !clear;
  const save = (share: boolean) =>
    run("Exporting", async () => {
      const blob = clear
        ? writeRecords(await Promise.all(ids.map(readInClear)))
        : (await writeBackup(store, { ids })).blob;
      // The browser's list of downloads outlasts the lock, so it never gets a hidden name.
      if (!(await saveFile(blob, fileName(collection.hidden ? "record" : name), share))) return;
      notice.value = { text: `Exported ${name}${encrypted ? ", encrypted" : ""}.` };
      onClose();
    });
  return (
    <Dialog title={`Export ${name}`} onClose={onClose}>
      {!!error && <Problem>{messageOf(error)}</Problem>}
      <p>
        {why} One file with {sole ? "this record and its log" : "these records and their logs"}, to import
        under Backup on any device.
        {encrypted && " It stays encrypted, and opens only with your passphrase or recovery code."}
      </p>
      {open.length > 0 && (
        <p>
          {plural(open.length, "more record goes", "more records go")} too, as part of the campaign
          {encrypted && `. ${open.length > 1 ? "They are" : "It is"} not hidden, and so not encrypted`}.
        </p>
      )}
      {contents?.warnings.map(({ id, hidden, text }) => (clear || !hidden) && <Note key={id}>{text}</Note>)}
      {!collection.hidden && belongings.length > open.length && (
        <Switch
          label="Take its secrets too"
          hint="Hidden members, secret psions and your notes go encrypted."
          checked={withHidden}
          onChange={setWithHidden}
        />
      )}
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
      {contents && <SaveButtons label={clear ? "Export in the clear" : "Export"} onSave={save} />}
    </Dialog>
  );
}
