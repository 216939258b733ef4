import { DAMAGED_ENTRY, type LogEntry, type RecordRow, type Rows } from "../database/rows";
import type { Tables } from "../database/tables";
import { unlessDamaged } from "../errors";

export const LOG_PAGE = 100;

/** A damaged page keeps its place in the log, so that it stops neither play nor the other pages. */
export const damagedPage = (): LogEntry[] => Array(LOG_PAGE).fill(DAMAGED_ENTRY);

const readPage = (tables: Tables, id: string, page: number) =>
  tables.get("log", [id, page]).then(
    (row) => row?.entries ?? [],
    (error) => unlessDamaged(error) ?? damagedPage(),
  );

/** Entries `from` up to `to`, oldest first. */
export async function readLog(tables: Tables, id: string, from: number, to: number): Promise<LogEntry[]> {
  if (to <= from) return [];
  const first = Math.floor(from / LOG_PAGE);
  const pages = await Promise.all(
    Array.from({ length: Math.ceil(to / LOG_PAGE) - first }, (_, at) => readPage(tables, id, first + at)),
  );
  return pages.flat().slice(from - first * LOG_PAGE, to - first * LOG_PAGE);
}

export function logPages(id: string, entries: readonly LogEntry[], firstPage = 0): Rows["log"][] {
  return Array.from({ length: Math.ceil(entries.length / LOG_PAGE) }, (_, at) => ({
    id,
    page: firstPage + at,
    entries: entries.slice(at * LOG_PAGE, (at + 1) * LOG_PAGE),
  }));
}

/** The last entries of a log, for as long as its record stays at that row. */
const tails = new WeakMap<RecordRow, LogEntry[]>();

/** Up to a page of the latest entries. Once they have been asked for, changes carry them forward without reading. */
export async function logTail(tables: Tables, row: RecordRow) {
  const { id, logLength } = row;
  const tail = tails.get(row) ?? (await readLog(tables, id, Math.max(0, logLength - LOG_PAGE), logLength));
  tails.set(row, tail);
  return tail;
}

/** The rows to write so that the log is its first `kept` entries and then `added`. */
export async function extendLog(tables: Tables, row: RecordRow, kept: number, added: LogEntry[]) {
  const page = Math.floor(kept / LOG_PAGE);
  const tail = kept === row.logLength ? tails.get(row) : undefined;
  const same = kept === row.logLength && !added.length;
  const earlier = same
    ? []
    : (tail?.slice(tail.length - (kept % LOG_PAGE)) ??
      (await readLog(tables, row.id, page * LOG_PAGE, kept)));
  return {
    rows: logPages(row.id, [...earlier, ...added], page),
    length: kept + added.length,
    carryTo: (next: RecordRow) => tail && tails.set(next, [...tail, ...added].slice(-LOG_PAGE)),
  };
}
