// The service worker of a hosted page: it keeps a copy, so that the games open with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of Quarters may share the host.
const ours = `quarters ${worker.registration.scope} `;
const cacheName = `${ours}@build@`;
const files = ["index.html", "manifest.json", "quarters.svg"];

/** @param {string} file */
async function fetchFresh(file) {
  const response = await fetch(file, { cache: "reload" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect index.html to its folder, and a browser shows no page from a response that remembers a redirect.
  return new Response(response.body, response);
}

async function keepCopy() {
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(async (file) => cache.put(file, await fetchFresh(file))));
  // Not every host answers for the folder.
  await cache.put("./", /** @type {Response} */ (await cache.match("index.html")));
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
