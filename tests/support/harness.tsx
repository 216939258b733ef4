// The real store, over fake-indexeddb, for component tests. Each test starts with it empty and locked.
import "fake-indexeddb/auto";
import "../../src/app/catalog";
import { act, cleanup, configure, render } from "@testing-library/preact";
import { useState } from "preact/hooks";
import { afterEach, expect, vi } from "vitest";
import { useSheet } from "../../src/features/record/useSheet";
import { recordsFor } from "../../src/features/storage/records";
import { store } from "../../src/features/storage/store";
import { entryOf } from "../../src/sheet/catalog";
import { DicePrompt } from "../../src/sheet/dice/DicePrompt";
import { diceQuestion, tableDice } from "../../src/sheet/dice/roll";
import { RecordsContext } from "../../src/sheet/records";
import { createKeyring } from "../../src/store/vault/keyring";
import { writeKeyring } from "../../src/store/vault/keystore";
import { applyImport } from "../../src/transfer/apply";
import { planImport } from "../../src/transfer/plan";
import { notice } from "../../src/ui/notice";

// Generous, so that a busy machine does not fail a sound test.
configure({ asyncUtilTimeout: 10_000 });

let keys = null;
const afterTest = [];

/** Opens the referee's lock, and gives the hidden records. */
export async function unlock() {
  if (store.vault.records.peek()) return store.vault.records.peek();
  keys ??= await createKeyring("four unrelated words");
  if (!(await store.vault.isSetUp())) await writeKeyring(store.database, keys.keyring);
  await store.vault.enter(keys.key);
  return store.vault.records.peek();
}

export const kindOf = async (kindId) => (await entryOf(kindId).load()).kind;

/** Waits until every change so far is saved or held up, and drawn. Resolves to whether all are saved. */
export async function settle() {
  let saved = false;
  await act(async () => {
    saved = await store.flush();
  });
  return saved;
}

/** Resolves to the new record's id. */
export async function storeRecord(kindId, value, { hidden = entryOf(kindId).hiddenOnly } = {}) {
  return (hidden ? await unlock() : store.visible).create(kindId, value, "Started");
}

/** A record as it is stored, with the lines of its log. */
export async function readRecord(id) {
  await settle();
  const collection = await store.collectionOf(id);
  const { row, value } = await collection.read(id);
  const log = (await collection.readLog(id, 0, row.logLength)).map(({ text }) => text);
  return { kind: row.kind, value, log, hidden: collection.hidden };
}

/** Changes a record from outside the screen under test, as its own sheet would. */
export async function changeRecord(id, change) {
  await (await store.collectionOf(id)).change(id, "Changed elsewhere", (latest) => ({
    value: change(latest),
  }));
}

export const eraseRecord = async (id) => (await store.collectionOf(id)).erase(id);

/** The summaries that a collection lists. */
export const listedIn = async (collection) => (await collection.list({ shelf: "library", limit: 100 })).found;

/** Writes a frozen database's rows as they are. */
export const loadTables = (tables) =>
  store.database(async (connection) => {
    for (const [table, { keys, rows }] of Object.entries(tables))
      for (const [at, row] of rows.entries())
        await connection.put(table, row, table === "keyring" ? keys[at] : undefined);
  });

/** Imports what a backup or a code was read as. Every record in it must be sound. */
export async function importAll(arrival) {
  const plan = await planImport(store, arrival);
  expect(plan.bad).toEqual([]);
  await applyImport(store, plan, () => "theirs");
}

/** The id of the record that a screen has sent the user to. */
export const openedId = () => location.hash.match(/^#\/record\/(.+)/)?.[1];

/** Has storage refuse every write, as a full disk does. Returns the way to make room again. */
export function fillStorage() {
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
  afterTest.push(() => put.mockRestore());
  return () => put.mockRestore();
}

/** Has rolls ask for the table's dice, which `answerDice` gives. */
export function throwRealDice() {
  tableDice.value = true;
}

export function answerDice(...totals) {
  for (const total of totals) act(() => diceQuestion.value.answer(total));
}

export const cancelDice = () => act(() => diceQuestion.value.cancel());

/** What the bottom bar says. */
export const noticeText = () => notice.peek()?.text;

function Host({ collection, record, kind, Part, startEditing }) {
  const [editing, setEditing] = useState(startEditing);
  const { records, ...given } = useSheet(collection, record, kind);
  return (
    <RecordsContext.Provider value={records}>
      <Part {...given} editing={editing} setEditing={setEditing} />
      <DicePrompt />
    </RecordsContext.Provider>
  );
}

/** Shows a stored record's sheet. `Part` is a component to give the sheet's props to in its place. */
export async function openRecord(id, { editing = false, Part = undefined } = {}) {
  const collection = await store.collectionOf(id);
  const record = await collection.open(id);
  afterTest.push(() => record.release());
  const kind = await kindOf(record.stored.peek().row.kind);
  const { container, unmount } = render(
    <Host {...{ collection, record, kind }} Part={Part ?? kind.Sheet} startEditing={editing} />,
  );
  // A fight's screen is loaded on demand.
  if (!Part && record.stored.peek().row.kind === "fight")
    await vi.waitUntil(() => container.firstChild, { timeout: 20_000, interval: 5 });
  async function stepHistory(direction) {
    const label = await record.stepHistory(direction);
    await settle();
    return label;
  }
  return {
    id,
    container,
    unmount,
    /** The value on screen, which may not be saved yet. */
    get value() {
      return record.value.peek();
    },
    log: async () => (await readRecord(id)).log,
    /** Each resolves to the label of the step, and rejects if it is refused. */
    undo: () => stepHistory("undo"),
    redo: () => stepHistory("redo"),
  };
}

/** Stores a value and shows its sheet. The options are those of `storeRecord` and `openRecord`. */
export const openSheet = async (kindId, value, options = {}) =>
  openRecord(await storeRecord(kindId, value, options), options);

/** Shows a game's page that is not a record. */
export const openPage = (Page, collection = store.visible) =>
  render(
    <RecordsContext.Provider value={recordsFor(collection, "page")}>
      <Page />
      <DicePrompt />
    </RecordsContext.Provider>,
  );

/** Takes down the screen, and leaves the device as new. */
export async function clearDevice() {
  cleanup();
  for (const undo of afterTest.splice(0)) undo();
  await store.flush();
  for (const record of store.stalled.peek()) await record.discard();
  await store.vault.lock();
  await store.database((connection) =>
    Promise.all([...connection.objectStoreNames].map((table) => connection.clear(table))),
  );
  tableDice.value = false;
  notice.value = undefined;
  localStorage.clear();
  history.replaceState(null, "", "#/");
}

afterEach(clearDevice);
