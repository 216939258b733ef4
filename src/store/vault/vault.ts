import { tableName } from "../database/commit";
import type { Summary } from "../database/rows";
import { mendSummaries } from "../records/mend";
import { createRepository } from "../records/repository";
import { damagedSummary, matcher, type Query, withUnsaved } from "../records/summaries";
import type { Store } from "../store";
import { reencryptArrivals } from "./arrivals";
import { encryptedDrafts } from "./drafts";
import type { DataKey } from "./keyring";
import { decryptRow, type EncryptedRow, encryptedTables } from "./tables";

/** The hidden records, for as long as their key is held. */
export function openVault(store: Store, key: DataKey) {
  const { database, announce, kinds } = store;
  const { repository, close } = store.attach(key.id, () =>
    createRepository(encryptedTables(database, key, announce), encryptedDrafts(key.key), kinds),
  );
  const mended = mendSummaries(database, repository, true)
    .then(() => reencryptArrivals(database, repository.tables))
    .catch(() => {});

  // Nothing can be indexed, so a list reads every summary. The nonce tells which are already decrypted.
  let known = new Map<string, Promise<Summary>>();
  async function summaries() {
    const rows: EncryptedRow[] = await database((connection) =>
      connection.getAll(tableName("summaries", true)),
    );
    const open = (row: EncryptedRow) => decryptRow(key, "summaries", row).catch(() => damagedSummary(row.id));
    known = new Map(rows.map((row) => [row.id + row.nonce, known.get(row.id + row.nonce) ?? open(row)]));
    return Promise.all(known.values());
  }

  async function list(query: Query) {
    await Promise.all([repository.recovered, mended]);
    const found = (await summaries())
      .filter(({ shelf }) => shelf === query.shelf)
      .filter(matcher(query))
      .sort((one, other) => one.order - other.order);
    const stored = { found: found.slice(0, query.limit), more: found.length > query.limit };
    return withUnsaved(stored, repository.unsaved(), query);
  }

  return { ...repository, hidden: true, list, key, close };
}

export type Vault = ReturnType<typeof openVault>;
