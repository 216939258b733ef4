import { signal } from "@preact/signals";
import type { Collection } from "../../store";
import { goTo, remountRoute, renameAddress } from "../../ui/navigation";

/** A stored record by its id, or a new one of a kind. */
export type WhichRecord = { id: string } | { kind: string; route?: string };

/** The hidden record that is open. It is kept here so that no address tells. */
export const hiddenRecord = signal<WhichRecord | undefined>(undefined);

const HIDDEN_ADDRESS = "#/referee/record";

type Where = Pick<Collection, "hidden">;

export const homeOf = ({ hidden }: Where) => (hidden ? "#/referee" : "#/");

export const pageAddress = ({ hidden }: Where, game: string, route: string) =>
  `${hidden ? "#/referee" : "#"}/${game}/${route}`;

const visibleAddress = (which: WhichRecord) =>
  "id" in which ? `#/record/${which.id}` : `#/new/${which.route}`;

function openHidden(which: WhichRecord, state: unknown = null) {
  hiddenRecord.value = which;
  if (location.hash !== HIDDEN_ADDRESS) return goTo(HIDDEN_ADDRESS);
  history.replaceState(state, "");
  remountRoute();
}

export const openRecord = ({ hidden }: Where, id: string) =>
  hidden ? openHidden({ id }) : goTo(visibleAddress({ id }));

/** The attributes of a link to a record. */
export const recordLink = ({ hidden }: Where, which: WhichRecord) =>
  hidden
    ? {
        href: HIDDEN_ADDRESS,
        onClick(event: Event) {
          event.preventDefault();
          openHidden(which);
        },
      }
    : { href: visibleAddress(which) };

/** A new record's screen takes the record's own address, so that a reload comes back to it. */
export function takeOwnAddress({ hidden }: Where, id: string) {
  if (hidden) hiddenRecord.value = { id };
  else if (location.hash.startsWith("#/new/")) renameAddress(visibleAddress({ id }));
}

/** The open record has been hidden, and its screen goes after it without leaving its address for Back. */
export function followIntoVault(id: string) {
  renameAddress(HIDDEN_ADDRESS);
  openHidden({ id }, history.state);
}
