import { signal } from "@preact/signals";
import { whenIdle } from "../../ui/timing";

export const offlineState = signal<"preparing" | "ready" | "unavailable">("preparing");

/** "waiting": a new version is stored. "active": another tab has switched to it, and this one is behind. */
export const update = signal<"waiting" | "active" | undefined>(undefined);

const HOUR = 3_600_000;

let registration: ServiceWorkerRegistration | undefined;

/** Registers the service worker that stores the app, and watches for new versions. */
export function startOffline() {
  // Plain HTTP has no service workers, and the dev server builds none.
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) {
    offlineState.value = "unavailable";
    return;
  }
  register().catch(() => {
    if (offlineState.value !== "ready") offlineState.value = "unavailable";
  });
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
  // No screen waits for Workbox. Its main file is compiled for old browsers, and is larger than this one.
  const { Workbox } = await import("workbox-window/Workbox.js");
  const workbox = new Workbox(script);
  workbox.addEventListener("waiting", () => {
    update.value = "waiting";
  });
  workbox.addEventListener("redundant", () => {
    if (offlineState.value === "preparing") offlineState.value = "unavailable";
  });
  registration = await workbox.register();
  // A forced reload bypasses the worker, but the app is stored all the same.
  if (registration?.active?.state === "activated") offlineState.value = "ready";

  // An installed app can stay open for weeks without the page load that would look for an update.
  const check = () => document.hidden || registration?.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  setInterval(check, HOUR);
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
