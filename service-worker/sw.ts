import { download } from "./download";
import { PAGE, type Release } from "./release";

declare const self: ServiceWorkerGlobalScope;
/** The build defines this in the worker's first line. */
declare const RELEASE: Release;

// Caches belong to the whole origin, which may hold several copies of the app.
const { scope } = self.registration;
const cacheName = `muster-${RELEASE.version}-${scope}`;
const isThisCopys = (name: string) => /^(?:muster-\w+|workbox-precache-v2)-(.*)/.exec(name)?.[1] === scope;

const addressOf = (path: string) => new URL(path, location.href).href;
const paths = [...RELEASE.loose.map(({ path }) => path), ...RELEASE.packed.map(([path]) => path)];
const addresses = new Set(paths.map(addressOf));

/** Each version has its own cache, so an install that fails leaves the running version whole. */
async function install() {
  const files = await download(RELEASE);
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  if (!(await caches.has(cacheName))) throw new Error("Another version took over during the install.");
}

async function activate() {
  await self.clients.claim();
  for (const name of await caches.keys())
    if (name !== cacheName && isThisCopys(name)) await caches.delete(name);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("message", ({ data }) => {
  if (data?.type === "SKIP_WAITING") self.skipWaiting();
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, `/${PAGE}`);
  // Routes live in the hash, so other paths under the app's folder are not the app's to answer.
  if (request.method !== "GET" || !addresses.has(address)) return;
  event.respondWith(
    caches.match(address, { cacheName, ignoreVary: true }).then((kept) => kept ?? fetch(request)),
  );
});
