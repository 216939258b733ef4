import type { Tables } from "../database/tables";
import { StorageError } from "../errors";
import { changeStep, type Loaded, unstored } from "../history/steps";
import { type KindList, loadKind, readValue } from "../kinds";
import { commitStep, readRecord } from "../records/stored";
import type { Draft, Drafts } from "./drafts";
import { differences, patched } from "./patch";

/**
 * Saves what a closed tab had typed, but only the keystrokes made after the record's last change. If storage
 * refuses them, it returns the record and those fields.
 */
export async function recoverDraft(tables: Tables, drafts: Drafts, kinds: KindList, draft: Draft) {
  const { id, label, stamp, format, blank } = draft;
  const kind = await loadKind(kinds, draft.kind);
  const exists = () => tables.get("records", id);
  const read = async () =>
    (await exists())
      ? readRecord(tables, kinds, id)
      : unstored(id, draft.kind, kind, readValue(kind, { format, value: blank }));
  const typedInto = (latest: Loaded) => {
    const fields = draft.fields.filter((field) => field.stamp > latest.row.stamp);
    if (!fields.length) return undefined;
    // The draft's paths belong to its own format, so they are set before any migration.
    const base = latest.row.revision ? latest.row.value : blank;
    return readValue(kind, { format, value: fields.reduce(patched, base) });
  };
  const plan = async (latest: Loaded) => {
    const value = typedInto(latest);
    return value && changeStep(tables, latest, { label, stamp, typing: true, apply: () => ({ value }) });
  };
  try {
    if (blank || (await exists())) await commitStep(tables, read, plan);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    const record = await read();
    return { record, fields: differences(record.value, typedInto(record) ?? record.value) };
  }
  drafts.settle(id, stamp);
}
