import type { Database } from "../database/connect";
import { tableName } from "../database/names";
import type { Summary } from "../database/rows";
import type { Tables } from "../database/tables";
import { unlessUnreadable } from "../errors";
import type { PartnerFinder } from "../history/undo";
import type { Catalog } from "../kinds";
import { readRecord } from "./loaded";

type Surroundings = {
  database: Database;
  catalog: Catalog;
  visible: Tables;
  unlocked: () => { tables: Tables; summaries: () => Promise<Summary[]> } | undefined;
};

/** The finder reads the tables directly: it runs inside the queue, which a repository's readings wait for. */
export function partnerFinder({ database, catalog, visible, unlocked }: Surroundings): PartnerFinder {
  const read = (tables: Tables, id: string) => readRecord(tables, catalog, id).catch(unlessUnreadable);
  return {
    async find(id) {
      if (!(await database((connection) => connection.count(tableName("records", true), id))))
        return read(visible, id);
      const hidden = unlocked();
      return hidden ? read(hidden.tables, id) : "locked";
    },
    async hiddenLinking(ids) {
      const hidden = unlocked();
      if (!hidden) return [];
      const summaries = await hidden.summaries();
      const direct = summaries.filter(({ links }) => links?.some((id) => ids.includes(id)));
      // A campaign's secrets lead on to its hidden members.
      const further = new Set(direct.flatMap(({ links = [] }) => links));
      const linking = summaries.filter((each) => direct.includes(each) || further.has(each.id));
      return (await Promise.all(linking.map(({ id }) => read(hidden.tables, id)))).flatMap(
        (each) => each ?? [],
      );
    },
  };
}
