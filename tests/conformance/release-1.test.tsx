import { describe, expect, test } from "vitest";
import { store } from "../../src/features/storage";
import { readBackup } from "../../src/transfer/backup-read";
import { readCode } from "../../src/transfer/code";
import { FROZEN_PASSPHRASE, frozenTables, frozenText, releasedRecords } from "../support/frozen";
import { importAll, listedIn, loadTables, openRecord, readRecord } from "../support/harness";

const records = await releasedRecords();

const unlock = () => store.vault.unlock({ passphrase: FROZEN_PASSPHRASE });

async function expectWhole({ id, kind, format, value, hidden }) {
  const now = await readRecord(id);
  expect(now.hidden).toBe(hidden);
  const current = (await (await store.collectionOf(id)).read(id)).kind;
  if (now.kind === kind && format === current.migrations.length + 1) expect(now.value).toMatchObject(value);
  // A value that has changed its shape or its kind still holds what was written in it.
  for (const text of [value.name, value.notes])
    if (text) expect(JSON.stringify(now.value)).toContain(JSON.stringify(text));
  return now;
}

async function expectEveryRecord() {
  await unlock();
  const listed = [...(await listedIn(store.visible)), ...(await listedIn(store.vault.records.peek()))];
  expect(listed.map(({ id }) => id).sort()).toEqual(records.map(({ id }) => id).sort());
  for (const record of records) {
    const { kind, log } = await expectWhole(record);
    expect(log).toEqual(record.log);
    expect(listed.find(({ id }) => id === record.id).kind).toBe(kind);
  }
}

describe("from release 1", () => {
  test("a database opens whole", async () => {
    await loadTables(frozenTables());
    await expectEveryRecord();
  });

  test("every step that a database could undo is undone and redone", async () => {
    await loadTables(frozenTables());
    await unlock();
    const changed = records.filter(({ undo }) => undo.length);
    expect(changed.length).toBeGreaterThan(0);
    for (const record of changed) {
      const { value } = await readRecord(record.id);
      const sheet = await openRecord(record.id, { Part: () => null });
      for (const _step of record.undo) expect(await sheet.undo()).toBeTruthy();
      expect(sheet.value).not.toEqual(value);
      for (const _step of record.undo) await sheet.redo();
      expect(sheet.value).toEqual(value);
    }
  });

  test("a backup opens whole", async () => {
    await importAll(await readBackup(frozenText("backup.txt")));
    await expectEveryRecord();
  });

  test("a share code opens whole", async () => {
    await importAll(await readCode(frozenText("code.txt")));
    await expectWhole(records.find(({ kind }) => kind === "warrior"));
  });
});
