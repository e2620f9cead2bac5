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
  /** @type {Record<string, ArrayBuffer>} */
  const unpacked = {};
  // One at a time, so that the screens that are opened meanwhile get a share of the line.
  for (const [name, { file }] of parts) {
    unpacked[name] = await download(new URL(file, HOME), count, stalled.signal);
  }
  clearTimeout(timer);
  return unpacked;
}

/** @param {URL} url @param {(bytes: number) => void} count @param {AbortSignal} signal */
async function download(url, count, signal) {
  // Plain http has no caches, and a full device may refuse them. The game works without.
  const cache = await self.caches?.open(NAME).catch(() => undefined);
  const kept = await cache?.match(url);
  const response = kept ?? (await fetch(url, { signal, cache: "no-store" }));
  const chunks = [];
  const reader = /** @type {ReadableStream} */ (response.body).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    count(read.value.length);
  }
  const packed = new Blob(chunks);
  try {
    // The checksum of gzip catches whatever is cut short, altered, or an error page.
    const unpacking = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    const content = await new Response(unpacking).arrayBuffer();
    if (!kept) await cache?.put(url, new Response(packed)).catch(() => {});
    return content;
  } catch (error) {
    await cache?.delete(url);
    throw error;
  }
}
