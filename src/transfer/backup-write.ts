import type { IDBPDatabase } from "idb";
import type { RecordRow, Rows, Store } from "../store";
import {
  damagedPage,
  InvalidError,
  KEYRING,
  logEntries,
  MissingError,
  markExchanged,
  recordFields,
  tableName,
} from "../store";
import {
  END,
  FORMAT,
  MAX_BYTES,
  MAX_LINE_DEPTH,
  MAX_MB,
  MIDDLE,
  OPEN,
  openBrackets,
  START,
} from "./backup-format";
import type { OnProgress } from "./plan";
import type { Portable } from "./portable";
import { portableSchema } from "./portable";

type Options = { ids?: readonly string[]; onProgress?: OnProgress };
type Page = Rows["log"];

const PAGE = 250;
const TABLES = (["records", "log", "summaries"] as const).flatMap((table) => [table, tableName(table, true)]);

function lineOf(data: object, name: unknown) {
  try {
    const line = JSON.stringify(data);
    if (openBrackets(line, MAX_LINE_DEPTH) === 0) return line;
  } catch {
    // What JSON cannot hold gets the same answer as what nests too deep.
  }
  throw new InvalidError(
    `“${name ?? "A record"}” is too damaged to go in a backup. Delete it, from the bin too, or export the others one by one.`,
  );
}

function checkSize(bytes: number) {
  if (bytes > MAX_BYTES)
    throw new InvalidError(
      `This backup would be over ${MAX_MB} MB, which Muster cannot import. Empty the bin, or export the largest records one by one and delete them.`,
    );
}

function fileOf(records: BlobPart[], hidden: BlobPart[] = [], keyring?: object) {
  const key = keyring ? `"keyring":${lineOf(keyring, "The referee's key")},` : "";
  const parts = [`${START}${FORMAT},${key}${OPEN}`, ...records, `\n${MIDDLE}`, ...hidden, `\n${END}\n`];
  const blob = new Blob(parts, { type: "application/json" });
  checkSize(blob.size);
  return blob;
}

const DEVICE_FIELDS = new Set(
  Object.keys(recordFields()).filter((field) => !(field in portableSchema.shape)),
);

const nameOf = (value: unknown) => (value as { name?: unknown } | null)?.name;

/** A row loses only what belongs to this device, so a damaged or newer row keeps whatever else it has. */
function toPortable(row: RecordRow, pages: Page[]) {
  const { logLength } = row;
  const rest = Object.fromEntries(Object.entries(row).filter(([field]) => !DEVICE_FIELDS.has(field)));
  // An import refuses a record with a bad log entry, and the sheet matters more than the entry.
  const log = pages.flatMap(({ entries }) => logEntries.safeParse(entries).data ?? damagedPage());
  return { ...rest, log: Number.isInteger(logLength) && logLength >= 0 ? log.slice(0, logLength) : log };
}

/** Reads the rows in one transaction, so the file shows one moment however much other tabs write meanwhile. */
async function collect(connection: IDBPDatabase, { ids, onProgress }: Options) {
  const view = connection.transaction([...TABLES, KEYRING]);
  // The transaction's own failure is ignored, since the request that failed reports it.
  view.done.catch(() => {});
  const table = (name: "records" | "log" | "summaries", encrypted: boolean) =>
    view.objectStore(tableName(name, encrypted));
  const wanted = ids && new Set<IDBValidKey>(ids);
  // A table's keys stay on this device.
  const onDevice = IDBKeyRange.bound(["device"], ["device", []]);
  const withheld = new Set<IDBValidKey>(await table("summaries", false).index("shelf").getAllKeys(onDevice));
  const keysIn = async (encrypted: boolean) =>
    (await table("records", encrypted).getAllKeys()).filter(
      (id) => !withheld.has(id) && (wanted?.has(id) ?? true),
    );
  const [visible, hidden] = await Promise.all([keysIn(false), keysIn(true)]);
  const count = visible.length + hidden.length;
  if (wanted && count < wanted.size) return new MissingError();
  let [done, bytes] = [0, 0];

  async function linesOf(first: IDBValidKey, last: IDBValidKey, encrypted: boolean) {
    const range = IDBKeyRange.bound(first, last);
    const [rows, pages, summaries]: [RecordRow[], Page[], { id: string }[]] = await Promise.all([
      table("records", encrypted).getAll(range),
      // An array sorts after every page number.
      table("log", encrypted).getAll(IDBKeyRange.bound([first], [last, []])),
      encrypted ? table("summaries", true).getAll(range) : [],
    ]);
    const logs = new Map(rows.map(({ id }) => [id, [] as Page[]]));
    for (const page of pages) logs.get(page.id)?.push(page);
    const summaryOf = new Map(summaries.map((summary) => [summary.id, summary]));
    return rows
      .filter(({ id }) => !withheld.has(id))
      .map((record) => {
        const { id } = record;
        const log = logs.get(id) ?? [];
        const data = encrypted ? { id, record, summary: summaryOf.get(id), log } : toPortable(record, log);
        return lineOf(data, nameOf(record.value));
      });
  }

  /** A page at a time goes into a blob, which the browser keeps outside the script's memory. */
  async function section(keys: IDBValidKey[], encrypted: boolean) {
    const parts: Blob[] = [];
    const step = wanted ? 1 : PAGE;
    for (let at = 0; at < keys.length; at += step) {
      const page = keys.slice(at, at + step);
      const lines = await linesOf(page[0] as IDBValidKey, page.at(-1) as IDBValidKey, encrypted);
      const part = new Blob([at ? ",\n" : "\n", lines.join(",\n")]);
      parts.push(part);
      bytes += part.size;
      checkSize(bytes);
      done += page.length;
      onProgress?.(done / count);
    }
    return parts;
  }

  try {
    const keyring = hidden.length ? await view.objectStore(KEYRING).get(KEYRING) : undefined;
    const blob = fileOf(await section(visible, false), await section(hidden, true), keyring);
    return { blob, count, hidden: hidden.length };
  } catch (error) {
    // A refusal is returned, since a thrown one would be taken for a failure of the storage.
    if (error instanceof InvalidError) return error;
    throw error;
  }
}

/** A backup of every record, or of those named. `count` includes the hidden ones, which stay encrypted. */
export async function writeBackup(store: Store, options: Options = {}) {
  await store.visible.recovered();
  await store.flush();
  const made = await store.database((connection) => collect(connection, options));
  if (made instanceof Error) throw made;
  for (const id of options.ids ?? []) await markExchanged(await store.collectionOf(id), id);
  return made;
}

/** A backup of records that are not read from storage. */
export function writeRecords(records: Portable[], hidden: object[] = [], keyring?: object) {
  const section = (lines: string[]) => lines.map((line, at) => `${at ? "," : ""}\n${line}`);
  return fileOf(
    section(records.map((record) => lineOf(record, nameOf(record.value)))),
    section(hidden.map((line) => lineOf(line, "A hidden record"))),
    keyring,
  );
}
