// @vitest-environment happy-dom
import "fake-indexeddb/auto";
import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import "../../src/app/catalog";
import { kinds } from "../../src/sheet/catalog";
import { frozenValues, releasedRecords } from "../support/frozen";

const frozen = [...(await frozenValues()), ...(await releasedRecords(2))];

/** Throws unless the listed format, the migrations and the frozen values of a kind tell one story. */
function checkFormats({ id, format: listed = 1 }, { migrations, schema }, values) {
  expect(listed, "the listed format is one more than the number of migrations").toBe(migrations.length + 1);
  expect(
    [...new Set(values.map(({ format }) => format))].sort((one, other) => one - other),
    `each format has a frozen value, such as tests/fixtures/values/${id}.${listed}.json`,
  ).toEqual(Array.from({ length: listed }, (_, at) => at + 1));
  for (const { format, value } of values) {
    const migrated = migrations
      .slice(format - 1)
      .reduce((old, migrate) => migrate(old), structuredClone(value));
    const { data, error } = schema.safeParse(migrated);
    expect(error?.issues, `format ${format} opens`).toBeUndefined();
    expect(data, `format ${format} loses nothing`).toMatchObject(migrated);
  }
}

const valuesOf = (id) => frozen.filter(({ kind }) => kind === id);

test.each(kinds())("the format, migrations and frozen values of $id agree", async (entry) => {
  checkFormats(entry, (await entry.load()).kind, valuesOf(entry.id));
});

test("every frozen kind is still listed", () => {
  expect(kinds().map(({ id }) => id)).toEqual(expect.arrayContaining(frozen.map(({ kind }) => kind)));
});

describe("the check refuses", () => {
  const schema = z.object({ name: z.string(), hits: z.int() });
  const rename = ({ wounds, ...rest }) => ({ ...rest, hits: wounds });
  const first = { format: 1, value: { name: "Kleon", wounds: 2 } };
  const second = { format: 2, value: { name: "Kleon", hits: 2 } };
  const check = (format, migrations, values) => () =>
    checkFormats({ id: "sample", format }, { migrations, schema }, values);

  test("nothing in a kind that was changed by the book", check(2, [rename], [first, second]));

  test.each([
    ["a migration that is not listed", check(1, [rename], [first, second]), /listed format/],
    ["a listed format with no migration", check(2, [], [first, second]), /listed format/],
    ["a new format with no frozen value", check(2, [rename], [first]), /has a frozen value/],
    ["a frozen value newer than its kind", check(1, [], [first, second]), /has a frozen value/],
    ["a schema changed with no migration", check(1, [], [first]), /format 1 opens/],
    ["a migration that does not work", check(2, [(value) => value], [first, second]), /format 1 opens/],
    [
      "a field that is dropped",
      check(1, [], [{ ...first, value: { ...first.value, hits: 0 } }]),
      /loses nothing/,
    ],
  ])("%s", (_fault, run, complaint) => expect(run).toThrow(complaint));
});
