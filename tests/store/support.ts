import "fake-indexeddb/auto";
import { afterEach, beforeEach, vi } from "vitest";
import * as z from "zod/mini";
import { createStore } from "../../src/store/store";

export const tally = {
  migrations: [],
  schema: z.strictObject({ name: z.string(), marks: z.array(z.string()).check(z.maxLength(500)) }),
  fieldsOf: ({ name, marks }) => [
    { label: "Name", text: name },
    { label: "Marks", text: marks.join(", ") },
  ],
  summarize: ({ name, marks }) => ({ name: name || "Tally", line: `${marks.length} marks` }),
};

export const blank = (name = "") => ({ name, marks: [] });
export const mark = (text) => (value) => ({ value: { ...value, marks: [...value.marks, text] } });
export const named = (name) => (value) => ({ value: { ...value, name } });

let databases = 0;
let tabs = [];

export const databaseName = () => `test-${databases}`;

/** Another tab on this test's database. For short, it has the visible collection's methods as its own. */
export function openTab(kind = tally, device = "") {
  const entryOf = (id) => (id === "tally" ? { load: async () => ({ kind }) } : undefined);
  const tab = createStore({ entryOf }, databaseName() + device);
  tabs.push(tab);
  return { ...tab.visible, ...tab };
}

/** Unlocks a tab afresh with this key, and gives its hidden records. */
export async function unlock(tab, key) {
  await tab.vault.lock();
  await tab.vault.enter(key);
  return tab.vault.records.peek();
}

export async function logOf(store, id) {
  const { row } = await store.read(id);
  return (await store.readLog(id, 0, row.logLength)).map(({ text }) => text);
}

export const failPuts = (table) => {
  const put = IDBObjectStore.prototype.put;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (row) {
    if (this.name === table) throw new DOMException("", "QuotaExceededError");
    return put.call(this, row);
  });
};

function webStorage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

beforeEach(() => {
  databases++;
  vi.stubGlobal("localStorage", webStorage());
});

afterEach(() => {
  vi.restoreAllMocks();
  for (const tab of tabs) tab.close();
  tabs = [];
});
