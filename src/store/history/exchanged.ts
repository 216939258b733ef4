import { dequal } from "dequal";
import type { RecordRow } from "../database/rows";
import type { Tables } from "../database/tables";
import { readValue } from "../kinds";
import type { Loaded } from "../records/loaded";
import { readStates, retainedRevisions } from "./stacks";

/** A record's value when it had these versions, if that is its present one, an exchanged one or an undo state. */
export async function valueAt(record: Loaded, versions: RecordRow["versions"]) {
  const { row, kind } = record;
  if (dequal(row.versions, versions)) return record.value;
  const state = (await readStates(record, retainedRevisions(row))).find((each) =>
    dequal(each.versions, versions),
  );
  return state && readValue(kind, state);
}

/** Keeps a record's present value as a base for merging, since it is leaving for another phone. */
export async function markExchanged(
  { tables, read }: { tables: Tables; read: (id: string) => Promise<Loaded> },
  id: string,
) {
  // A record that cannot be read is left as it is. Its undo states may serve, so no failure is a reason not to send.
  const row = await read(id)
    .then(() => tables.get("records", id))
    .catch(() => undefined);
  if (!row || row.exchangedAsIs) return;
  const marked = { ...row, revision: row.revision + 1, exchangedAsIs: true };
  await tables.commit([{ id, revision: row.revision, put: { records: [marked] } }]).catch(() => {});
}
