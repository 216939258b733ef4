import type { Tables } from "../database/tables";
import { MissingError, unlessDamaged } from "../errors";
import type { Loaded, Step } from "../history/steps";
import { type KindList, loadKind, readValue } from "../kinds";

export async function readRecord(tables: Tables, kinds: KindList, id: string): Promise<Loaded> {
  const row = await tables.get("records", id);
  if (!row) throw new MissingError();
  const kind = await loadKind(kinds, row.kind);
  return { row, kind, value: readValue(kind, row) };
}

/** Commits a step worked out from the latest record. If another tab got in first, works it out again. */
export async function commitStep(
  tables: Tables,
  read: () => Promise<Loaded>,
  plan: (latest: Loaded) => Promise<Step | undefined>,
): Promise<{ record: Loaded; label?: string }> {
  for (;;) {
    const latest = await read();
    const step = await plan(latest);
    if (!step) {
      // What a plan needs can go missing because another tab moved on meanwhile.
      if ((await read()).row.revision === latest.row.revision) return { record: latest };
    } else if (await tables.commit([step.write])) return { record: step.after, label: step.label };
  }
}

/** Moves a record to the bin or back. It needs no game code, so it works on a record that cannot be opened. */
export async function setBinned(tables: Tables, id: string, binned: boolean) {
  for (;;) {
    const [row, summary] = await Promise.all([tables.get("records", id), tables.get("summaries", id)]);
    if (!row || !summary) throw new MissingError();
    const put = {
      records: [{ ...row, binned, revision: row.revision + 1 }],
      summaries: [{ ...summary, shelf: binned ? ("bin" as const) : ("library" as const) }],
    };
    if (await tables.commit([{ id, revision: row.revision, put }])) return;
  }
}

/** Deletes whatever is stored under an id, sound or not. */
export const erase = (tables: Tables, id: string) => tables.commit([{ id, revision: "any", erase: true }]);

/** Deletes a record for good, unless another tab has taken it out of the bin. */
export async function destroy(tables: Tables, id: string) {
  for (;;) {
    const row = await tables.get("records", id).catch(unlessDamaged);
    if (!row) return void (await erase(tables, id));
    if (!row.binned || (await tables.commit([{ id, revision: row.revision, erase: true }]))) return;
  }
}
