import { effect, signal } from "@preact/signals";
import { route } from "../../ui/navigation";
import { preference } from "../../ui/preference";
import { store } from "../storage";

export const keepAwake = preference("keepAwake", false);
export const lastBackup = preference("lastBackup", 0);
export const installOffer = signal<(Event & { prompt?: () => Promise<unknown> }) | undefined>(undefined);

let asked: Promise<boolean> | undefined;

/** Whether the browser has promised not to clear the records. Firefox puts the question to the user, so once a visit. */
export function askToPersist() {
  asked ??= navigator.storage?.persist?.().catch(() => false);
  return asked;
}

export const isPersistent = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));

export function watchDevice() {
  const inView = signal(!document.hidden);
  document.addEventListener("visibilitychange", () => {
    inView.value = !document.hidden;
  });
  // The browser lets go of the lock whenever the page is out of view.
  effect(() => {
    if (!keepAwake.value || !inView.value || !route.value.path[0]) return;
    const lock = navigator.wakeLock?.request("screen").catch(() => {});
    return () => void lock?.then((held) => held?.release());
  });
  store.subscribe((event) => event.type === "written" && event.ids.length > 0 && askToPersist());
  addEventListener("beforeinstallprompt", (event) => {
    installOffer.value = event;
  });
}
