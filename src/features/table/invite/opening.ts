import { entryOf } from "../../../sheet/catalog";
import { asResult } from "../../../sheet/editor";
import { allGatherings, memberIds } from "../../gathering";
import { store } from "../../storage";
import type { Table } from "../host/schema";
import { openTableOf } from "../host/seats";
import { SEAT, TABLE } from "../ids";
import { follow, keep, tableRulesOf } from "../records";

const has = async (kind: string, link: string) =>
  (await store.visible.list({ shelf: "device", kind, link, limit: 1 })).found.length > 0;

/** The record whose table a fight belongs at: its campaign, unless the fight has a table already. */
async function homeOf(id: string) {
  const row = await (await store.collectionOf(id)).readRow(id);
  if (!row) throw new Error("Save this record first: give it a name, or make any change.");
  if (!(await tableRulesOf(row.kind))?.scene || (await has(TABLE, id))) return id;
  let first: string | undefined;
  for (const each of await allGatherings()) {
    if (!entryOf(each.kind)?.table || each.shelf === "archive" || !(await memberIds(each)).includes(id))
      continue;
    if (await has(TABLE, each.id)) return each.id;
    first ??= each.id;
  }
  return first ?? id;
}

/** A game for two phones first becomes one side of a pair, or says why it cannot. */
async function pairUp(id: string) {
  const followed = follow(store, () => id);
  try {
    const held = await followed.settled();
    const pair = held?.rules?.pair;
    if (!held || !pair) return;
    const { begin, hasHeard } = pair;
    const value = held.record.value.peek();
    // The other side's numbers are on its phone alone, so a third phone could not take over.
    if (!(await has(TABLE, id)) && (hasHeard?.(value) || (await has(SEAT, id))))
      throw new Error("This game has its two phones already. To invite someone, start a new game.");
    if (begin?.(value))
      await held.record.change("Invite", (latest) => asResult(begin(latest) ?? latest, "Invite")).saved;
  } finally {
    followed.stop();
  }
}

/** Stores the table that Invite leads to from a record, and resolves to its id. A campaign's fight becomes its scene. */
export async function tableFor(id: string) {
  const home = await homeOf(id);
  await pairUp(home);
  const table = await openTableOf(store, home);
  await keep<Table>(table, (latest) => ({
    ...latest,
    scene: home === id ? latest.scene : id,
    closed: undefined,
  })).finally(() => table.release());
  return table.id;
}
