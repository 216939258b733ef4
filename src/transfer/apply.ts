import type { Collection, Loaded, RawWrite, Store } from "../store";
import { changeSteps, formatOf, historyOf, logPages, newId, readLog, summaryOf } from "../store";
import type { Item, OnProgress, Plan } from "./plan";
import { yieldToUi } from "./plan";

export type Choice = "mine" | "theirs" | "both";

/** A write, and the write that takes it back. */
type Pair = { forward: RawWrite; back: RawWrite };

const erasing = ({ id, keyId }: RawWrite, revision: number): RawWrite => ({
  id,
  keyId,
  revision,
  erase: true,
});

async function add(collection: Collection, { theirs, kind }: Item, id: string): Promise<Pair> {
  const { log = [], versions, ...record } = theirs;
  const history = { revision: 1, logLength: log.length, undo: [], redo: [], typing: null };
  const row = {
    ...record,
    ...history,
    id,
    format: formatOf(kind),
    copy: newId(4),
    versions: id === theirs.id ? versions : {},
  };
  const put = {
    records: [row],
    summaries: [summaryOf({ row, kind, value: theirs.value })],
    log: logPages(id, log),
  };
  const forward = await collection.tables.prepare({ id, revision: 0, put });
  return { forward, back: erasing(forward, row.revision) };
}

/** Replacing a record is an ordinary change, so it keeps its own log and Undo brings the old version back. */
async function replace(collection: Collection, mine: Loaded, { theirs }: Item): Promise<Pair | undefined> {
  const { revision } = mine.row;
  const label = "Took an imported copy";
  const known = new Set(
    (await readLog(collection.tables, mine.row.id, 0, mine.row.logLength)).map(({ at, text }) => at + text),
  );
  const news = (theirs.log ?? []).filter(({ at, text }) => !known.has(at + text));
  const apply = () => [{ value: theirs.value, log: [...news, { text: label }] }];
  const from = { ...mine, row: { ...mine.row, binned: mine.row.binned && theirs.binned } };
  const [step] = await changeSteps([from], {
    label,
    apply,
    stamp: Math.max(Date.now(), mine.row.stamp + 1),
  });
  if (!step) return undefined;
  // The record is now theirs alone, so the next copy from the same source descends from it.
  step.after.row.versions = theirs.versions;
  step.after.row.copy = newId(4);
  return {
    forward: await collection.tables.prepare(step.write),
    back: await restoring(collection, mine, revision + 1),
  };
}

async function restoring(collection: Collection, mine: Loaded, revision: number) {
  const records = [{ ...mine.row, revision: mine.row.revision + 2 }];
  const put = { ...(await historyOf(mine)), records, summaries: [summaryOf(mine)] };
  return collection.tables.prepare({ id: mine.row.id, revision, erase: true, put });
}

/** Hidden rows as they came. The first unlock encrypts them afresh. */
function adopt({ adopted }: Plan): Pair[] {
  return (adopted?.lines ?? []).map(({ id, record, summary, log }) => {
    const put = { records: [{ ...record, arrived: true }], summaries: summary ? [summary] : [], log };
    const forward = { id, revision: 0, put, keyId: adopted?.keyring.id, installKeyring: adopted?.keyring };
    return { forward, back: { ...erasing(forward, record.revision), dropKeyringIfEmpty: true } };
  });
}

/** Carries out a plan in one transaction: all of it, or none. */
export async function applyImport(
  store: Store,
  plan: Plan,
  choose: (item: Item) => Choice,
  onProgress?: OnProgress,
) {
  const pairs = adopt(plan);
  const ids: string[] = [];
  let updated = 0;
  for (const [at, item] of plan.items.entries()) {
    const { status, mine, theirs } = item;
    const choice = status === "new" ? "both" : status === "same" ? "mine" : choose(item);
    const home = item.hidden ? store.vault.records.peek() : store.visible;
    if (choice === "mine") continue;
    if (!home) throw new Error("The referee's screen has locked. Unlock it and import again.");
    const taken = choice === "theirs" ? mine?.loaded : undefined;
    if (!taken && mine?.copied) continue;
    const pair = taken
      ? await replace(home, taken, item)
      : await add(home, item, mine?.besideId ?? theirs.id);
    if (pair) {
      pairs.push(pair);
      ids.push(pair.forward.id);
      if (taken) updated++;
    }
    await yieldToUi(at, 2 * plan.items.length, onProgress);
  }
  const commit = (writes: RawWrite[], progress?: OnProgress) =>
    !writes.length || store.visible.tables.commitPrepared(writes, progress);
  if (
    !(await commit(
      pairs.map(({ forward }) => forward),
      (share) => onProgress?.((1 + share) / 2),
    ))
  )
    throw new Error("Records changed after the preview, so nothing was imported. Try again.");
  return {
    added: ids.length - updated + (plan.adopted?.lines.length ?? 0),
    updated,
    ids,
    undo: undoing(
      store,
      pairs.map(({ back }) => back),
    ),
  };
}

/** An import's Undo is made apart from the import, so that it keeps its writes in memory and not the whole file. */
const undoing = (store: Store, writes: RawWrite[]) => async () => {
  await store.flush();
  if (writes.length && !(await store.visible.tables.commitPrepared(writes)))
    throw new Error("An imported record has been changed or unlocked since, so nothing was undone.");
};
