import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { examplePsion } from "../../src/games/traveller/example";
import { newWarrior } from "../../src/rules/melee/kit";
import { PEOPLE_IDS } from "../../src/rules/melee/peoples";
import { findsCode, linkTo, MAX_QR, MAX_UNPACKED, readCode, writeCode } from "../../src/transfer/code";
import { lengthen } from "../../src/transfer/shorthand";

const recordOf = (value, kind = "warrior") => ({
  id: "9f3c71a0be52d8461c07",
  kind,
  format: 1,
  stamp: 1798184589123,
  binned: false,
  versions: { "5be1c09a": 148, d27f4e63: 12 },
  value,
});
const record = recordOf({ ...newWarrior("hoplite"), name: "Κλέων 🛡" });
const code = await writeCode(record);
const link = linkTo(code, new URL("https://example.org/muster/?from=chat#/record/1"));
const wrap = (text, between, width = 7) => text.match(new RegExp(`.{1,${width}}`, "g")).join(between);

test.each([
  ...PEOPLE_IDS.map((people) => [people, recordOf({ ...newWarrior(people), name: "Kleon of Megara" })]),
  ["the example psion", recordOf(examplePsion(), "psion")],
])("%s fits a QR code", async (_, each) => {
  const written = await writeCode(each);
  expect(written.length).toBeLessThanOrEqual(MAX_QR);
  expect(await readCode(written)).toEqual({ records: [each] });
});

test("a link has the code in its fragment alone, and no log travels", async () => {
  expect(link).toBe(`https://example.org/muster/#/receive/${code}`);
  expect(await writeCode({ ...record, log: [{ at: 1, text: "Took 3 hits" }] })).toBe(code);
});

test.each([
  ["words", `[19:02] Ann: Muster 1 is here ${code} see you at 8`],
  ["a link", `<${link}>.`],
  ["quoted lines", `> ${wrap(code, "\r\n> ")}`],
  ["spaces and soft breaks", `“${wrap(code, " \u00a0\u200b\u00ad")}”`],
  ["emphasis", `_*\`${code}\`*_`],
  ["an escaped link", wrap(code, "%0A%20")],
  ["markup", wrap(code, "<br>&gt;&nbsp;")],
])("a code survives %s", async (_, text) => {
  expect(findsCode(text)).toBe(true);
  expect(await readCode(text)).toEqual({ records: [record] });
});

test("a chat's several codes are all read, and a damaged one is named", async () => {
  const other = recordOf(examplePsion(), "psion");
  expect((await readCode(`Ann: ${code}\nBo: ${await writeCode(other)}`)).records).toEqual([record, other]);
  await expect(readCode(`${code} ${code.slice(0, 99)}`)).rejects.toThrow("Code 2 of 2 is damaged");
});

test("each fault has its own message", async () => {
  await expect(readCode("see you at 8")).rejects.toThrow("no Muster code");
  await expect(readCode(code.slice(0, -3))).rejects.toThrow("damaged or cut short");
  await expect(readCode(code.replace("Muster2", "Muster3"))).rejects.toThrow("newer Muster");
  await expect(readCode("a".repeat(5e6))).rejects.toThrow("too long");
  expect(findsCode(JSON.stringify({ notes: code }))).toBe(false);
});

test("1 MB is the limit both ways", async () => {
  const room = MAX_UNPACKED - JSON.stringify(recordOf("")).length;
  const full = await writeCode(recordOf("a".repeat(room)));
  expect((await readCode(full)).records[0].value).toHaveLength(room);
  await expect(writeCode(recordOf("a".repeat(room + 1)))).rejects.toThrow("at most 1 MB");
  await expect(readCode(`${full} ${code}`)).rejects.toThrow("at most 1 MB");
});

test("a mangled code gives the same record or a clear error", async () => {
  const splice = fc.tuple(fc.nat(code.length), fc.nat(4), fc.string({ maxLength: 3 }));
  const mangled = fc
    .array(splice, { minLength: 1, maxLength: 3 })
    .map((all) => all.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), code));
  const invented = fc.string({ unit: "binary" }).map((text) => `Muster1x${text.length}x${text}`);
  await fc.assert(
    fc.asyncProperty(fc.oneof(mangled, mangled, invented), (text) =>
      readCode(text).then(
        (arrival) => void expect(arrival).toEqual({ records: [record] }),
        (error) => void expect(error.message).toMatch(/damaged or cut short|no Muster code|newer Muster/),
      ),
    ),
    { seed: 1978, numRuns: 1500 },
  );
});

test("a code of version 1 keeps its meaning", async () => {
  const sent = "Muster1x67xH4sIAAAAAAAAA6vmVFRKTixKUdLhVKvmVFcKLUpX0uEMNdThLDGqrQUA8hdYwR4AAAA";
  expect((await readCode(sent)).records).toEqual([
    { kind: "card", value: { name: "Urg", house: 1, kneelingCover: 2 } },
  ]);
});

test("text that looks like a field name stays as it is", async () => {
  const tricky = recordOf({ notes: '\t! "name": \\"kind":', 'a"name': 1 });
  expect(await readCode(await writeCode(tricky))).toEqual({ records: [tricky] });
});

test("version 1 keeps its shorthand table for good", () => {
  const places = Array.from({ length: 94 }, (_, at) => `\t${String.fromCharCode(33 + at)}`).join("");
  expect(createHash("sha256").update(lengthen(places)).digest("hex")).toBe(
    "c5bf7688779c64ae8833007bb08fd4465ff97604cc0e09efa70cef3e68098708",
  );
});
