import { entryOf, kinds, wholeKind } from "../../sheet/catalog";
import type { Collection, Query, Summary } from "../../store";
import { unlessUnreadable } from "../../store";
import { store } from "../storage";

export type Listed = Summary & { hidden: boolean };

const hiddenOnes = () => [store.vault.records.peek() ?? []].flat();

/** Records that are not in the bin. While locked, there are no hidden ones. */
async function listAll(query: Partial<Query>, among: Collection[] = [store.visible, ...hiddenOnes()]) {
  const lists = among.map(async ({ list, hidden }) => {
    const { found } = await list({ shelf: "library", ...query });
    return found.map((summary): Listed => ({ ...summary, hidden }));
  });
  return (await Promise.all(lists)).flat();
}

export const isGathering = ({ kind }: { kind: string }) => Boolean(entryOf(kind)?.gathers);

export async function allGatherings() {
  const lists = kinds().flatMap(({ id, gathers }) => (gathers ? listAll({ kind: id }) : []));
  return (await Promise.all(lists)).flat();
}

/** The hidden records that are about any of these: secret psions, referee's notes and a campaign's secrets. */
export async function recordsAbout(ids: readonly string[]) {
  const subjects = new Set(ids);
  return (await listAll({}, hiddenOnes())).filter(
    ({ kind, links }) => entryOf(kind)?.hiddenOnly && subjects.has(links?.[0] ?? ""),
  );
}

export const partsOf = async (id: string) =>
  (await recordsAbout([id])).filter(({ kind }) => entryOf(kind)?.part);

/** A part's links include past members, so its value is read. One that is damaged names nobody. */
async function membersInPart({ id, kind }: Summary) {
  try {
    const { value } = await (await store.collectionOf(id)).read(id);
    return (await wholeKind(kind)).kind.members?.(value) ?? [];
  } catch (error) {
    unlessUnreadable(error);
    return [];
  }
}

export async function memberIds({ id, links = [] }: Summary) {
  return [...links, ...(await Promise.all((await partsOf(id)).map(membersInPart))).flat()];
}

export async function membersOf(gatherings: readonly Summary[]) {
  return listAll({ ids: (await Promise.all(gatherings.map(memberIds))).flat() });
}

/** The gatherings, their members, and the hidden records about any of them. */
export async function belongingTo(gatherings: readonly Summary[]) {
  const ids = [...gatherings, ...(await membersOf(gatherings))].map(({ id }) => id);
  return [...new Set([...ids, ...(await recordsAbout(ids)).map(({ id }) => id)])];
}

/** What must travel with these records for each gathering among them to be whole, such as a fight's warriors. */
export async function belongingsOf(ids: readonly string[]) {
  const gatherings = (await listAll({ ids })).filter(isGathering);
  if (!gatherings.length) return [];
  const belonging = await listAll({ ids: await belongingTo(gatherings) });
  const linked = belonging.flatMap(({ id, kind, links = [] }) => (entryOf(kind)?.part ? id : [id, ...links]));
  const chosen = new Set(ids);
  return (await listAll({ ids: linked })).filter(({ id }) => !chosen.has(id));
}
