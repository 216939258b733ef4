import { entryOf, kinds } from "../../sheet/catalog";
import type { Named } from "../../sheet/kind";
import type { Collection, Summary } from "../../store";
import { messageOf } from "../../ui/notice";
import { listWithBin, store } from "../storage";

const gathers = ({ kind }: Pick<Summary, "kind">) => entryOf(kind)?.gathers;

const linking = async (collection: Collection, ids: readonly string[]) =>
  (await listWithBin(collection)).filter(
    (each) => !gathers(each) && each.links?.some((id) => ids.includes(id)),
  );

/** What a move does to campaigns. Their code is loaded only if there is one. */
async function reworking(ids: readonly string[], hiding: boolean, withHistory: boolean) {
  const vault = store.vault.records.peek();
  const entry = kinds().find(({ gatherer }) => gatherer);
  if (!vault || !entry?.gatherer) return undefined;
  const found = await Promise.all(
    [store.visible, vault].map((each) => listWithBin(each, { kinds: [entry.id] })),
  );
  if (!found.flat().length) return undefined;
  return (await entry.gatherer()).gatherer.rework({ vault, ids, hiding, withHistory });
}

/** The campaigns that these records would vanish from, and the visible members of the campaigns among them. */
export async function gatheringsOf(ids: readonly string[]) {
  const all = await listWithBin(store.visible);
  const campaigns = all.filter(gathers);
  const gathered = new Set(campaigns.flatMap(({ id, links = [] }) => (ids.includes(id) ? links : [])));
  return {
    campaigns: campaigns.filter(
      ({ id, links }) => !ids.includes(id) && links?.some((each) => ids.includes(each)),
    ),
    members: all.filter(({ id }) => gathered.has(id) && !ids.includes(id)),
  };
}

/** What each record that links to any of `ids` must say once they have moved, by its kind's own rule. */
async function amendments(
  holders: readonly Summary[],
  ids: readonly string[],
  rule: "linkHidden" | "linkRevealed",
) {
  const amend = new Map<string, (value: Named) => Named>();
  for (const holder of holders) {
    const change = (await entryOf(holder.kind)?.load())?.kind[rule];
    const moved = ids.filter((id) => holder.links?.includes(id));
    if (change) amend.set(holder.id, (value) => moved.reduce((latest, id) => change(latest, id), value));
  }
  return amend;
}

/** The other visible records that hold a copy of one of these, as a fight does of a warrior. They are hidden too. */
export const holdersOf = async (ids: readonly string[]) =>
  (await linking(store.visible, ids)).filter(({ id }) => !ids.includes(id));

/** Hides all of the records and their holders, or none. Resolves to the names of all that were hidden. */
export async function hideAll(records: readonly { id: string; name: string }[]) {
  const chosen = records.map(({ id }) => id);
  const holders = await linking(store.visible, chosen);
  const all = [...records, ...holders.filter(({ id }) => !chosen.includes(id))];
  for (const { id, name } of all)
    await store.visible.read(id).catch((error) => {
      throw new Error(`Nothing was hidden, because ${name} cannot be opened. ${messageOf(error)}`);
    });
  const ids = all.map(({ id }) => id);
  const amend = await amendments(holders, chosen, "linkHidden");
  await store.hide({ ids, amend, rework: await reworking(ids, true, true) });
  return all.map(({ name }) => name);
}

export const hide = (id: string) => hideAll([{ id, name: "the record" }]);

export async function reveal(hidden: Collection, id: string, withHistory: boolean) {
  const { row, kind, value } = await hidden.read(id);
  for (const link of (!gathers(row) && kind.summarize(value).links) || []) {
    if (!(await hidden.has(link))) continue;
    const other = await hidden.read(link);
    throw new Error(
      `${other.kind.summarize(other.value).name} is in it, and still hidden. Reveal that record first.`,
    );
  }
  const amend = await amendments(await linking(hidden, [id]), [id], "linkRevealed");
  await store.reveal({ ids: [id], withHistory, amend, rework: await reworking([id], false, withHistory) });
}
