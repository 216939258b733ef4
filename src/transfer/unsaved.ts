import { KEYRING } from "../store/database/commit";
import { logPages, readLog } from "../store/history/log";
import { summaryOf } from "../store/history/steps";
import { newId } from "../store/ids";
import { formatOf } from "../store/kinds";
import type { OpenRecord } from "../store/records/open-record";
import type { Store } from "../store/store";
import { writeRecords } from "./backup-write";
import { portableOf } from "./portable";

export const isHidden = (store: Store, live: OpenRecord) => live.tables !== store.tables;

/** It counts as a change by a new copy, so an import takes it for later than what is stored. */
async function asSeen(live: OpenRecord) {
  const { row, kind } = live.stored.peek();
  const value = live.value.peek();
  const log = [...(await readLog(live.tables, row.id, 0, row.logLength).catch(() => [])), ...live.unsavedLog];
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

async function clearLine(live: OpenRecord) {
  const { row, log } = await asSeen(live);
  return portableOf(row, log);
}

async function encryptedLine(live: OpenRecord) {
  const { id } = live;
  const seen = await asSeen(live);
  const rows = { records: [seen.row], summaries: [summaryOf(seen)], log: logPages(id, seen.log) };
  const { put } = await live.tables.prepare({ id, revision: 0, put: rows });
  return { id, record: put?.records?.[0], summary: put?.summaries?.[0], log: put?.log };
}

/** A backup of the records whose changes storage would not take, as they stand on screen. */
export async function writeUnsaved(store: Store, hiddenInClear: boolean) {
  const stalled = store.stalled.peek();
  const encrypted = stalled.filter((live) => isHidden(store, live) && !hiddenInClear);
  const clear = stalled.filter((live) => !encrypted.includes(live));
  const keyring = encrypted.length
    ? await store.database((connection) => connection.get(KEYRING, KEYRING)).catch(() => undefined)
    : undefined;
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
