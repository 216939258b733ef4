import { signal } from "@preact/signals";
import { notice } from "./notice";

// The schema script loads the games under Node, which has no address.
const readPath = () => (globalThis.location?.hash ?? "").replace(/^#\/?/, "").replace(/\/$/, "").split("/");

/** The address as the user arrived at it. `number` tells two visits to one address apart. */
export const route = signal({ path: readPath(), number: 0 });

export function goTo(address: string) {
  location.hash = address;
}

/** Changes what the address bar says, without leaving the screen or adding to Back. */
export const renameAddress = (address: string) => history.replaceState(history.state, "", address);

/** The screen that is up may gather records. The arrow of one opened from there leads back to it. */
export const gathering: {
  has?: (id?: string) => boolean;
  /** The record that it has just made, and may not show yet. */
  made?: string;
} = {};

/** Starts the screen at the present address afresh. */
export function remountRoute() {
  if (!notice.peek()?.action) notice.value = undefined;
  const path = readPath();
  if (gathering.has?.(path[1])) history.replaceState({ returns: true, ...history.state }, "");
  route.value = { path, number: route.peek().number + 1 };
  scrollTo(0, 0);
}

export const followAddress = () => addEventListener("hashchange", remountRoute);
