import { describe, expect, test } from "vitest";
import { store } from "../../src/features/storage";
import { readValue } from "../../src/store/kinds";
import { readBackup } from "../../src/transfer/backup-read";
import { readCode } from "../../src/transfer/code";
import { FROZEN_PASSPHRASE, frozenTables, frozenText, releasedRecords } from "../support/frozen";
import { importAll, kindOf, loadTables, openRecord, readRecord } from "../support/harness";

const records = await releasedRecords(2);
const tables = frozenTables(2);
const named = (name) => records.find(({ value }) => value.name === name);

const KINDS =
  `aircraft army campaign campaign-note campaign-secrets card desk-notes fight firefight fleets ice-war
  notebook-entry officer olympica psion record-notes seat secret-psion secret-rolls sheet table tartars-game template
  warrior`.split(/\s+/);

async function expectWhole(expected) {
  await store.vault.unlock({ passphrase: FROZEN_PASSPHRASE });
  for (const { id, kind, value, log, hidden } of expected)
    expect(await readRecord(id)).toMatchObject({ kind, value, log, hidden });
}

describe("from release 2", () => {
  test("the frozen database holds each of its kinds, and a mirror", () => {
    expect([...new Set(records.map(({ kind }) => kind))].sort()).toEqual(KINDS);
    expect(named("Teo Marsk").owed).toBeDefined();
  });

  test("a database opens whole, with the states that Undo leads to", async () => {
    await loadTables(tables);
    await expectWhole(records);
    for (const state of tables.states.rows) {
      const kind = await kindOf(records.find(({ id }) => id === state.id).kind);
      expect(readValue(kind, state)).toMatchObject(state.value);
    }
  });

  test.each(["The ford", "The duel", "Dock 9"])(
    "the last step of “%s” is undone and redone",
    async (name) => {
      await loadTables(tables);
      const { id, value } = named(name);
      const sheet = await openRecord(id, { Part: () => null });
      await sheet.undo();
      expect(sheet.value).not.toMatchObject(value);
      await sheet.redo();
      expect(sheet.value).toMatchObject(value);
    },
  );

  test("a backup opens whole", async () => {
    await importAll(await readBackup(frozenText("backup.txt", 2)));
    await expectWhole(records.filter(({ kind }) => kind !== "table" && kind !== "seat"));
  });

  test("a share code opens whole", async () => {
    await importAll(await readCode(frozenText("code.txt", 2)));
    const { id, kind, value } = named("Ilse Varn");
    expect(await readRecord(id)).toMatchObject({ kind, value });
  });
});
