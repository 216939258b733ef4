import { signal } from "@preact/signals";
import type { Collection } from "../../store";
import { gathering, goTo, remountRoute, renameAddress, route } from "../../ui/navigation";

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

/** Which hidden record each entry of the browser's history showed. The entry holds only a random number. */
const visits = new Map<number, WhichRecord>();
hiddenRecord.subscribe((which) => which || visits.clear());

function revisit({ state }: PopStateEvent) {
  if (!state?.visit || location.hash !== HIDDEN_ADDRESS) return;
  hiddenRecord.value = visits.get(state.visit);
  // Between two hidden records the address stays the same, so nothing else starts the screen.
  if (`#/${route.peek().path.join("/")}` === HIDDEN_ADDRESS) remountRoute();
}

function visitHidden(which: WhichRecord, state: object) {
  const visit = Math.random();
  visits.set(visit, which);
  hiddenRecord.value = which;
  history.replaceState({ ...state, visit }, "");
  addEventListener("popstate", revisit);
}

function openHidden(which: WhichRecord, state?: object) {
  const returns = !state && "id" in which && gathering.has?.(which.id);
  const there = location.hash === HIDDEN_ADDRESS;
  if (!there) goTo(HIDDEN_ADDRESS);
  else if (returns) history.pushState(null, "");
  visitHidden(which, state ?? { returns });
  if (there) remountRoute();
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
  if (hidden) visitHidden({ id }, history.state);
  else if (location.hash.startsWith("#/new/")) renameAddress(visibleAddress({ id }));
}

/** The open record has been hidden, and its screen goes after it without leaving its address for Back. */
export function followIntoVault(id: string) {
  renameAddress(HIDDEN_ADDRESS);
  openHidden({ id }, history.state);
}
