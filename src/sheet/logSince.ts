import type { Collection, LogEntry } from "../store";

/** The size of a stored page, so that each reading is one row. */
const PAGE = 100;

/** A log's lines from a time on, oldest first. It reads from the end, and stops at the first page that is older. */
export async function logSince(collection: Collection, id: string, logLength: number, since: number) {
  const pages: LogEntry[][] = [];
  for (let to = logLength; to > 0; ) {
    const from = Math.floor((to - 1) / PAGE) * PAGE;
    const page = await collection.readLog(id, from, to);
    pages.unshift(page);
    // A damaged line has no time.
    to = page.some(({ at }) => at && at < since) ? 0 : from;
  }
  return pages.flat().filter(({ at }) => at >= since);
}
