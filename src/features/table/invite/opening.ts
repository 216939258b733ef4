import { entryOf } from "../../../sheet/catalog";
import { asResult } from "../../../sheet/editor";
import { allGatherings, memberIds } from "../../gathering";
import { store } from "../../storage";
import type { Table } from "../host/schema";
import { openTableOf } from "../host/seats";
import { TABLE } from "../ids";
import { follow, keep, tableRulesOf } from "../records";

const hasTable = async (link: string) =>
  (await store.visible.list({ shelf: "device", kind: TABLE, link, limit: 1 })).found.length > 0;

/** The record whose table a fight belongs at: its campaign, unless the fight has a table already. */
async function homeOf(id: string) {
  const row = await (await store.collectionOf(id)).readRow(id);
  if (!row) throw new Error("Save this record first: give it a name, or make any change.");
  if (!(await tableRulesOf(row.kind))?.scene || (await hasTable(id))) return id;
  let first: string | undefined;
  for (const each of await allGatherings()) {
    if (!entryOf(each.kind)?.table || each.shelf === "archive" || !(await memberIds(each)).includes(id))
      continue;
    if (await hasTable(each.id)) return each.id;
    first ??= each.id;
  }
  return first ?? id;
}

/** A game for two phones first becomes one side of a pair, or says why it cannot. */
async function pairUp(id: string) {
  const followed = follow(store, () => id);
  try {
    const held = await followed.settled();
    const begin = held?.rules?.pair?.begin;
    if (held && begin?.(held.record.value.peek()))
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
