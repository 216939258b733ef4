import { entryOf } from "../../sheet/catalog";
import type { Named } from "../../sheet/kind";
import type { Collection, Summary } from "../../store";
import { store } from "../storage";

async function linking(collection: Collection, id: string) {
  const shelves = await Promise.all(
    (["library", "bin"] as const).map((shelf) => collection.list({ shelf, link: id, limit: Infinity })),
  );
  return shelves.flatMap(({ found }) => found);
}

/** What each record that links to `id` must say once that has moved, by its kind's own rule. */
async function amendments(holders: readonly Summary[], id: string, rule: "linkHidden" | "linkRevealed") {
  const amend = new Map<string, (value: Named) => Named>();
  for (const holder of holders) {
    const change = (await entryOf(holder.kind)?.load())?.kind[rule];
    if (change) amend.set(holder.id, (value) => change(value, id));
  }
  return amend;
}

/** The visible records that hold a copy of this one, as a fight does of a warrior. They are hidden with it. */
export const holdersOf = (id: string) => linking(store.visible, id);

export async function hide(id: string) {
  const holders = await holdersOf(id);
  const ids = [id, ...holders.map((each) => each.id)];
  await store.hide({ ids, amend: await amendments(holders, id, "linkHidden") });
  return holders.map(({ name }) => name);
}

export async function reveal(hidden: Collection, id: string, withHistory: boolean) {
  const { kind, value } = await hidden.read(id);
  for (const link of kind.summarize(value).links ?? []) {
    if (!(await hidden.has(link))) continue;
    const other = await hidden.read(link);
    throw new Error(
      `${other.kind.summarize(other.value).name} is in it, and still hidden. Reveal that record first.`,
    );
  }
  const amend = await amendments(await linking(hidden, id), id, "linkRevealed");
  await store.reveal({ ids: [id], withHistory, amend });
}
