import { effect, signal } from "@preact/signals";
import { remountRoute, renameAddress, route } from "../../ui/navigation";
import { notice } from "../../ui/notice";
import { preference } from "../../ui/preference";
import { hiddenRecord, vault } from "../storage/addresses";
import { lockAction } from "./LockButton";

export const idleMinutes = preference("idleMinutes", 10);
export const backgroundMinutes = preference("backgroundMinutes", 1);

const MINUTE_MS = 60_000;
const CHECK_MS = 1000;

const otherTabs = new BroadcastChannel("muster.lock");
const openElsewhere = signal(false);
const tell = (message: "lock" | "open" | "who") => otherTabs.postMessage(message);

/** The screen goes at once. The key goes when the edits that were waiting have been saved with it. */
async function lockHere() {
  const open = vault.peek();
  if (!open) return;
  vault.value = undefined;
  hiddenRecord.value = undefined;
  notice.value = undefined;
  if (route.peek().path[0] === "referee") renameAddress("#/referee");
  // Any screen may hold something hidden that it was lent, so it starts again.
  remountRoute();
  await open.close();
}

export function lock() {
  tell("lock");
  openElsewhere.value = false;
  return lockHere();
}

/** Timers stop while a phone sleeps, so this goes by the clock, and looks again before it counts any activity. */
function lockWhenLeftAlone() {
  let activeAt = Date.now();
  let hiddenAt = document.hidden ? activeAt : Infinity;
  const check = () => {
    const now = Date.now();
    if (
      now - activeAt >= idleMinutes.peek() * MINUTE_MS ||
      now - hiddenAt >= backgroundMinutes.peek() * MINUTE_MS
    )
      lockHere();
  };
  const onActivity = () => {
    check();
    activeAt = Date.now();
    hiddenAt = document.hidden ? Math.min(hiddenAt, activeAt) : Infinity;
    check();
  };
  const listening = new AbortController();
  for (const event of ["pointerdown", "keydown", "input", "wheel", "visibilitychange"])
    document.addEventListener(event, onActivity, { capture: true, passive: true, signal: listening.signal });
  // A page kept for the Back button would keep its key.
  addEventListener("pagehide", lockHere, { signal: listening.signal });
  const timer = setInterval(check, CHECK_MS);
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}

export function guardLock() {
  otherTabs.onmessage = ({ data }) => {
    if (data === "who") return vault.peek() && tell("open");
    openElsewhere.value = data === "open";
    if (data === "lock") lockHere();
  };
  tell("who");
  effect(() => {
    lockAction.value = vault.value || openElsewhere.value ? lock : undefined;
  });
  effect(() => {
    if (!vault.value) return;
    tell("open");
    return lockWhenLeftAlone();
  });
}
