import { whenIdle } from "../../ui/timing";

const HOUR = 3_600_000;

/** Registers the service worker, and tells of each download that fails and each version that waits. */
export async function registerWorker(script: string, onFailed: () => void, onWaiting: () => void) {
  // The worker's downloads must not compete with the page's own.
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  const registration = await navigator.serviceWorker.register(script);
  if (registration.waiting?.scriptURL === script) onWaiting();

  const follow = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", async () => {
      if (worker.state === "redundant") onFailed();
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
