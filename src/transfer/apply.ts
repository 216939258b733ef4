import type { Collection, IdFor, Loaded, RawWrite, Step, Store, Value } from "../store";
import {
  changeSteps,
  EXCHANGES_KEPT,
  formatOf,
  historyOf,
  logPages,
  newId,
  readLog,
  retainedRevisions,
  summaryOf,
} from "../store";
import type { Answer } from "./clashes";
import type { Item, OnProgress, Plan } from "./plan";
import { yieldToUi } from "./plan";
import { type Choice, choiceFor, idsHere, relinkedLog } from "./relink";
import { includes, unionOf } from "./versions";

export type { Choice };

/** A write, and the write that takes it back. */
type Pair = { forward: RawWrite; back: RawWrite };

const erasing = ({ id, keyId }: RawWrite, revision: number): RawWrite => ({
  id,
  keyId,
  revision,
  erase: true,
});

/** The state row that keeps an arrived value as the base for the next merge with its source. */
const baseRow = ({ theirs, kind }: Item, id: string, revision: number) => ({
  id,
  revision,
  label: "Arrived",
  versions: theirs.versions,
  format: formatOf(kind),
  value: theirs.value,
});

const KEPT_MARK = " (theirs)";

/** A name that tells a copy from the record that it is kept beside. One with no room for the mark is cut. */
function renamed({ kind, name }: Item, value: Value) {
  const names = [name, name.slice(0, -KEPT_MARK.length)].map((stem) => ({
    ...value,
    name: stem + KEPT_MARK,
  }));
  return names.find((each) => kind.schema.safeParse(each).success) ?? value;
}

const relinked = ({ kind }: Item, value: Value, idFor: IdFor) =>
  kind.relinked && kind.summarize(value).links?.some((id) => idFor(id) !== id)
    ? kind.relinked(value, idFor)
    : value;

async function add(collection: Collection, item: Item, idFor: IdFor): Promise<Pair> {
  const { theirs, kind, freeId: id } = item;
  const { log = [], ...record } = theirs;
  const copy = newId(4);
  const history = { revision: 1, logLength: log.length, undo: [], redo: [], typing: null };
  const added = { ...record, ...history, id, format: formatOf(kind), copy, arrivedAt: Date.now() };
  const beside = id !== theirs.id && { keptFrom: theirs.versions };
  const value = relinked(item, theirs.value, idFor);
  // The new name and links are this copy's own first change, so later arrivals merge into it and leave them alone.
  const own = (item.mine || value !== theirs.value) && {
    value: item.mine ? renamed(item, value) : value,
    versions: { ...theirs.versions, [copy]: 1 },
    exchanged: [0],
  };
  const row = { ...added, ...beside, ...(own || { exchangedAsIs: true }) };
  const put = {
    records: [row],
    summaries: [summaryOf({ row, kind, value: row.value })],
    log: logPages(id, relinkedLog(log, idFor)),
    states: own ? [baseRow(item, id, 0)] : [],
  };
  const forward = await collection.tables.prepare({ id, revision: 0, put });
  return { forward, back: erasing(forward, row.revision) };
}

function mergedValue({ merge, name }: Item, answers: readonly Answer[]) {
  const value = merge?.resolve(answers);
  if (!value)
    throw new Error(`Those answers do not make a valid sheet of ${name}. Change one, or keep a whole copy.`);
  return value;
}

/** Replacing or merging is an ordinary change, so the record keeps its own log and Undo brings the old version back. */
async function replace(mine: Loaded, item: Item, idFor: IdFor, answers?: readonly Answer[]): Promise<Pair> {
  const { row, tables } = mine;
  const { theirs } = item;
  const label = answers ? "Merged an imported copy" : "Took an imported copy";
  // A record that was here all along keeps to the records here. One that came as a copy keeps to the copies.
  const linked = new Set(mine.kind.summarize(mine.value).links);
  const ownIdFor = (id: string) => (row.id !== theirs.id || linked.has(idFor(id)) ? idFor(id) : id);
  const value = relinked(item, answers ? mergedValue(item, answers) : theirs.value, ownIdFor);
  const known = new Set((await readLog(tables, row.id, 0, row.logLength)).map(({ at, text }) => at + text));
  const news = (theirs.log ?? []).filter(({ at, text }) => !known.has(at + text));
  const apply = () => [{ value, log: [...relinkedLog(news, ownIdFor), { text: label }] }];
  const from = { ...mine, row: { ...row, binned: row.binned && theirs.binned } };
  const [{ after, write }] = (await changeSteps([from], {
    label,
    apply,
    stamp: Math.max(Date.now(), row.stamp + 1),
  })) as [Step];
  if (!answers && value === theirs.value && includes(theirs.versions, row.versions))
    Object.assign(after.row, { versions: theirs.versions, exchangedAsIs: true });
  else {
    // The result is neither copy, so the arrived value is kept under a revision of its own.
    const revision = after.row.revision++;
    const before = retainedRevisions(after.row);
    after.row.versions = unionOf(after.row.versions, theirs.versions);
    after.row.exchanged = [...(after.row.exchanged ?? []), revision].slice(-EXCHANGES_KEPT);
    write.put?.states?.push(baseRow(item, row.id, revision));
    write.dropStates?.push(...before.filter((each) => !retainedRevisions(after.row).includes(each)));
  }
  return { forward: await tables.prepare(write), back: await restoring(mine, after.row) };
}

/** An import into a mirror may have reached its player already, so its reverse is owed under a new number. */
function owedBack({ row }: Loaded, { owed }: Loaded["row"]) {
  const made = owed?.waiting.find(({ number }) => number > (row.owed?.sent ?? 0));
  if (!owed || !made) return undefined;
  const { number, label, before, after } = made;
  const back = {
    number: number + 1,
    undoes: number,
    label: `Undone: ${label}`,
    lines: [],
    before: after,
    after: before,
  };
  return { owed: { sent: back.number, waiting: [...owed.waiting, back] } };
}

async function restoring(mine: Loaded, replaced: Loaded["row"]) {
  const { revision } = replaced;
  const records = [{ ...mine.row, ...owedBack(mine, replaced), revision: revision + 1 }];
  const put = { ...(await historyOf(mine)), records, summaries: [summaryOf(mine)] };
  return mine.tables.prepare({ id: mine.row.id, revision, erase: true, put });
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
  const idFor = idsHere(plan.items, choose);
  let updated = 0;
  for (const [at, item] of plan.items.entries()) {
    const { mine } = item;
    const choice = choiceFor(item, choose);
    const home = item.hidden ? store.vault.records.peek() : store.visible;
    if (choice === "mine") continue;
    if (!home) throw new Error("The referee's screen has locked. Unlock it and import again.");
    const pair =
      mine && choice !== "both"
        ? await replace(mine, item, idFor, choice === "theirs" ? undefined : choice)
        : await add(home, item, idFor);
    pairs.push(pair);
    ids.push(pair.forward.id);
    if (mine && choice !== "both") updated++;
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
