import { computed, effect, signal } from "@preact/signals";
import { remountRoute, renameAddress, route } from "../../ui/navigation";
import { notice } from "../../ui/notice";
import { hiddenRecord, store } from "../storage";

const otherTabs = new BroadcastChannel("muster.lock");
const openElsewhere = signal(false);
const tell = (message: "lock" | "open" | "who") => otherTabs.postMessage(message);

/** Whether any tab has the referee's records open. */
export const isOpenAnywhere = computed(() => Boolean(store.vault.records.value) || openElsewhere.value);

function lockHere() {
  const wasOpen = store.vault.records.peek();
  const locking = store.vault.lock();
  if (!wasOpen) return locking;
  hiddenRecord.value = undefined;
  notice.value = undefined;
  if (route.peek().path.join("/") === "referee/record") renameAddress("#/referee");
  // Any screen may hold something hidden that it was lent, so it starts again.
  remountRoute();
  return locking;
}

/** Locks every tab. */
export function lock() {
  tell("lock");
  openElsewhere.value = false;
  return lockHere();
}

export function guardLock() {
  otherTabs.onmessage = ({ data }) => {
    if (data === "who") return store.vault.records.peek() && tell("open");
    openElsewhere.value = data === "open";
    if (data === "lock") lockHere();
  };
  tell("who");
  effect(() => {
    if (!store.vault.records.value) return;
    tell("open");
    // The library does not pay for the timers. Without them the records must not stay open.
    const watching = import("./idle").then(({ whenLeftAlone }) => whenLeftAlone(lockHere));
    watching.catch(lockHere);
    return () => void watching.then((stop) => stop()).catch(() => {});
  });
}
