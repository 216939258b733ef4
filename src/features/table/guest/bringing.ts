import { entryOf, kindsLike } from "../../../sheet/catalog";
import type { Store } from "../../../store";
import { applyImport } from "../../../transfer/apply";
import { readCode } from "../../../transfer/code";
import { planImport } from "../../../transfer/plan";

/** Puts the character in a share code into her library, and resolves to its id. A copy that differs is kept too. */
export async function sheetFromCode(store: Store, text: string, kind: string) {
  const plan = await planImport(store, await readCode(text));
  const [item, another] = plan.items.filter(({ theirs }) => kindsLike(kind).includes(theirs.kind));
  if (plan.locked || item?.hidden) throw new Error("A hidden character cannot be brought to a table.");
  if (!item || another)
    throw new Error(plan.bad[0]?.problem ?? `Paste the code of one ${entryOf(kind)?.title} for this table.`);
  if (item.mine && item.status === "same") return item.mine.row.id;
  const { ids } = await applyImport(store, { ...plan, items: [item] }, () => "both");
  return ids[0] ?? item.mine?.row.id;
}
