import { tableName } from "../commit";
import { createKeeper } from "../keeper";
import { mendSummaries } from "../mend";
import type { Summary } from "../rows";
import type { Store } from "../store";
import { damagedSummary, matcher, type Query, withUnsaved } from "../summaries";
import { resealArrivals } from "./arrivals";
import { sealedDrafts } from "./drafts";
import type { DataKey } from "./keyring";
import { openRow, type SealedRow, sealedTables } from "./tables";

/** The hidden records, for as long as their key is held. */
export function openVault(store: Store, key: DataKey) {
  const { database, announce, kinds } = store;
  const { keeper, close } = store.attach(key.id, () =>
    createKeeper(sealedTables(database, key, announce), sealedDrafts(key.key), kinds),
  );
  const mended = mendSummaries(database, keeper, true)
    .then(() => resealArrivals(database, keeper.tables))
    .catch(() => {});

  // Nothing can be indexed, so a list reads every summary. The nonce tells which are already decrypted.
  let known = new Map<string, Promise<Summary>>();
  async function summaries() {
    const rows: SealedRow[] = await database((connection) => connection.getAll(tableName("summaries", true)));
    const open = (row: SealedRow) => openRow(key, "summaries", row).catch(() => damagedSummary(row.id));
    known = new Map(rows.map((row) => [row.id + row.nonce, known.get(row.id + row.nonce) ?? open(row)]));
    return Promise.all(known.values());
  }

  async function list(query: Query) {
    await Promise.all([keeper.recovered, mended]);
    const found = (await summaries())
      .filter(({ shelf }) => shelf === query.shelf)
      .filter(matcher(query))
      .sort((one, other) => one.order - other.order);
    const stored = { found: found.slice(0, query.limit), more: found.length > query.limit };
    return withUnsaved(stored, keeper.unsaved(), query);
  }

  return { ...keeper, hidden: true, list, key, close };
}

export type Vault = ReturnType<typeof openVault>;
