import type { Draft, Drafts } from "./drafts";
import { type KindList, loadKind, readValue } from "./kinds";
import { patched } from "./patch";
import { commitStep, readRecord } from "./records";
import { changeStep, type Loaded, unstored } from "./steps";
import type { Tables } from "./tables";

/** Saves what a closed tab had typed, but only the keystrokes made after the record's last change. */
export async function recoverDraft(tables: Tables, drafts: Drafts, kinds: KindList, draft: Draft) {
  const { id, label, stamp, format, blank } = draft;
  const kind = await loadKind(kinds, draft.kind);
  const exists = () => tables.get("records", id);
  const read = async () =>
    (await exists())
      ? readRecord(tables, kinds, id)
      : unstored(id, draft.kind, kind, readValue(kind, { format, value: blank }));
  const plan = async (latest: Loaded) => {
    const fields = draft.fields.filter((field) => field.stamp > latest.row.stamp);
    if (!fields.length) return undefined;
    // The draft's paths belong to its own format, so they are set before any migration.
    const base = latest.row.revision ? latest.row.value : blank;
    const value = readValue(kind, { format, value: fields.reduce(patched, base) });
    return changeStep(tables, latest, { label, stamp, typing: true, apply: () => ({ value }) });
  };
  if (blank || (await exists())) await commitStep(tables, read, plan);
  drafts.settle(id, stamp);
}
