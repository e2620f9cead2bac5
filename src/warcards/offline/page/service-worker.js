// Keeps one whole version of the app, and serves it with no network.
// The build puts BUILD in front: the page, its manifest, and each other file's checksum by its name.
// A file's name changes with its content, so one cache can hold two versions during an update.

const scope = /** @type {any} */ (self);
/** @type {{page: string, manifest: string, files: Record<string, string>}} */
const { page, manifest, files } = scope.BUILD;
const home = new URL(scope.registration.scope);
const cacheName = `warcards ${home.pathname}`;
const checksums = new Map(Object.entries(files).map(([file, sum]) => [home.href + file, sum]));

/** From the cache, or else fetched, checked and put there. @param {string} url */
async function kept(url) {
  const cache = await caches.open(cacheName);
  const found = await cache.match(url);
  if (found) return found;
  const integrity = checksums.get(url);
  const response = await fetch(url, { integrity }).catch(() =>
    fetch(url, { integrity, cache: "reload" }),
  );
  await cache.put(url, response.clone());
  return response;
}

async function dropOtherVersions() {
  if (scope.registration.installing) return; // a newer one is filling the cache
  const cache = await caches.open(cacheName);
  const unused = (await cache.keys()).filter(({ url }) => !checksums.has(url));
  await Promise.all(unused.map((request) => cache.delete(request)));
}

// If one file fails, the version is not installed, and the one before stays.
scope.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(Promise.all([...checksums.keys()].map(kept)));

scope.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(Promise.all([dropOtherVersions(), scope.clients.claim()]));

scope.onmessage = () => scope.skipWaiting();

scope.onfetch = (/** @type {any} */ event) => {
  const { url, mode } = event.request;
  const path = new URL(url).pathname.replace(/index\.html$/, "");
  if (mode === "navigate" && path === home.pathname) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(page, { headers }));
  } else if (url === `${home}app.webmanifest`) event.respondWith(new Response(manifest));
  else if (checksums.has(url)) event.respondWith(kept(url));
};
