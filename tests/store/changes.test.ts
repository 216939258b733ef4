import "fake-indexeddb/auto";
import { openDB } from "idb";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod/mini";
import { InvalidError, MissingError, NewerError } from "../../src/store/errors";
import { logTail } from "../../src/store/history/log";
import { createStore } from "../../src/store/store";
import { blank, databaseName, failPuts, logOf, mark, named, openTab, tally } from "./support";

async function opened() {
  const store = openTab();
  const id = await store.create("tally", blank("Ada"), "Made");
  return { store, id, record: await store.open(id) };
}

describe("a change", () => {
  test("shows at once, and is saved with its summary and log", async () => {
    const { store, id, record } = await opened();
    const { saved } = record.change("Marked", mark("a"));
    expect([record.value.value.marks, record.waiting.value]).toEqual([["a"], 1]);
    await saved;
    expect(record.waiting.value).toBe(0);
    expect((await store.list({ shelf: "library", limit: 5 })).found).toMatchObject([
      { name: "Ada", line: "1 marks" },
    ]);
    expect(await logOf(store, id)).toEqual(["Made", "Marked"]);
  });

  test("stores a new record, which until then is nowhere", async () => {
    const store = openTab();
    const record = await store.start("tally", blank());
    expect(await store.count("library")).toBe(0);
    await record.change("Marked", mark("a")).saved;
    expect(await store.count("library")).toBe(1);
  });

  test("that breaks the schema is refused, naming the field", async () => {
    const { record } = await opened();
    expect(() => record.change("Bad", mark(7))).toThrow("The field “marks.0” is not of the type string.");
    expect(record.value.value.marks).toEqual([]);
  });

  test("that the latest record refuses is taken back, and the next still counts", async () => {
    const { record } = await opened();
    let calls = 0;
    const { saved } = record.change("Once", (value) => {
      if (calls++) throw new Error("No longer");
      return mark("a")(value);
    });
    const next = record.change("Next", mark("b")).saved;
    await expect(saved).rejects.toThrow("No longer");
    await next;
    expect(record.value.value.marks).toEqual(["b"]);
  });

  test("that storage refuses writes nothing, is kept, and goes through on retry", async () => {
    const { store, id, record } = await opened();
    const failing = failPuts("log");
    record.change("Marked", mark("a"));
    expect(await store.flush()).toBe(false);
    expect(record.failure.value.message).toMatch(/full/);
    expect([record.value.value.marks, (await store.read(id)).value.marks]).toEqual([["a"], []]);
    failing.mockRestore();
    expect(await store.flush()).toBe(true);
    expect((await store.read(id)).value.marks).toEqual(["a"]);
  });

  test("from two tabs at once counts both, each in its order", async () => {
    const { store, id, record } = await opened();
    const other = await openTab().open(id);
    const run = (prefix) => Array.from({ length: 60 }, (_, at) => prefix + at);
    await Promise.all([
      ...run("a").map((text) => record.change(text, mark(text)).saved),
      ...run("b").map((text) => other.change(text, mark(text)).saved),
    ]);
    const { marks } = (await store.read(id)).value;
    for (const prefix of "ab") expect(marks.filter((text) => text[0] === prefix)).toEqual(run(prefix));
    expect(await logOf(store, id)).toEqual(["Made", ...marks]);
    await vi.waitFor(() =>
      expect([record.value.value.marks, other.value.value.marks]).toEqual([marks, marks]),
    );
  });
});

describe("an urgent change", () => {
  const urgent = { urgent: true };

  test("is saved without waiting for a frame", async () => {
    const id = await openTab().create("tally", blank(), "Made");
    const frameless = createStore(openTab().catalog, databaseName(), () => new Promise(() => {}));
    onTestFinished(frameless.close);
    await (await frameless.visible.open(id)).change("a", mark("a"), urgent).saved;
    expect((await openTab().read(id)).value.marks).toEqual(["a"]);
  });

  test("loses nothing to another tab, and keeps the log's tail true across pages", async () => {
    const { store, id, record } = await opened();
    const other = await openTab().open(id);
    const tail = () => logTail(store.tables, record.stored.peek().row);
    for (let at = 0; at < 110; at++) {
      await tail();
      if (at % 30 === 0) await other.change(`b${at}`, mark(`b${at}`), urgent).saved;
      await record.change(`a${at}`, mark(`a${at}`), urgent).saved;
    }
    const { marks } = (await store.read(id)).value;
    expect(marks).toHaveLength(114);
    expect(await logOf(store, id)).toEqual(["Made", ...marks]);
    expect((await tail()).map(({ text }) => text)).toEqual(marks.slice(-100));
  });

  test("does not bring back a record that another tab has erased", async () => {
    const { store, id, record } = await opened();
    await openTab().erase(id);
    await expect(record.change("a", mark("a"), urgent).saved).rejects.toThrow(MissingError);
    expect(await store.has(id)).toBe(false);
  });
});

describe("undo", () => {
  test("and redo survive a restart, and a new change ends redo", async () => {
    const { id, record } = await opened();
    record.change("First", mark("a"));
    record.change("Second", mark("b"));
    expect(await record.stepHistory("undo")).toBe("Second");
    const later = await openTab().open(id);
    await later.stepHistory("redo");
    expect(later.value.value.marks).toEqual(["a", "b"]);
    await later.stepHistory("undo");
    await later.change("Third", mark("c")).saved;
    expect(await later.stepHistory("redo")).toBeUndefined();
    expect(later.value.value.marks).toEqual(["a", "c"]);
  });

  test("keeps the last 100 states and no more", async () => {
    const { record } = await opened();
    for (let at = 0; at < 105; at++) record.change("Marked", mark(`${at}`));
    await record.retry();
    expect(await (await openDB(databaseName())).count("states")).toBe(100);
    while (await record.stepHistory("undo"));
    expect(record.value.value.marks).toHaveLength(5);
  });

  test("does not cross a final change", async () => {
    const { record } = await opened();
    record.change("First", mark("a"));
    record.change("Handed over", (value) => ({ ...mark("b")(value), final: true }));
    expect(await record.stepHistory("undo")).toBeUndefined();
    expect(record.value.value.marks).toEqual(["a", "b"]);
  });

  test("takes typing in one field as one step", async () => {
    const { store, id, record } = await opened();
    for (const name of ["B", "Bo", "Bob"]) record.change("Renamed", named(name), { typing: true });
    await record.retry();
    expect(await logOf(store, id)).toEqual(["Made", "Renamed"]);
    await record.stepHistory("undo");
    expect(record.value.value.name).toBe("Ada");
  });

  test("has nothing to undo after typing that ends where it began", async () => {
    const { store, id, record } = await opened();
    record.change("Marked", mark("a"));
    await record.stepHistory("undo");
    for (const name of ["B", "Ada"]) record.change("Renamed", named(name), { typing: true });
    expect(await record.stepHistory("undo")).toBeUndefined();
    expect(await logOf(store, id)).toEqual(["Made", "Marked", "Undone: Marked"]);
    expect(await record.stepHistory("redo")).toBe("Marked");
  });
});

describe("a draft", () => {
  test("brings back typing that never reached the database", async () => {
    const { store, id, record } = await opened();
    const failing = failPuts("records");
    record.change("Renamed", named("Adaline"), { typing: true });
    await store.flush();
    failing.mockRestore();
    expect((await openTab().open(id)).value.value.name).toBe("Adaline");
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test("holds the typed field alone, so it neither undoes nor doubles other changes", async () => {
    const { store, id, record } = await opened();
    await openTab().change(id, "Other tab", mark("b"));
    const failing = failPuts("records");
    record.change("Marked", mark("a"));
    record.change("Renamed", named("Adaline"), { typing: true });
    await store.flush();
    failing.mockRestore();
    expect((await openTab().open(id)).value.value).toEqual({ name: "Adaline", marks: ["b"] });
    await store.flush();
    expect((await store.read(id)).value).toEqual({ name: "Adaline", marks: ["b", "a"] });
  });

  test("never replaces text saved after it", async () => {
    const { id, record } = await opened();
    record.change("Renamed", named("Old"), { typing: true });
    const left = { ...localStorage };
    await record.change("Renamed", named("New"), { typing: true }).saved;
    Object.assign(localStorage, left);
    expect((await openTab().open(id)).value.value.name).toBe("New");
  });
});

describe("formats", () => {
  const second = {
    ...tally,
    migrations: [(old) => ({ ...old, colour: "red" })],
    schema: z.extend(tally.schema, { colour: z.string() }),
  };

  test("an older record and its undo states migrate when read", async () => {
    const { id, record } = await opened();
    await record.change("Marked", mark("a")).saved;
    const later = await openTab(second).open(id);
    expect(later.value.value).toEqual({ name: "Ada", marks: ["a"], colour: "red" });
    await later.stepHistory("undo");
    expect(later.stored.value.row).toMatchObject({ format: 2, value: { marks: [], colour: "red" } });
  });

  test("a newer, a damaged and a missing record each say so", async () => {
    const id = await openTab(second).create("tally", { ...blank(), colour: "blue" }, "Made");
    await expect(openTab().open(id)).rejects.toThrow(NewerError);
    await expect(openTab({ ...second, schema: tally.schema }).open(id)).rejects.toThrow(InvalidError);
    await expect(openTab().open("nothing")).rejects.toThrow(MissingError);
  });
});
