import type { Database } from "../database/connect";
import { tableName } from "../database/names";
import type { Tables } from "../database/tables";
import { logPages, readLog } from "../history/log";
import { newId } from "../ids";

/** Rows imported while there was no key to open them get fresh nonces, and forget undo states left behind. */
export async function reencryptArrivals(database: Database, tables: Tables) {
  const rows = await database((connection) => connection.getAll(tableName("records", true)));
  for (const { id } of rows.filter(({ arrived }) => arrived)) {
    try {
      const [row, summary] = await Promise.all([tables.get("records", id), tables.get("summaries", id)]);
      if (!row || !summary) continue;
      const fresh = {
        ...row,
        revision: row.revision + 1,
        copy: newId(4),
        undo: [],
        redo: [],
        exchanged: [],
        exchangedAsIs: true,
        arrivedAt: Date.now(),
        typing: null,
      };
      const log = logPages(id, await readLog(tables, id, 0, row.logLength));
      await tables.commit([
        { id, revision: row.revision, put: { records: [fresh], summaries: [summary], log } },
      ]);
    } catch {
      // A damaged one is left as it came, and is reported when it is listed or opened.
    }
  }
}
