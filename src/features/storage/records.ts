import { effect } from "@preact/signals";
import type { Named } from "../../sheet/edit";
import { asResult } from "../../sheet/editor";
import type { Records } from "../../sheet/records";
import { MissingError, StorageError } from "../../store/errors";
import { goTo } from "../../ui/navigation";
import { type Collection, homeOf, openRecord, placeOf, vault } from "./addresses";
import { store } from "./store";

// A record of the kind asked for has passed that kind's schema, which is what makes the casts safe.
async function read<T extends Named>(kind: string, id: string) {
  await store.flush();
  const { row, value } = await (await placeOf(id)).read(id);
  if (row.kind !== kind) throw new MissingError();
  return value as T;
}

function watch<T extends Named>(kind: string, id: string, onValue: (value: T | undefined) => void) {
  return effect(() => {
    let wanted = store.writes.value >= 0;
    read<T>(kind, id).then(
      (value) => wanted && onValue(value),
      (error) => wanted && !(error instanceof StorageError) && onValue(undefined),
    );
    return () => {
      wanted = false;
    };
  });
}

/** What a screen may do with other records. One that stores nothing can be lent hidden ones while they are open. */
export const recordsFor = (collection: Collection, hideThis?: () => Promise<void>): Records => ({
  hidden: collection.hidden,
  hideThis,
  async list(kind, text, limit, scope = collection.hidden || !hideThis ? "all" : "visible") {
    const hidden = scope === "all" && vault.peek();
    const listings = await Promise.all(
      [...(hidden ? [hidden] : []), store].map(async (each) => {
        const { found, more } = await each.list({ shelf: "library", kinds: [kind], text, limit });
        return {
          more,
          found: found.filter((row) => row.kind).map((row) => ({ ...row, hidden: each.hidden })),
        };
      }),
    );
    return { found: listings.flatMap(({ found }) => found), more: listings.some(({ more }) => more) };
  },
  read,
  watch,
  async change(kind, id, label, change) {
    await read(kind, id);
    await (await placeOf(id)).change(id, label, (latest) =>
      asResult(change(latest as Parameters<typeof change>[0])),
    );
  },
  create: collection.create,
  open: async (id) => (id ? openRecord(await placeOf(id), id) : goTo(homeOf(collection))),
});
