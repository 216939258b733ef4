import { describe, expect, test, vi } from "vitest";
import { createKeyring } from "../../src/store/vault/keyring";
import { writeKeyring } from "../../src/store/vault/keystore";
import { blank, failPuts, logOf, mark, named, openTab, tally, unlock } from "./support";

const { keyring, key } = await createKeyring("amber heron lantern");
const linking = {
  ...tally,
  summarize: (value) => ({ ...tally.summarize(value), links: value.marks.slice(0, 1) }),
};

const markAll = (text) => (values) => values.map(mark(text));
const stored = (store, ...records) =>
  Promise.all(
    records.map(async ({ id }) => (await (await store.collectionOf(id)).read(id)).value.marks.at(-1)),
  );
const openNew = async (collection, value) => collection.open(await collection.create("tally", value, "Made"));

async function pair() {
  const store = openTab();
  return { store, ada: await openNew(store, blank("Ada")), bea: await openNew(store, blank("Bea")) };
}

/** Ada is visible. The spy is hidden, and links to her by his first mark. */
async function withSpy() {
  const store = openTab(linking);
  await writeKeyring(store.database, keyring);
  const ada = await openNew(store, { name: "Ada", marks: ["start"] });
  return { store, ada, spy: await openNew(await unlock(store, key), { name: "Spy", marks: [ada.id] }) };
}

test("a change shows on all its records at once, and each logs it under its own label", async () => {
  const { store, ada, bea } = await pair();
  const { saved } = ada.changeWith([bea], "Gave", ([one, other]) => [
    mark("a")(one),
    { ...mark("b")(other), label: "Got" },
  ]);
  expect([ada.value.value.marks, bea.value.value.marks, bea.waiting.value]).toEqual([["a"], ["b"], 1]);
  await saved;
  expect([await logOf(store, ada.id), await logOf(store, bea.id)]).toEqual([
    ["Made", "Gave"],
    ["Made", "Got"],
  ]);
});

test("storage that refuses one record's part takes none, and a retry makes it once", async () => {
  const { store, ada, spy } = await withSpy();
  const failing = failPuts("sealed-log");
  ada.changeWith([spy], "Both", markAll("x"));
  const other = await openNew(store, blank("Cy"));
  expect(await store.flush()).toBe(false);
  expect([store.stalled.value, await stored(store, ada, spy)]).toEqual([
    [ada, spy],
    ["start", ada.id],
  ]);
  await other.change("Unrelated", mark("c")).saved;
  failing.mockRestore();
  expect(await store.flush()).toBe(true);
  expect([ada.value.value.marks, spy.value.value.marks]).toEqual([
    ["start", "x"],
    [ada.id, "x"],
  ]);
});

test("two tabs that make one change at once make it once, even if one record is only read", async () => {
  const { store, ada, bea } = await pair();
  const tab = openTab();
  const cy = await openNew(tab, blank("Cy"));
  const once = ([own, paid]) => {
    if (paid.marks.length) throw new Error("Paid already");
    return [mark("paid")(own), mark("receipt")(paid)];
  };
  const there = await tab.open(bea.id);
  const both = await Promise.allSettled([
    ada.changeWith([bea], "Pay", once).saved,
    cy.changeWith([there], "Pay", once).saved,
  ]);
  expect(both.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await store.read(bea.id)).value.marks).toEqual(["receipt"]);
  expect((await stored(store, ada, cy)).filter(Boolean)).toEqual(["paid"]);
});

describe("Undo", () => {
  test("from any record takes back all of a change, and Redo brings all of it back", async () => {
    const { store, ada, spy } = await withSpy();
    ada.changeWith([spy], "Both", markAll("x"));
    expect(await spy.stepHistory("undo")).toBe("Both");
    expect([ada.value.value.marks, spy.value.value.marks]).toEqual([["start"], [ada.id]]);
    await (await store.open(ada.id)).stepHistory("redo");
    expect(await stored(store, ada, spy)).toEqual(["x", "x"]);
    await ada.stepHistory("undo");
    expect(await stored(store, ada, spy)).toEqual(["start", ada.id]);
  });

  test("works where the change was made, though that record stayed the same", async () => {
    const { store, ada, bea } = await pair();
    ada.changeWith([bea], "Paid Bea", ([own, other]) => [{ value: own }, mark("x")(other)]);
    await ada.stepHistory("undo");
    expect(await stored(store, ada, bea)).toEqual([undefined, undefined]);
  });

  test("refuses and names a record with a later step, until that is undone", async () => {
    const { store, ada, bea } = await pair();
    ada.changeWith([bea], "Both", markAll("x"));
    bea.change("Later", mark("y"));
    await expect(ada.stepHistory("undo")).rejects.toThrow(/changed Bea.*Undo its other steps first/);
    expect(await stored(store, ada, bea)).toEqual(["x", "y"]);
    await bea.stepHistory("undo");
    await ada.stepHistory("undo");
    bea.change("Instead", mark("z"));
    await expect(ada.stepHistory("redo")).rejects.toThrow(/changed Bea.*cannot be redone/);
    expect(await stored(store, ada, bea)).toEqual([undefined, "z"]);
  });

  test("never names a hidden record while locked, and follows one that is hidden later", async () => {
    const { store, ada } = await withSpy();
    const bea = await openNew(store, blank("Bea"));
    await ada.changeWith([bea], "Both", markAll("x")).saved;
    await store.hide({ ids: [bea.id] });
    await store.vault.lock();
    await expect(ada.stepHistory("undo")).rejects.toThrow(/^This step cannot be undone from here\.$/);
    await unlock(store, key);
    await ada.stepHistory("undo");
    expect(await stored(store, ada, bea)).toEqual(["start", undefined]);
  });

  test("says where a binned record is, and goes on without one whose history is erased", async () => {
    const { store, ada, spy } = await withSpy();
    ada.changeWith([spy], "Both", markAll("x"));
    await spy.change("Later", mark("y")).saved;
    await store.vault.records.peek().setBinned(spy.id, true);
    await expect(ada.stepHistory("undo")).rejects.toThrow("Spy (hidden, in the bin)");
    await store.reveal({ ids: [spy.id], withHistory: false });
    expect(await ada.stepHistory("undo")).toBe("Both");
  });

  test("goes on without a record that has been erased", async () => {
    const { store, ada, bea } = await pair();
    await ada.changeWith([bea], "Both", markAll("x")).saved;
    await store.erase(bea.id);
    expect([await ada.stepHistory("undo"), await store.has(bea.id)]).toEqual(["Both", false]);
  });

  test("takes typing across records as one step, which typing in one alone does not join", async () => {
    const { ada, bea } = await pair();
    for (const name of ["C", "Cy"])
      ada.changeWith([bea], "Renamed", (all) => all.map(named(name)), { typing: true });
    bea.change("Renamed", named("Cyd"), { typing: true });
    await bea.stepHistory("undo");
    expect([ada.value.value.name, bea.value.value.name]).toEqual(["Cy", "Cy"]);
    await bea.stepHistory("undo");
    expect([ada.value.value.name, bea.value.value.name]).toEqual(["Ada", "Bea"]);
  });
});

describe("a covert change", () => {
  test("leaves rows like any other's on the visible record, yet Undo there takes back both while unlocked", async () => {
    const { store, ada, spy } = await withSpy();
    ada.change("Alone", mark("w"));
    await spy.changeWith([ada], "Both", markAll("x"), { covert: true }).saved;
    const [alone, covert] = await store.database((connection) => connection.getAll("states"));
    expect(Object.keys(covert)).toEqual(Object.keys(alone));
    await ada.stepHistory("undo");
    expect(await stored(store, ada, spy)).toEqual(["w", ada.id]);
  });

  test("does not jam the hidden record's Undo when the visible part was undone and played over", async () => {
    const { store, ada, spy } = await withSpy();
    await spy.changeWith([ada], "Both", markAll("x"), { covert: true }).saved;
    await store.vault.lock();
    await ada.stepHistory("undo");
    await ada.change("Instead", mark("y")).saved;
    await (await (await unlock(store, key)).open(spy.id)).stepHistory("undo");
    expect(await stored(store, ada, spy)).toEqual(["y", ada.id]);
  });

  test("is not redone by half once the hidden record has moved on", async () => {
    const { ada, spy } = await withSpy();
    spy.changeWith([ada], "Both", markAll("x"), { covert: true });
    await spy.stepHistory("undo");
    spy.change("Instead", mark("y"));
    await expect(ada.stepHistory("redo")).rejects.toThrow("changed Spy");
  });

  test("is undone on the visible record alone while locked, and the hidden part can follow", async () => {
    const { store, ada, spy } = await withSpy();
    await spy.changeWith([ada], "Both", markAll("x"), { covert: true }).saved;
    await store.vault.lock();
    expect(await ada.stepHistory("undo")).toBe("Both");
    await (await (await unlock(store, key)).open(spy.id)).stepHistory("undo");
    expect(await stored(store, ada, spy)).toEqual(["start", ada.id]);
  });
});

test("an untracked change has no log line, and leaves Undo and Redo as they were", async () => {
  const { store, ada } = await pair();
  ada.change("Marked", mark("a"));
  await ada.stepHistory("undo");
  await ada.change("Noted", named("Adele"), { untracked: true }).saved;
  expect(await logOf(store, ada.id)).toEqual(["Made", "Marked", "Undone: Marked"]);
  expect(await ada.stepHistory("redo")).toBe("Marked");
});

test("events say which records were written, and by whom", async () => {
  const { store, ada, bea } = await pair();
  const [here, there] = [[], []];
  const tab = openTab();
  store.subscribe((event) => here.push(event));
  tab.subscribe((event) => there.push(event));
  await ada.changeWith([bea], "Both", markAll("x")).saved;
  const written = { type: "written", ids: [ada.id, bea.id] };
  expect(here).toEqual([{ ...written, by: "this tab" }]);
  await vi.waitFor(() => expect(there).toContainEqual({ ...written, by: "another tab" }));
});

test("what a hidden screen keeps is encrypted, name and all, and comes back at the next unlock", async () => {
  const { store } = await withSpy();
  store.vault.records.peek().kept.set("SECRET.name", "SECRET text");
  await vi.waitFor(() => expect(Object.keys(localStorage)).toHaveLength(1));
  expect(JSON.stringify({ ...localStorage })).not.toContain("SECRET");
  expect((await unlock(store, key)).kept.get("SECRET.name")).toBe("SECRET text");
});

test("hiding a record forgets what its screen kept in the clear", async () => {
  const { store, ada } = await withSpy();
  store.kept.set(`${ada.id}.text`, "half typed");
  await store.hide({ ids: [ada.id] });
  expect({ ...localStorage }).toEqual({});
});
