// Fetching Python and our code. They come compressed, since many static hosts do not do that.

import { HOME, NAME, SITE } from "./site.js";

const STALLED_MS = 60_000;

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Record<string, ArrayBuffer>>}
 */
export async function downloadParts(onProgress) {
  const parts = Object.entries(SITE.parts);
  const total = parts.reduce((sum, [, { size }]) => sum + size, 0);
  const stalled = new AbortController();
  let arrived = 0;
  let timer = 0;

  /** @param {number} bytes */
  function count(bytes) {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_MS);
    onProgress((arrived += bytes) / total);
  }

  count(0);
  // Plain http has no caches, and a full device may refuse them. The game works without.
  const cache = await self.caches?.open(NAME).catch(() => undefined);
  /** @type {Promise<unknown>} */
  let line = Promise.resolve();
  const unpacking = parts.map(async ([name, { file }]) => {
    const url = new URL(file, HOME);
    // One at a time, so that the screens that are opened meanwhile get a share of the line.
    const arriving = line.then(() => download(url, cache, count, stalled.signal));
    line = arriving;
    const { packed, isKept } = await arriving;
    try {
      // The checksum of gzip catches whatever is cut short, altered, or an error page.
      const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
      const content = await new Response(stream).arrayBuffer();
      if (!isKept) cache?.put(url, new Response(packed)).catch(() => {});
      return [name, content];
    } catch (error) {
      await cache?.delete(url);
      throw error;
    }
  });
  return Object.fromEntries(await Promise.all(unpacking).finally(() => clearTimeout(timer)));
}

/**
 * @param {URL} url
 * @param {Cache | undefined} cache
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function download(url, cache, count, signal) {
  const kept = await cache?.match(url);
  const response = kept ?? (await fetch(url, { signal, cache: "no-store" }));
  const chunks = [];
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  return { packed: new Blob(chunks), isKept: Boolean(kept) };
}
