// The page's transport in the offline app: messages to the worker in place of the network.

import { builtAnswer } from "./answers.js";

/** @import { Asking, Socket, Transport } from "../../web/shell/transport.js" */

/**
 * Whatever is asked while Python starts waits for it.
 * @param {() => Promise<Worker>} start called once, when the host is first needed
 * @returns {Transport}
 */
export function workerTransport(start) {
  /** @type {Map<number, (message: any) => void>} */
  const listeners = new Map();
  /** @type {Promise<Worker> | undefined} */
  let started;
  let lastId = 0;

  async function connect() {
    const worker = await start();
    worker.addEventListener("message", ({ data }) => listeners.get(data.id)?.(data));
    return worker;
  }

  /** @param {object} message */
  async function post(message) {
    (await (started ??= connect())).postMessage(message);
  }

  /** @param {string} path @param {Asking} asking @returns {Promise<Response>} */
  async function ask(path, { method, headers, body, signal }) {
    const id = ++lastId;
    const token = headers.get("Authorization")?.split(" ").pop() ?? "";
    const bytes = await new Response(body).arrayBuffer();
    signal?.throwIfAborted();
    post({ type: "request", id, method, url: `/${path}`, token, body: bytes });
    return new Promise((resolve, reject) => {
      /** @type {ReadableStreamDefaultController} */
      let parts;
      /** @param {unknown} [reason] */
      function abort(reason) {
        if (!listeners.delete(id)) return;
        post({ type: "abort", id });
        parts.error(reason);
        reject(reason);
      }
      const content = new ReadableStream({ start: (made) => void (parts = made), cancel: abort });
      listeners.set(id, ({ type, status, headers, part, isWhole }) => {
        if (type === "reply") resolve(new Response(content, { status, headers }));
        else if (type === "part") parts.enqueue(part);
        else if (!isWhole) abort(new Error("The reply was cut short."));
        else if (listeners.delete(id)) parts.close();
      });
      signal?.addEventListener("abort", () => abort(signal.reason));
    });
  }

  /** @param {string} path */
  function openSocket(path) {
    const id = ++lastId;
    /** @type {Socket & {readyState: number}} */
    const socket = {
      readyState: WebSocket.CONNECTING,
      onopen: null,
      onmessage: null,
      onclose: null,
      send: (text) => void post({ type: "message", id, text }),
      close() {
        socket.readyState = WebSocket.CLOSED;
        if (listeners.delete(id)) post({ type: "close", id });
      },
    };
    listeners.set(id, ({ type, text, code }) => {
      if (type === "message") return socket.onmessage?.({ data: text });
      socket.close();
      socket.onclose?.({ code });
    });
    post({ type: "open", id, url: `/${path}` }).then(() => {
      if (!listeners.has(id)) return;
      socket.readyState = WebSocket.OPEN;
      socket.onopen?.({});
    });
    return socket;
  }

  return {
    // All that is stored here is this browser's, whatever becomes of its other storage.
    token: "the-one-owner-of-this-offline-app",
    send: (path, asking) => builtAnswer(asking.method, path) ?? ask(path, asking),
    openSocket,
  };
}
