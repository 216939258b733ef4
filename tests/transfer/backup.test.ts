import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createKeyring } from "../../src/store/vault/keyring";
import { PROBLEMS, readBackup } from "../../src/transfer/backup-read";
import { EncodingError } from "../../src/transfer/backup-text";
import { writeBackup, writeRecords } from "../../src/transfer/backup-write";
import { planImport } from "../../src/transfer/plan";
import { readPortable } from "../../src/transfer/portable";
import { blank, openTab } from "../store/support";

const put = (store, table, row, key) => store.database((connection) => connection.put(table, row, key));
const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));

async function sample() {
  const store = openTab();
  const ids = [];
  for (const name of ["Zoë 🏹", 'B "]}" \\', "Cy"])
    ids.push(await store.create("tally", blank(name), "Made"));
  await store.setBinned(ids[2], true);
  const text = await (await writeBackup(store)).blob.text();
  const records = await Promise.all(ids.sort().map((id) => readPortable(store, id, true)));
  return { store, ids, text, records };
}

test("holds every record and log, however the file is saved again", async () => {
  const { text, records } = await sample();
  const utf16 = (each) => Buffer.from(each, "utf16le");
  const layouts = [
    text,
    text.replaceAll("\n", "\r\n"),
    text.replaceAll("\n", "\r"),
    `\`\`\`json\n${text}\`\`\`\n`,
    text.replaceAll('"value":', '\n"value":\n'),
    JSON.stringify(JSON.parse(text)),
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()), null, 2),
  ];
  for (const each of layouts.flatMap((layout) => [layout, `\ufeff${layout}`]))
    for (const source of [each, new Blob([utf16(each)]), new Blob([utf16(each).swap16()])])
      expect(await readBackup(source)).toEqual({ records });
});

test("pages through many rows, keeping damaged and newer ones", async () => {
  const store = openTab();
  const rows = Array.from({ length: 600 }, (_, at) => ({
    id: `r${1000 + at}`,
    format: 9,
    extra: "é".repeat(2000),
  }));
  for (const row of rows) await put(store, "records", row);
  const onProgress = vi.fn();
  const { blob, count } = await writeBackup(store, { onProgress });
  expect(count).toBe(600);
  expect(onProgress.mock.calls.flat()).toEqual([250 / 600, 500 / 600, 1]);
  expect((await readBackup(blob)).records).toEqual(rows.map((row) => ({ ...row, log: [] })));
});

test("hidden rows travel as stored, with the keyring only when needed", async () => {
  const { store, ids } = await sample();
  const { keyring } = await createKeyring("open sesame");
  const row = { id: "h", iv: "AA==", data: "AA==" };
  const line = { id: "h", record: { ...row, revision: 1 }, summary: row, log: [{ ...row, page: 0 }] };
  await put(store, "keyring", keyring, "keyring");
  await put(store, "sealed-records", line.record);
  await put(store, "sealed-summaries", row);
  await put(store, "sealed-log", line.log[0]);
  const { blob } = await writeBackup(store, { ids: ["h"] });
  expect(await readBackup(blob)).toEqual({ records: [], hidden: [line], keyring });
  expect(await (await writeBackup(store, { ids })).blob.text()).not.toContain("keyring");
  const all = await writeBackup(store);
  expect(all).toMatchObject({ count: 4, hidden: 1 });
  const keyless = await readBackup((await all.blob.text()).replace('"keyring"', '"k"'));
  expect((await planImport(store, keyless)).items).toHaveLength(3);
  await expect(writeBackup(store, { ids: ["gone"] })).rejects.toThrow("no such record");
});

test("writes only what it would read", async () => {
  const { store, records } = await sample();
  const holding = (value) => ({ ...records[0], value });
  expect((await readBackup(writeRecords([holding(nested(29))]))).records).toEqual([holding(nested(29))]);
  await put(store, "records", holding({ name: "Deep", marks: nested(29) }));
  await expect(writeBackup(store)).rejects.toThrow("“Deep” is too damaged");
  vi.spyOn(Blob.prototype, "size", "get").mockReturnValue(200e6 + 1);
  expect(() => writeRecords([records[0]])).toThrow("over 200 MB");
  await expect(readBackup(new Blob([]))).rejects.toThrow(PROBLEMS.large);
});

test("each kind of wrong file has its own message", async () => {
  const { text } = await sample();
  const cases = [
    [" \r\n", "empty"],
    ['{"records":[]}', "foreign"],
    [new Blob([Uint8Array.of(0x89, 0x50, 0x4e, 0x47)]), "foreign"],
    [text.replace('"format":2', '"format":3'), "newer"],
    [text.replace('"format":2', '"format":0'), "version"],
    [text.replace('"format":2', '"format":"2"'), "version"],
    ['{"app":"muster","format":1}', "lists"],
    [text + text, "damaged"],
    ["[".repeat(1e6), "deep"],
    [text.replace('"marks":[]', `"marks":${JSON.stringify(nested(29))}`), "deep"],
  ];
  for (const [source, problem] of cases) await expect(readBackup(source)).rejects.toThrow(PROBLEMS[problem]);
  for (const layout of [text.trim(), JSON.stringify(JSON.parse(text), null, 1)]) {
    const blob = new Blob([layout]);
    for (let end = 1; end < blob.size; end++)
      await expect(readBackup(blob.slice(0, end)), `${end}`).rejects.toThrow(PROBLEMS.cut);
  }
});

test("a large cut-off file is refused before any record is read, in any layout", async () => {
  const { records } = await sample();
  const many = Array(3000).fill({ ...records[0], value: { name: '\\"]}'.repeat(60) } });
  const text = await writeRecords(many).text();
  const reversed = JSON.stringify({ records: many, format: 1, app: "muster" });
  expect(text.length).toBeGreaterThan(2 ** 20);
  expect((await readBackup(reversed)).records).toHaveLength(3000);
  const cuts = [text.slice(0, -500), text.slice(0, text.lastIndexOf("},\n") + 1), reversed.slice(0, -1)];
  const parse = vi.spyOn(JSON, "parse");
  const trim = vi.spyOn(String.prototype, "trim");
  for (const cut of cuts) await expect(readBackup(cut)).rejects.toThrow(PROBLEMS.cut);
  expect(parse).not.toHaveBeenCalled();
  // Reading a file whole ends by trimming its text.
  expect(trim.mock.contexts.filter(({ length }) => length > 2 ** 20)).toHaveLength(0);
});

test("a broken line costs only its own record", async () => {
  const { store, text } = await sample();
  const latin1 = new Blob([Buffer.from(text.replace("🏹", ""), "latin1")]);
  for (const [source, name] of [
    [text.replace('"Cy",', '"Cy"{'), "Cy"],
    [latin1, "Zo\ufffd "],
  ]) {
    const plan = await planImport(store, await readBackup(source));
    expect(plan.items).toHaveLength(2);
    expect(plan.bad).toMatchObject([{ name }]);
  }
});

test("mangled backups give a plan or a clear error", async () => {
  const { store, text } = await sample();
  const clear = [...Object.values(PROBLEMS), new EncodingError().message];
  const bytes = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('{}[]",:\\\n0')));
  const edits = fc.array(fc.tuple(fc.nat(1200), fc.nat(9), fc.array(bytes, { maxLength: 4 })), {
    maxLength: 4,
  });
  const layouts = fc.constantFrom(text, JSON.stringify(JSON.parse(text)));
  const check = async (layout, changes) => {
    const file = [...Buffer.from(layout)];
    for (const [at, cut, added] of changes) file.splice(at % file.length, cut, ...added);
    const arrival = await readBackup(new Blob([Uint8Array.from(file)])).catch((error) => error);
    if (arrival instanceof Error) return void expect(clear).toContain(arrival.message);
    for (const { problem } of (await planImport(store, arrival)).bad)
      expect(problem).toMatch(/^(The field|The record|This record|There is no|Line \d|A different)/);
  };
  await fc.assert(fc.asyncProperty(layouts, edits, check), { seed: 1978, numRuns: 1000 });
});
