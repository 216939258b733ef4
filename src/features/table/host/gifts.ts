import { effect, untracked } from "@preact/signals";
import type { Named } from "../../../sheet/kind";
import type { TableRules } from "../../../sheet/table";
import type { OpenRecord, Store } from "../../../store";
import { type Followed, keep, savedValue, tableRulesOf } from "../records";
import type { Table } from "./schema";

/** Takes back each given figure whose joining is undone, before a newcomer can get his id. Returns what stops it. */
export function watchGifts(store: Store, table: OpenRecord, scene: Followed) {
  const givenIn = (id: string) => (table.value.peek() as Table).seats.flatMap(({ parts }) => parts[id] ?? []);

  async function takeBack(id: string, value: Named, rules?: TableRules) {
    const gone = givenIn(id).filter((part) => rules?.scene?.isUnissued?.(value, part));
    if (!gone.length) return;
    await keep<Table>(table, (latest) => ({
      ...latest,
      seats: latest.seats.map((place) => ({
        ...place,
        parts: { ...place.parts, [id]: place.parts[id]?.filter((part) => !gone.includes(part)) ?? [] },
      })),
    }));
  }

  async function checkAside(id: string) {
    const { row, value } = await (await store.collectionOf(id)).read(id);
    await takeBack(id, value, await tableRulesOf(row.kind));
  }

  // A record that is erased or locked has nothing to take back.
  const ignore = () => {};
  return [
    effect(() => {
      const held = scene.held.value;
      if (!held) return;
      const value = savedValue(held.record);
      untracked(() => takeBack(held.record.id, value, held.rules).catch(ignore));
    }),
    store.subscribe((event) => {
      for (const id of event.type === "written" ? event.ids : [])
        if (id !== scene.held.peek()?.record.id && givenIn(id)[0]) checkAside(id).catch(ignore);
    }),
  ];
}
