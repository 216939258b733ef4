import { moveRecords } from "../../store/records/move";
import { vault } from "../storage/addresses";
import { entryOf, store } from "../storage/store";

function unlocked() {
  const hidden = vault.peek();
  if (!hidden) throw new Error("Unlock the referee's screen first.");
  return hidden;
}

/** A visible record that holds a copy of this one, as a fight does of a warrior, is hidden with it. */
export async function hide(id: string) {
  const hidden = unlocked();
  await store.flush();
  const shelves = await Promise.all(
    (["library", "bin"] as const).map((shelf) => store.list({ shelf, link: id, limit: Infinity })),
  );
  const holders = shelves.flatMap(({ found }) => found);
  await moveRecords(store, hidden, [id, ...holders.map((each) => each.id)], true);
  for (const holder of holders) {
    const linkHidden = (await entryOf(holder.kind)?.load())?.kind.linkHidden;
    if (linkHidden)
      await hidden.change(holder.id, "Took a hidden record out of sight", (value) => ({
        value: linkHidden(value, id),
      }));
  }
  return holders.map(({ name }) => name);
}

export async function reveal(id: string, withHistory: boolean) {
  const hidden = unlocked();
  await store.flush();
  const { kind, value } = await hidden.read(id);
  for (const link of kind.summarize(value).links ?? []) {
    if (!(await hidden.has(link))) continue;
    const other = await hidden.read(link);
    throw new Error(
      `${other.kind.summarize(other.value).name} is in it, and still hidden. Reveal that record first.`,
    );
  }
  await moveRecords(hidden, store, [id], withHistory);
}
