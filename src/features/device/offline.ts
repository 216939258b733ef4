import { signal } from "@preact/signals";
import { loadFailure } from "../../ui/lazy";
import { whenIdle } from "../../ui/timing";

export const offlineState = signal<"preparing" | "ready" | "unavailable">("preparing");

/** "waiting": a new version is stored. "active": another tab has switched to it, and this one is behind. */
export const update = signal<"waiting" | "active" | undefined>(undefined);

let registration: ServiceWorkerRegistration | undefined;

/** Registers the service worker that stores the app, and watches for new versions. */
export function startOffline() {
  // Vite hands over the error of any `import()` before throwing it, so whoever shows it shows these words.
  addEventListener("vite:preloadError", ({ payload }) => {
    const cause =
      update.peek() === "active" ? "was updated in another tab" : "could not fetch part of itself";
    payload.message = `Muster ${cause}. Reload to go on. Your records are unharmed.`;
    loadFailure.value = payload;
  });
  // Plain HTTP has no service workers, and the dev server builds none.
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) offlineState.value = "unavailable";
  else register().catch(giveUp);
}

function giveUp() {
  if (offlineState.value !== "ready") offlineState.value = "unavailable";
}

async function register() {
  const workers = navigator.serviceWorker;
  const script = new URL("sw.js", location.href).href;
  // Another site's worker, with a wider scope on the same host, may control a first visit.
  const controlled = () => workers.controller?.scriptURL === script;
  if (controlled()) offlineState.value = "ready";
  workers.addEventListener("controllerchange", () => {
    if (!controlled()) return;
    if (offlineState.value === "ready") update.value = "active";
    offlineState.value = "ready";
  });

  // A stored app looks for updates only once its first screen is up.
  if (controlled()) await whenIdle();
  const { registerWorker } = await import("./worker");
  registration = await registerWorker(script, giveUp, () => {
    update.value = "waiting";
  });
  // A forced reload bypasses the worker, but the app is stored all the same.
  if (registration?.active?.state === "activated") offlineState.value = "ready";
}

/** Puts the waiting version in charge. No tab reloads because of this. */
export async function activateUpdate() {
  const worker = registration?.waiting;
  if (!worker) return;
  await new Promise<void>((resolve) => {
    worker.addEventListener("statechange", () => worker.state === "activating" || resolve());
    worker.postMessage({ type: "SKIP_WAITING" });
  });
}
