import { openDB } from "idb";
import { expect, test } from "vitest";
import { databaseName, openTab } from "./support";

test.each([1, 2])(
  "a database of version %i gains the index of kinds, with its records in it",
  async (version) => {
    const old = await openDB(databaseName(), version, {
      upgrade(database) {
        database
          .createObjectStore("summaries", { keyPath: "id" })
          .createIndex("shelf", ["shelf", "order", "id"]);
      },
    });
    const summary = (id, kind) => ({ id, kind, shelf: "library", order: -1, name: id, line: "" });
    await old.put("summaries", summary("a", "tally"));
    await old.put("summaries", summary("b", "other"));
    old.close();
    const { found } = await openTab().list({ shelf: "library", kind: "tally", limit: 9 });
    expect(found).toEqual([summary("a", "tally")]);
  },
);
