import type { Tables } from "../database/tables";
import { StorageError } from "../errors";
import { changeSteps } from "../history/change";
import { type Catalog, loadKind, readValue, type Value } from "../kinds";
import { commitPlan } from "../records/jobs";
import { type Loaded, readRecord, unstored } from "../records/loaded";
import type { ChangeQueue } from "../records/queue";
import type { Draft, Drafts } from "./drafts";
import { differences, patched } from "./patch";

type Surroundings = { tables: Tables; drafts: Drafts; catalog: Catalog; queue: ChangeQueue };

/** Saves what a closed tab had typed, but only the keystrokes made after the record's last change. */
export async function recoverDraft({ tables, drafts, catalog, queue }: Surroundings, draft: Draft) {
  const { id, label, stamp, format, blank } = draft;
  const exists = () => tables.get("records", id);
  async function read() {
    if (await exists()) return readRecord(tables, catalog, id);
    const { id: kindId, kind } = await loadKind(catalog, { kind: draft.kind, value: blank });
    return unstored(tables, id, kindId, kind, readValue(kind, { format, value: blank }));
  }
  const typedInto = ({ row, kind }: Loaded) => {
    const fields = draft.fields.filter((field) => field.stamp > row.stamp);
    if (!fields.length) return undefined;
    // The draft's paths belong to its own format, so they are set before any migration.
    return readValue(kind, { format, value: fields.reduce(patched, row.revision ? row.value : blank) });
  };
  const plan = async (latest: Loaded[]) => {
    const [value] = latest.map(typedInto);
    return value ? changeSteps(latest, { label, stamp, typing: true, apply: () => [{ value }] }) : [];
  };
  try {
    if (blank || (await exists())) await commitPlan(async () => [await read()], plan, catalog);
    drafts.settle(id, stamp);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    // Typing that storage still refuses waits like any other change, so that it shows and is not outdated unseen.
    const loaded = await read();
    const fields = differences(loaded.value, typedInto(loaded) ?? loaded.value);
    if (!fields.length) return;
    const record = queue.hold(loaded, drafts);
    const retype = (latest: Value) => ({ value: fields.reduce<unknown>(patched, latest) as Value });
    record.change(label, retype, { typing: true }).saved.catch(() => {});
    record.release();
  }
}
