import type { OpenRecord, Store } from "../store";
import { formatOf, logPages, newId, readLog, summaryOf } from "../store";
import { writeRecords } from "./backup-write";
import { portableOf } from "./portable";

/** A record as it stands on screen counts as a change by a new copy, so an import takes it for later than what is stored. */
async function asSeen(record: OpenRecord) {
  const { row, kind, tables } = record.stored.peek();
  const value = record.value.peek();
  const log = [...(await readLog(tables, row.id, 0, row.logLength).catch(() => [])), ...record.unsavedLog];
  const seen = {
    ...row,
    value,
    format: formatOf(kind),
    revision: row.revision + 1,
    stamp: Math.max(Date.now(), row.stamp + 1),
    versions: { ...row.versions, [newId(4)]: 1 },
    logLength: log.length,
  };
  return { row: seen, kind, value, log };
}

async function clearLine(record: OpenRecord) {
  const { row, log } = await asSeen(record);
  return portableOf(row, log);
}

async function encryptedLine(record: OpenRecord) {
  const { id } = record;
  const seen = await asSeen(record);
  const rows = { records: [seen.row], summaries: [summaryOf(seen)], log: logPages(id, seen.log) };
  const { put } = await record.stored.peek().tables.prepare({ id, revision: 0, put: rows });
  return { id, record: put?.records?.[0], summary: put?.summaries?.[0], log: put?.log };
}

/** A backup of the records whose changes storage would not take, as they stand on screen. */
export async function writeUnsaved(store: Store, hiddenInClear: boolean) {
  const stalled = store.stalled.peek();
  const encrypted = stalled.filter((record) => record.hidden && !hiddenInClear);
  const clear = stalled.filter((record) => !encrypted.includes(record));
  const keyring = encrypted.length ? await store.vault.readKeyring().catch(() => undefined) : undefined;
  if (encrypted.length && !keyring)
    throw new Error(
      "The referee's key cannot be read from storage, so hidden records can only leave unencrypted.",
    );
  return writeRecords(
    await Promise.all(clear.map(clearLine)),
    await Promise.all(encrypted.map(encryptedLine)),
    keyring,
  );
}
