// The files in tests/fixtures are what users already hold.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { catalog } from "../../src/sheet/catalog";

const FOLDER = join(import.meta.dirname, "../fixtures");

export const FROZEN_PASSPHRASE = "amber heron lantern";

export const frozenText = (name, release = 1) =>
  readFileSync(join(FOLDER, `format-${release}`, name), "utf8");

/** A release's database, as the keys and rows of each table. */
export const frozenTables = (release = 1) =>
  Object.fromEntries(
    Object.entries(JSON.parse(frozenText(release === 1 ? "database.json" : "database.txt", release))).map(
      ([name, table]) => [name.split("/")[1], table],
    ),
  );

// Decrypted here, not by the store, so that a change to the store's cipher cannot change what is expected.
const bytes = (base64) => Uint8Array.from(Buffer.from(base64, "base64"));
const utf8 = (text) => new TextEncoder().encode(text);
const decrypt = (key, place, { nonce, data }) =>
  crypto.subtle.decrypt({ name: "AES-GCM", iv: bytes(nonce), additionalData: utf8(place) }, key, bytes(data));

async function dataKey({ id, passphrase }) {
  const base = await crypto.subtle.importKey("raw", utf8(FROZEN_PASSPHRASE), "PBKDF2", false, ["deriveKey"]);
  const method = {
    name: "PBKDF2",
    hash: "SHA-256",
    salt: bytes(passphrase.salt),
    iterations: passphrase.rounds,
  };
  const wrapping = await crypto.subtle.deriveKey(method, base, { name: "AES-GCM", length: 256 }, false, [
    "decrypt",
  ]);
  return crypto.subtle.importKey("raw", await decrypt(wrapping, id, passphrase), "AES-GCM", false, [
    "decrypt",
  ]);
}

/** Each record in a release's database, hidden or not, with the lines of its log. */
export async function releasedRecords(release = 1) {
  const tables = frozenTables(release);
  const key = await dataKey(tables.keyring.rows[0]);
  const open = (table, part) =>
    Promise.all(
      tables[`sealed-${table}`].rows.map(async (row) =>
        JSON.parse(new TextDecoder().decode(await decrypt(key, `${table}/${row.id}/${row[part]}`, row))),
      ),
    );
  const pages = [...tables.log.rows, ...(await open("log", "page"))];
  const whole = (hidden) => (row) => ({
    ...row,
    hidden,
    log: pages.flatMap(({ id, entries }) => (id === row.id ? entries.map(({ text }) => text) : [])),
  });
  return [...tables.records.rows.map(whole(false)), ...(await open("records", "revision")).map(whole(true))];
}

/** The values in `values/<kind>.<format>.json`, for each kind and format that came after release 1. */
function laterValues() {
  const files = readdirSync(FOLDER, { recursive: true }).filter((path) => /^values[\\/].*\.json$/.test(path));
  return files.map((path) => {
    const [kind, format] = path.slice("values/".length).split(".");
    return { kind, format: Number(format), value: JSON.parse(readFileSync(join(FOLDER, path), "utf8")) };
  });
}

let released = null;

/** Every frozen value with its format, under the kind that reads it today. */
export async function frozenValues() {
  released ??= await releasedRecords();
  return [...released, ...laterValues()].map(({ kind, format, value }) => ({
    kind: catalog.retired?.get(kind)?.(value) ?? kind,
    format,
    value,
  }));
}

export const frozenValuesOf = async (kindId) => (await frozenValues()).filter(({ kind }) => kind === kindId);
