// A room's socket. It reconnects, resumes from the last event, and resends until acknowledged.

import { language } from "../shell/i18n.js";
import { openSocket } from "../shell/transport.js";

/** @import { Message, Refusal, Room, Update } from "./protocol.js" */
/** @typedef {{text: string, resolve: () => void, reject: (error: Error) => void}} Pending */

const CLOSED_FOR_GOOD = [4404, 4429];
const [FIRST_RETRY_MS, LAST_RETRY_MS] = [250, 4000];
const SLOW_DOWN_MS = 500;
// A phone that has slept can hold a dead socket for minutes, so silence is tested with a ping.
const HEARTBEAT_MS = 8000;

export class Connection {
  /** @type {{room?: Room, update?: Update}} */
  latest = {};
  /** @type {Set<(message: Message) => void>} */
  #listeners = new Set();
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  /** @type {import("../shell/transport.js").Socket | null} */
  #socket = null;
  #closing = new AbortController();
  #token;
  #lastId = 0;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  #silentBeats = 0;
  #heartbeat = setInterval(() => this.#checkPulse(), HEARTBEAT_MS);

  /** @param {string} code @param {string} token */
  constructor(code, token) {
    this.code = code;
    this.#token = token;
    const { signal } = this.#closing;
    const wake = () => (this.#socket ? this.#checkPulse() : this.#open());
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
    this.#open();
  }

  /** Returns a function that stops listening. @param {(message: Message) => void} listener */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Resolves once the server has it, or says that its moment has passed.
   * @param {{type: string} & Record<string, unknown>} message
   * @returns {Promise<void>}
   */
  send(message) {
    const id = ++this.#lastId;
    const text = JSON.stringify({ ...message, id });
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { text, resolve, reject });
      this.#write(text);
    });
  }

  close() {
    this.#closing.abort();
    clearInterval(this.#heartbeat);
    clearTimeout(this.#retry);
    this.#hangUp();
  }

  #open() {
    clearTimeout(this.#retry);
    const socket = (this.#socket = openSocket(`rooms/${encodeURIComponent(this.code)}/socket`));
    this.#silentBeats = 0;
    socket.onopen = () => this.#greet();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => (CLOSED_FOR_GOOD.includes(code) ? this.close() : this.#lose());
  }

  #greet() {
    const { room, update } = this.latest;
    const hello = { type: "hello", token: this.#token, lang: language().code };
    const seat = room?.mine.includes(update?.view.seat ?? 0) ? update?.view.seat : undefined;
    this.#write(JSON.stringify({ ...hello, seat, deal: update?.deal, since: update?.count }));
    for (const { text } of this.#pending.values()) this.#write(text);
    this.#tell({ type: "connection", open: true });
  }

  /** @param {Message} message */
  #receive(message) {
    this.#silentBeats = 0;
    this.#retryMs = FIRST_RETRY_MS;
    if (message.type === "room") this.latest.room = message;
    if (message.type === "update") this.latest.update = message;
    this.#tell(message);
    if (message.type === "ack") this.#settle(message.id);
    if (message.type === "error" && message.id) this.#settle(message.id, message);
  }

  /** @param {number} id @param {Refusal} [refusal] */
  #settle(id, refusal) {
    const pending = this.#pending.get(id);
    if (!pending) return;
    if (refusal?.code === "too-fast") {
      setTimeout(() => this.#pending.has(id) && this.#write(pending.text), SLOW_DOWN_MS);
      return;
    }
    this.#pending.delete(id);
    if (refusal && refusal.code !== "stale") pending.reject(new Error(refusal.message));
    else pending.resolve();
  }

  #checkPulse() {
    if (!this.#socket) return;
    if (++this.#silentBeats > 2) this.#lose();
    else this.#write(JSON.stringify({ type: "ping", id: ++this.#lastId }));
  }

  #lose() {
    this.#hangUp();
    this.#tell({ type: "connection", open: false });
    this.#retry = setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random()));
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  #hangUp() {
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** @param {string} text */
  #write(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  /** @param {Message} message */
  #tell(message) {
    for (const listener of [...this.#listeners]) listener(message);
  }
}
