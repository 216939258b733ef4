import { kindsLike } from "../../sheet/catalog";
import type { Named } from "../../sheet/kind";
import type { Records } from "../../sheet/records";
import { type Collection, MissingError } from "../../store";
import { goTo } from "../../ui/navigation";
import { homeOf, openRecord, pageAddress } from "./addresses";
import { hold } from "./hold";
import { store } from "./store";

// A record of the kind asked for has passed that kind's schema, which is what makes the cast safe.
async function read<T extends Named>(kind: string, id: string) {
  const { row, value } = await (await store.collectionOf(id)).read(id);
  if (!kindsLike(kind).includes(row.kind)) throw new MissingError();
  return value as T;
}

type Own = Pick<Records, "id" | "own" | "hideThis" | "editWith">;

/**
 * What a screen may do with other records. `screen` names it among those that keep something on this phone.
 * A screen with no record of its own can be lent hidden ones while they are open.
 */
export const recordsFor = (collection: Collection, screen: string, own?: Own): Records => ({
  ...own,
  hidden: collection.hidden,
  async list(kind, text, limit, scope = collection.hidden || !own ? "all" : "visible") {
    const hidden = scope === "all" && store.vault.records.peek();
    const listings = await Promise.all(
      [...(hidden ? [hidden] : []), store.visible].map(async (each) => {
        const { found, more } = await each.list({ shelf: "library", kinds: kindsLike(kind), text, limit });
        return {
          more,
          found: found.filter((row) => row.kind).map((row) => ({ ...row, hidden: each.hidden })),
        };
      }),
    );
    return { found: listings.flatMap(({ found }) => found), more: listings.some(({ more }) => more) };
  },
  read,
  hold,
  create: collection.create,
  open: async (id) => (id ? openRecord(await store.collectionOf(id), id) : goTo(homeOf(collection))),
  pageAddress: (game, route) => pageAddress(collection, game, route),
  kept: {
    get: (name) => collection.kept.get(`${screen}.${name}`),
    set: (name, value) => collection.kept.set(`${screen}.${name}`, value),
  },
});
