// What every kind of record must do, over the real store.
import { render, screen, waitFor } from "@testing-library/preact";
import { describe, expect, test } from "vitest";
import { PrintRecord } from "../../src/features/print";
import { hide, reveal } from "../../src/features/record/hiding";
import { store } from "../../src/features/storage";
import { OWNER, READER, WATCHER } from "../../src/rules/seat";
import { factsOf } from "../../src/sheet/kind";
import { newId, readValue } from "../../src/store";
import { readBackup } from "../../src/transfer/backup-read";
import { writeBackup } from "../../src/transfer/backup-write";
import { readCode, writeCode } from "../../src/transfer/code";
import { readPortable } from "../../src/transfer/portable";
import {
  changeRecord,
  clearDevice,
  importAll,
  listedIn,
  openRecord,
  readRecord,
  storeRecord,
  unlock,
} from "../support/harness";

const PRIVATE = "Quokka";
const NAME = "Zanzibar <b>“Ж”</b> 🐌";

/** The value with the private word in every `notes` field, however deep. */
const withNotes = (value) =>
  JSON.parse(JSON.stringify(value), (field, held) =>
    field === "notes" && typeof held === "string" ? PRIVATE : held,
  );

const storedText = () =>
  store.database(async (connection) =>
    JSON.stringify(
      await Promise.all([...connection.objectStoreNames].map((table) => connection.getAll(table))),
    ),
  );

function describeValue(entry, kind, value) {
  const keep = (options) => storeRecord(entry.id, value, options);
  const rename = (id) => changeRecord(id, (latest) => ({ ...latest, name: NAME }));

  test("is stored as it is, and listed under a name", async () => {
    const id = await keep();
    expect(await readRecord(id)).toMatchObject({ kind: entry.id, hidden: Boolean(entry.hiddenOnly) });
    expect((await readRecord(id)).value).toEqual(value);
    const { name, line } = kind.summarize(value);
    expect(name.trim()).not.toBe("");
    expect(await listedIn(await store.collectionOf(id))).toMatchObject([{ id, kind: entry.id, name, line }]);
  });

  test.each(["play", "editing"])(
    "has a sheet for %s, which changes nothing by being opened",
    async (mode) => {
      const sheet = await openRecord(await keep(), { editing: mode === "editing" });
      if (entry.route) await waitFor(() => expect(sheet.container.textContent).not.toBe(""));
      expect(sheet.container.textContent).not.toMatch(/undefined|NaN|\[object/);
      expect(await sheet.log()).toEqual(["Started"]);
    },
  );

  test("is changed, undone and redone", async () => {
    const sheet = await openRecord(await keep());
    await rename(sheet.id);
    await sheet.undo();
    expect((await readRecord(sheet.id)).value).toEqual(value);
    await sheet.redo();
    expect((await readRecord(sheet.id)).value).toEqual({ ...value, name: NAME });
  });

  test("comes back from a backup with its log, and stays hidden if it was", async () => {
    const ids = [await keep(), await keep({ hidden: true })];
    for (const id of ids) await rename(id);
    const before = await Promise.all(ids.map(readRecord));
    const { blob } = await writeBackup(store);
    await clearDevice();
    await importAll(await readBackup(blob));
    await unlock();
    expect(await Promise.all(ids.map(readRecord))).toEqual(before);
  });

  test("comes back from a share code", async () => {
    const id = await keep();
    await rename(id);
    const { log: _log, ...before } = await readRecord(id);
    const code = await writeCode(await readPortable(await store.collectionOf(id), id, false));
    await clearDevice();
    await unlock();
    await importAll(await readCode(code));
    expect(await readRecord(id)).toEqual({ ...before, log: [] });
  });

  test(kind.print || kind.facts ? "prints" : "says that it has nothing to print", async () => {
    const id = await keep();
    render(<PrintRecord collection={await store.collectionOf(id)} id={id} name="" onClose={() => {}} />);
    if (!kind.print && !kind.facts)
      return expect((await screen.findByRole("alert")).textContent).toContain("no sheet to print");
    const text = await waitFor(() => document.querySelector(".paper").parentElement.textContent);
    expect(text).not.toMatch(/^$|undefined|NaN|\[object/);
  });

  test("gives each seat a view in plain JSON, and a watcher none of the notes", () => {
    const noted = kind.schema.parse(withNotes(value));
    const stranger = { role: "player", plays: ["no such side"] };
    for (const seat of [OWNER, READER, WATCHER, stranger]) {
      const view = kind.view(noted, seat);
      expect(JSON.parse(JSON.stringify(view)), seat.role).toEqual(view);
      if (seat.role !== "player") continue;
      expect(JSON.stringify(view)).not.toContain(PRIVATE);
      expect(view.record, "the whole record is not for a watcher").toBeUndefined();
    }
    expect(noted, "a view leaves the value alone").toEqual(withNotes(value));
  });

  if (kind.facts)
    test("has facts in words, and none that starts ticked holds the notes of a visible record", () => {
      const facts = factsOf(kind, kind.schema.parse(withNotes(value)));
      for (const { id, label, text } of facts) {
        expect([typeof id, typeof label, typeof text]).toEqual(["string", "string", "string"]);
        expect(text).not.toMatch(/^\s*$|undefined|NaN|\[object/);
      }
      // A notebook entry is written in order to be shown.
      if (!entry.hiddenOnly) expect(JSON.stringify(facts.filter(({ open }) => open))).not.toContain(PRIVATE);
    });

  test("leaves no word in the clear while it is hidden, and is missing while locked", async () => {
    const id = await keep();
    await rename(id);
    await unlock();
    if (!entry.hiddenOnly) {
      expect(await storedText()).toContain("Zanzibar");
      await hide(id);
    }
    expect(await storedText()).not.toMatch(/Zanzibar|Changed elsewhere/);
    await store.vault.lock();
    await expect(readRecord(id)).rejects.toThrow();
    expect(await listedIn(store.visible)).toEqual([]);
  });

  if (!entry.hiddenOnly)
    test("is hidden and revealed whole, with its log and Undo", async () => {
      const id = await keep();
      await rename(id);
      const before = await readRecord(id);
      const hidden = await unlock();
      await hide(id);
      expect(await readRecord(id)).toEqual({ ...before, hidden: true });
      await reveal(hidden, id, true);
      expect(await readRecord(id)).toEqual(before);
      expect(await listedIn(hidden)).toEqual([]);
      await (await openRecord(id)).undo();
      expect((await readRecord(id)).value).toEqual(value);
    });
}

/** `frozen` holds values that the kind has stored, each with its format. One is needed for every migration. */
export async function describeKind(entry, frozen) {
  const { kind } = await entry.load();
  const format = kind.migrations.length + 1;
  const values = [
    ["a new one", kind.create()],
    ...(kind.example ? [["its example", kind.example()]] : []),
    ...frozen.map((stored) => [`one frozen at format ${stored.format}`, readValue(kind, stored)]),
  ];

  describe(entry.id, () => {
    test("is listed with its format, and with its example if it offers one", () => {
      expect(entry.format ?? 1).toBe(format);
      if (entry.example) expect(kind.example).toBeTypeOf("function");
    });

    for (let old = 1; old < format; old++)
      test(`is brought up to date from format ${old}`, async () => {
        const stored = frozen.find((each) => each.format === old);
        expect(stored, `a frozen value of format ${old}`).toBeDefined();
        const row = { id: newId(), kind: entry.id, stamp: 1, binned: false, versions: {} };
        await unlock();
        await importAll({ records: [{ ...row, format: old, value: stored.value }] });
        const migrated = kind.migrations.slice(old - 1).reduce((value, step) => step(value), stored.value);
        expect((await readRecord(row.id)).value).toMatchObject(migrated);
      });

    for (const [title, value] of values) describe(title, () => describeValue(entry, kind, value));
  });
}
