// The one way to the host: over the network, unless the offline app has put its own in place.

/**
 * @typedef {Pick<WebSocket, "readyState" | "close"> & {
 *   send: (text: string) => void,
 *   onopen: ((event: any) => void) | null,
 *   onmessage: ((event: any) => void) | null,
 *   onclose: ((event: any) => void) | null,
 * }} Socket
 * @typedef {{method: string, headers: Headers, body?: Blob | string, signal?: AbortSignal}} Asking
 * @typedef {{send: typeof send, openSocket: typeof openSocket, token?: string}} Transport
 */

/** @type {Transport} */
let transport = {
  send: (path, asking) => fetch(addressOf(path), asking),
  openSocket: (path) => new WebSocket(addressOf(path).replace("http", "ws")),
};

/** @param {Transport} other */
export function useTransport(other) {
  transport = other;
}

/** The token that this transport goes by, if it needs no secret one. */
export function fixedToken() {
  return transport.token;
}

/**
 * @param {string} path after "api/"
 * @param {Asking} asking
 * @returns {Promise<Response>}
 */
export function send(path, asking) {
  return transport.send(path, asking);
}

/**
 * @param {string} path after "api/"
 * @returns {Socket}
 */
export function openSocket(path) {
  return transport.openSocket(path);
}

/** Beside the page, so that the app works under any path. @param {string} path */
function addressOf(path) {
  return new URL(`api/${path}`, document.baseURI).href;
}
