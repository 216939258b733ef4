// Workbox's main file is compiled for old browsers, and is larger than this one.
import { Workbox } from "workbox-window/Workbox.js";
import { whenIdle } from "../../ui/timing";

const HOUR = 3_600_000;

/** Registers the service worker, and tells of each download that fails and each version that waits. */
export async function registerWorker(script: string, onFailed: () => void, onWaiting: () => void) {
  const workbox = new Workbox(script);
  workbox.addEventListener("waiting", onWaiting);
  workbox.addEventListener("redundant", onFailed);
  const registration = await workbox.register();
  if (!registration) return undefined;

  // Workbox stops listening after the first update that it takes for another tab's, even if that download fails.
  const follow = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", async () => {
      // A worker that replaces none is "waiting" only for a moment.
      await whenIdle();
      if (registration.waiting === worker && registration.active) onWaiting();
    });
  };
  follow();
  registration.addEventListener("updatefound", follow);

  // An installed app can stay open for weeks without the page load that would look for an update.
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  setInterval(check, HOUR);
  return registration;
}
