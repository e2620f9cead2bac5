// Keeps one whole version of the app, and serves it with no network.
// The build puts BUILD in front: the version's folder, its page and manifest, a notice, and each
// other file's checksum by its name. A file's name changes with its content, so the cache can hold
// an older version too, for as long as a page runs that.

const scope = /** @type {any} */ (self);
/** @type {Record<"app" | "page" | "manifest" | "notice", string> & {files: Record<string, string>}} */
const { app, page, manifest, notice, files } = scope.BUILD;
const home = new URL(scope.registration.scope);
const cacheName = `warcards ${home.pathname}`;
const checksums = new Map(Object.entries(files).map(([file, sum]) => [home.href + file, sum]));

/** @param {string} url */
function fetchChecked(url) {
  const integrity = checksums.get(url);
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

async function missingFiles() {
  const stored = await caches.open(cacheName).then((cache) => cache.keys());
  const urls = new Set(stored.map(({ url }) => url));
  return [...checksums.keys()].filter((url) => !urls.has(url));
}

/** It fails unless the version is then whole. The files that did arrive are kept. */
async function fillCache() {
  const cache = await caches.open(cacheName);
  const storing = (await missingFiles()).map(async (url) => cache.put(url, await fetchChecked(url)));
  await Promise.allSettled(storing);
  await Promise.all(storing);
}

async function dropOtherVersions() {
  const cache = await caches.open(cacheName);
  const unused = (await cache.keys()).filter(({ url }) => !checksums.has(url));
  if (scope.registration.installing || scope.registration.waiting) return; // they may be its files
  await Promise.all(unused.map((request) => cache.delete(request)));
}

/** A cache that is full or gone must not keep a file from the page. @param {string} url */
async function serveFile(url) {
  return (await caches.match(url, { cacheName }).catch(() => null)) ?? fetchChecked(url);
}

/** The host may no longer have the files that the cache has lost, but it has a whole version. */
async function servePage() {
  const missing = await missingFiles().catch(() => [...checksums.keys()]);
  const latest = missing.length && (await fetch(home, { cache: "no-cache" }).catch(() => null));
  const canStart = !missing.some((url) => url.endsWith("/can-start.js"));
  const text = latest && latest.ok ? await latest.text() : canStart ? page : notice;
  return new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {string} running the folder of the version that the one open page runs */
async function mend(running) {
  if (running === app) await dropOtherVersions();
  await fillCache();
}

// If one file fails, the version is not installed, and the one before stays.
scope.oninstall = (/** @type {any} */ event) => event.waitUntil(fillCache());

scope.onactivate = (/** @type {any} */ event) => event.waitUntil(scope.clients.claim());

scope.onmessage = (/** @type {any} */ event) => {
  if (event.data === "take over") return scope.skipWaiting();
  const answer = (/** @type {boolean} */ isWhole) => event.ports[0].postMessage({ app, isWhole });
  event.waitUntil(mend(event.data).then(() => answer(true), () => answer(false)));
};

scope.onfetch = (/** @type {any} */ event) => {
  const { url, mode } = event.request;
  const path = new URL(url).pathname.replace(/index\.html$/, "");
  if (mode === "navigate" && path === home.pathname) event.respondWith(servePage());
  else if (url === `${home}app.webmanifest`) event.respondWith(new Response(manifest));
  else if (url.startsWith(`${home}app-`) || url.startsWith(`${home}python/`)) {
    event.respondWith(serveFile(url));
  }
};
