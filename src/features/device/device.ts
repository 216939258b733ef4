import { effect, signal } from "@preact/signals";
import { live } from "../../ui/live";
import { route } from "../../ui/navigation";
import { preference } from "../../ui/preference";
import { store } from "../storage";

export const keepAwake = preference("keepAwake", false);
export const lastBackup = preference("lastBackup", 0);
export const installOffer = signal<(Event & { prompt?: () => Promise<unknown> }) | undefined>(undefined);

/** Rises when the app has been installed, and the browser has answered again about keeping the records. */
export const installs = signal(0);

let asked: Promise<boolean> | undefined;

/** Whether the browser has promised not to clear the records. Firefox puts the question to the user, so once a visit. */
export function askToPersist() {
  asked ??= navigator.storage?.persist?.().catch(() => false);
  return asked;
}

export const isPersistent = async () => Boolean(await navigator.storage?.persisted?.().catch(() => false));

/** Keeps the screen awake until the returned function is called. */
function holdScreen() {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let refused = true;
  function ask() {
    if (!refused) return;
    refused = false;
    lock = navigator.wakeLock?.request("screen").catch(() => {
      refused = true;
      return undefined;
    });
  }
  ask();
  // WebKit refuses until a request follows a tap.
  addEventListener("click", ask);
  return () => {
    removeEventListener("click", ask);
    lock?.then((held) => held?.release());
  };
}

export function watchDevice() {
  const inView = signal(!document.hidden);
  document.addEventListener("visibilitychange", () => {
    inView.value = !document.hidden;
  });
  // The browser lets go of the lock whenever the page is out of view.
  effect(() => {
    const wanted = live.value?.seated.value || (keepAwake.value && route.value.path[0]);
    if (!wanted || !inView.value) return;
    return holdScreen();
  });
  store.subscribe((event) => event.type === "written" && event.ids.length > 0 && askToPersist());
  // A browser that refused a site may agree for an installed app.
  addEventListener("appinstalled", async () => {
    asked = undefined;
    await askToPersist();
    installs.value++;
  });
  addEventListener("beforeinstallprompt", (event) => {
    installOffer.value = event;
  });
}
