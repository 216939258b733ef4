// Three tabs trade coins between visible and hidden purses while storage fails, locks shut and steps are undone.
// A seed fixes what is asked for. The order in which it lands also depends on timing, so the checks hold for any order.
import { unwrap } from "idb";
import { expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { seededDie } from "../../src/rules/seeded";
import { decryptRow } from "../../src/store";
import { createKeyring } from "../../src/store/vault/keyring";
import { writeKeyring } from "../../src/store/vault/keystore";
import { openTab } from "./support";

const COINS = 10;
const MOVES = 150;
const TABLES = ["records", "summaries", "log", "states"].flatMap((table) => [table, `sealed-${table}`]);
const REFUSALS = /Too few coins|has changed since|cannot be (un|re)done from here/;

const purse = {
  migrations: [],
  schema: z.strictObject({
    name: z.string(),
    coins: z.int(),
    deals: z.array(z.string()),
    links: z.array(z.string()),
  }),
  summarize: ({ name, coins, links }) => ({ name, line: `${coins} coins`, links }),
};

const { keyring, key } = await createKeyring("four unrelated words");

function randomness(seed) {
  const die = seededDie(seed);
  const below = (count) => [die(), die(), die(), die()].reduce((sum, face) => sum * 6 + face - 1, 0) % count;
  return { below, pick: (list) => list[below(list.length)] };
}

const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const count = (list, wanted) => list.filter((each) => each === wanted).length;
const tick = () => new Promise((resolve) => setImmediate(resolve));

/** A tab that only looks, and whose storage never fails. */
async function openObserver() {
  const store = openTab(purse);
  await writeKeyring(store.database, keyring);
  await store.vault.enter(key);
  const hidden = store.vault.records.peek();
  const start = (collection, name, links) =>
    collection.create("tally", { name, coins: COINS, deals: [], links }, "Started");
  const visibleIds = [await start(store.visible, "Ash", []), await start(store.visible, "Birch", [])];
  const hiddenIds = [await start(hidden, "Cedar", visibleIds), await start(hidden, "Elm", visibleIds)];
  const collectionOf = (id) => (hiddenIds.includes(id) ? hidden : store.visible);
  return {
    visibleIds,
    hiddenIds,
    connection: await store.database(async (connection) => unwrap(connection)),
    /** Every purse at one moment. */
    async snapshot() {
      const [plain, encrypted] = await store.database((connection) => {
        const view = connection.transaction(["records", "sealed-records"]);
        return Promise.all([
          view.objectStore("records").getAll(),
          view.objectStore("sealed-records").getAll(),
        ]);
      });
      const rows = [
        ...plain,
        ...(await Promise.all(encrypted.map((row) => decryptRow(key, "records", row)))),
      ];
      return new Map(rows.map(({ id, value }) => [id, value]));
    },
    async log(id) {
      const { logLength } = await collectionOf(id).readRow(id);
      return (await collectionOf(id).readLog(id, 0, logLength)).map(({ text }) => text);
    },
    async line(id) {
      const { found } = await collectionOf(id).list({ shelf: "library", limit: 10 });
      return found.find((each) => each.id === id).line;
    },
  };
}

/** Has one table refuse writes, lose its transaction halfway, or refuse reads, until `fault.now` is cleared. */
function breakableStorage(spared) {
  const fault = { now: undefined };
  const strikes = ({ name, transaction }, way) =>
    fault.now?.way === way && fault.now.table === name && transaction.db !== spared;
  const { put, get } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...args) {
    if (strikes(this, "full")) throw new DOMException("", "QuotaExceededError");
    const request = put.apply(this, args);
    if (strikes(this, "aborted")) request.addEventListener("success", () => this.transaction.abort());
    return request;
  });
  vi.spyOn(IDBObjectStore.prototype, "get").mockImplementation(function (...args) {
    if (strikes(this, "unreadable") && this.transaction.mode === "readonly")
      throw new DOMException("", "UnknownError");
    return get.apply(this, args);
  });
  return fault;
}

async function openUserTab({ visibleIds, hiddenIds }) {
  const store = openTab(purse);
  const open = new Map();
  const hold = async (collection, ids) => {
    for (const id of ids) if (!open.has(id)) open.set(id, await collection.open(id));
  };
  async function unlock() {
    await store.vault.enter(key);
    await hold(store.vault.records.peek(), hiddenIds);
  }
  function lock() {
    store.vault.lock();
    for (const id of hiddenIds) {
      open.get(id)?.release();
      open.delete(id);
    }
  }
  await hold(store.visible, visibleIds);
  await unlock();
  return { store, open, lock, unlock };
}

/** The model: each deal, and what the store has said became of it. A deal stands if it was made or redone last. */
function createLedger() {
  const deals = new Map();
  const standing = ({ made, undo, redo }) => made - undo + redo;
  return {
    deals,
    expectWhole(purses) {
      expect(total([...purses.values()].map(({ coins }) => coins)), "the sum of all coins").toBe(
        COINS * purses.size,
      );
      for (const [name, { gains }] of deals) {
        const times = [...gains.keys()].map((id) => count(purses.get(id).deals, name));
        expect([0, 1], `how often ${name} is applied`).toContain(times[0]);
        expect(times, `${name} in each of its purses`).toEqual(times.map(() => times[0]));
      }
    },
    expectExact(id, { coins, deals: applied }, log) {
      const own = [...deals].filter(([, { gains }]) => gains.has(id));
      expect(applied.toSorted()).toEqual(
        own.flatMap(([name, deal]) => (standing(deal) ? [name] : [])).sort(),
      );
      expect(coins).toBe(COINS + total(own.map(([, deal]) => standing(deal) * deal.gains.get(id))));
      const lines = own.flatMap(([name, { made, undo, redo }]) => [
        ...Array(made).fill(name),
        ...Array(undo).fill(`Undone: ${name}`),
        ...Array(redo).fill(`Redone: ${name}`),
      ]);
      expect(log.toSorted()).toEqual(["Started", ...lines].sort());
    },
  };
}

// A covert deal is undone by halves while locked, on purpose, so a run has either locks or covert deals.
const RUNS = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => ({ seed, covert: seed % 4 === 0 }));

test.each(RUNS)("nothing is lost, doubled or half done (seed $seed)", async ({ seed, covert }) => {
  const { below, pick } = randomness(seed);
  const observer = await openObserver();
  const tabs = [await openUserTab(observer), await openUserTab(observer), await openUserTab(observer)];
  const fault = breakableStorage(observer.connection);
  const ledger = createLedger();
  const pending = [];
  const problems = [];
  let stalls = 0;
  const follow = (work) =>
    pending.push(work.catch((error) => REFUSALS.test(error.message) || problems.push(error)));

  async function deal({ open }, size) {
    const records = [...open.values()];
    const parties = Array.from(
      { length: Math.min(size, records.length) },
      () => records.splice(below(records.length), 1)[0],
    );
    const price = 1 + below(6);
    const gains = parties.map((_, at) => (at ? price : -price * (parties.length - 1)));
    const name = `deal ${ledger.deals.size}`;
    const entry = { gains: new Map(parties.map(({ id }, at) => [id, gains[at]])), made: 0, undo: 0, redo: 0 };
    ledger.deals.set(name, entry);
    const apply = (latest) =>
      latest.map((value, at) => {
        if (value.coins + gains[at] < 0) throw new Error("Too few coins.");
        return { value: { ...value, coins: value.coins + gains[at], deals: [...value.deals, name] } };
      });
    await parties[0].changeWith(parties.slice(1), name, apply, { covert }).saved;
    entry.made++;
    expect(await observer.log(parties.at(-1).id), "a deal is stored when it is acknowledged").toContain(name);
  }

  async function step({ open }, direction) {
    const name = await pick([...open.values()]).stepHistory(direction);
    if (name) ledger.deals.get(name)[direction]++;
  }

  const moves = [
    [3, (tab) => follow(deal(tab, 1))],
    [6, (tab) => follow(deal(tab, 2 + below(2)))],
    [5, (tab) => follow(step(tab, "undo"))],
    [4, (tab) => follow(step(tab, "redo"))],
    [2, () => (fault.now = { way: pick(["full", "aborted", "unreadable"]), table: pick(TABLES) })],
    [3, () => (fault.now = undefined)],
    [3, ({ store }) => store.flush()],
    [covert ? 0 : 1, (tab) => tab.lock()],
    [2, (tab) => tab.unlock().catch((error) => expect(error.constructor.name).toBe("StorageError"))],
  ].flatMap(([weight, move]) => Array(weight).fill(move));

  for (let move = 0; move < MOVES; move++) {
    await pick(moves)(pick(tabs));
    for (let ticks = below(3) * below(12); ticks; ticks--) await tick();
    stalls += total(tabs.map(({ store }) => store.stalled.peek().length));
    if (!below(3)) follow(observer.snapshot().then(ledger.expectWhole));
  }

  fault.now = undefined;
  // A write that was already under way may still fail, so it can take a second try.
  await Promise.all(tabs.map(async ({ store }) => (await store.flush()) || store.flush()));
  expect(
    tabs.filter(({ store }) => store.atRisk()),
    "tabs with changes that still wait",
  ).toHaveLength(0);
  await Promise.all(pending);
  if (problems.length) throw problems[0];

  const purses = await observer.snapshot();
  ledger.expectWhole(purses);
  for (const [id, value] of purses) {
    ledger.expectExact(id, value, await observer.log(id));
    expect(await observer.line(id)).toBe(`${value.coins} coins`);
  }
  const expectConverged = async () => {
    const stored = await observer.snapshot();
    for (const { open } of tabs)
      await expect
        .poll(() => new Map([...open].map(([id, { value }]) => [id, value.peek()])))
        .toEqual(stored);
  };
  for (const { store, unlock } of tabs) {
    await unlock();
    // A tab whose reading failed catches up when it is next looked at.
    store.catchUp();
  }
  await expectConverged();
  // With storage sound, the other tabs follow unasked.
  await deal(pick(tabs), 1);
  await expectConverged();

  const spanning = [...ledger.deals.values()].filter(({ gains }) => gains.size > 1);
  expect(stalls, "the run met failing storage").toBeGreaterThan(0);
  expect(total(spanning.map(({ undo }) => undo)), "the run undid spanning deals").toBeGreaterThan(0);
});
