// The service worker of a hosted page: it keeps a copy, so that the games open with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of Quarters may share the host.
const ours = `quarters ${worker.registration.scope} `;
const cacheName = `${ours}@build@`;
const files = ["./", "index.html", "manifest.json", "quarters.svg"];

async function keepCopy() {
  const cache = await caches.open(cacheName);
  const fresh = (/** @type {string} */ file) => new Request(file, { cache: "reload" });
  await cache.addAll(files.slice(1).map(fresh));
  // Not every host answers for the folder.
  await cache.put(files[0], /** @type {Response} */ (await cache.match(files[1])));
  await worker.skipWaiting();
}

async function dropOldCopies() {
  for (const name of await caches.keys()) if (name.startsWith(ours) && name !== cacheName) await caches.delete(name);
}

worker.addEventListener("install", (event) => event.waitUntil(keepCopy()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldCopies()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(caches.match(event.request, { cacheName, ignoreSearch: true }).then((kept) => kept ?? fetch(event.request)));
});
