import type { Database } from "../database/connect";
import { tableName } from "../database/names";

/** The ids of the records that have lost their summaries, and so are in no list. */
export async function unlistedIds(database: Database, hidden: boolean) {
  const [stored, listed] = await database((connection) => {
    const view = connection.transaction([tableName("records", hidden), tableName("summaries", hidden)]);
    const summaries = view.objectStore(tableName("summaries", hidden));
    return Promise.all([
      view.objectStore(tableName("records", hidden)).getAllKeys(),
      hidden ? summaries.getAllKeys() : summaries.index("shelf").getAllKeys(),
      view.done,
    ]);
  });
  const known = new Set(listed);
  return stored.filter((each) => !known.has(each)).map(String);
}
