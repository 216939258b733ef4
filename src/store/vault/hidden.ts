import type { Database } from "../database/connect";
import { tableName } from "../database/names";
import type { Summary } from "../database/rows";
import { mendSummaries } from "../records/mend";
import { createRepository, type Shared } from "../records/repository";
import { damagedSummary, listingOf, type Query } from "../records/summaries";
import { unlistedIds } from "../records/unlisted";
import { reencryptArrivals } from "./arrivals";
import { encryptedDrafts } from "./drafts";
import { encryptedKept } from "./kept";
import type { DataKey } from "./keyring";
import { convertRetired } from "./retired";
import { decryptRow, type EncryptedRow, encryptedTables } from "./tables";

export type VaultParts = { shared: Shared; database: Database; announce: (ids: string[]) => void };

/** The hidden records, for as long as their key is held. */
export async function openHiddenRecords({ shared, database, announce }: VaultParts, key: DataKey) {
  const tables = encryptedTables(database, key, announce);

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

  // What fails here is tried again at the next unlock.
  await unlistedIds(database, true)
    .then((ids) => mendSummaries(tables, shared.catalog, ids))
    .then(() => reencryptArrivals(database, tables))
    .then(async () => convertRetired(tables, shared.catalog, await summaries()))
    .catch(() => {});

  const listStored = async (query: Query) => listingOf(await summaries(), query);
  const parts = { tables, drafts: encryptedDrafts(key.key), kept: await encryptedKept(key.key), listStored };
  const repository = createRepository(shared, parts);
  // Drafts are saved at once, since the key may not stay until a screen asks for their records.
  repository.recovered();
  return { ...repository, key, summaries };
}

export type HiddenRecords = Awaited<ReturnType<typeof openHiddenRecords>>;
