import { signal } from "@preact/signals";
import { createContext } from "preact";
import type { RecordRepository } from "../../store/records/repository";
import type { Listing, Query } from "../../store/records/summaries";
import type { Vault } from "../../store/vault/vault";
import { goTo, recordAddress, remountRoute } from "../../ui/navigation";
import { store } from "./store";

/** Where records are kept: in the library, or behind the referee's lock. */
export type Collection = RecordRepository & { hidden: boolean; list: (query: Query) => Promise<Listing> };

export const CollectionContext = createContext<Collection>(store);

/** The hidden records while they are unlocked. Nothing else holds their key. */
export const vault = signal<Vault | undefined>(undefined);

/** Which hidden record is open, or which kind is being started. It is kept here so that no address tells. */
export const hiddenRecord = signal<{ id: string } | { kind: string } | undefined>(undefined);

export const HIDDEN_ADDRESS = "#/referee/record";

export const homeOf = (collection: Collection) => (collection.hidden ? "#/referee" : "#/");

export function openHidden(which: { id: string } | { kind: string }, state: unknown = null) {
  hiddenRecord.value = which;
  if (location.hash !== HIDDEN_ADDRESS) return goTo(HIDDEN_ADDRESS);
  history.replaceState(state, "");
  remountRoute();
}

/** The attributes of a link to a hidden record. */
export const hiddenLink = (which: { id: string } | { kind: string }) => ({
  href: HIDDEN_ADDRESS,
  onClick(event: Event) {
    event.preventDefault();
    openHidden(which);
  },
});

export const openRecord = (collection: Collection, id: string) =>
  collection.hidden ? openHidden({ id }) : goTo(recordAddress(id));

export async function placeOf(id: string): Promise<Collection> {
  const hidden = vault.peek();
  return hidden && !(await store.has(id)) ? hidden : store;
}
