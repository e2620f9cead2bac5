// Requests to the host. docs/protocol.md describes the routes.

import { language, t } from "./i18n.js";
import { recall, remember } from "./storage.js";
import { fixedToken, send } from "./transport.js";
import { askToOpen } from "./unlock.js";

/** The secret that this browser's seats, games and classes belong to. */
export function token() {
  let secret = fixedToken() ?? recall("token", "");
  if (!secret) {
    // randomUUID does not exist on plain http, which is how a home network serves the app.
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    secret = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    remember("token", secret);
  }
  return secret;
}

const LOCKED = 423;

export class Refusal extends Error {
  /**
   * @param {string} message fit to show
   * @param {number} [status]
   * @param {string[]} [fields] the options at fault
   */
  constructor(message, status, fields = []) {
    super(message);
    this.status = status;
    this.fields = fields;
  }
}

/**
 * Fails with a `Refusal`. On a locked device it asks for the PIN, and then tries again.
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path after "api/"
 * @param {unknown} [body] a Blob is sent as it is, and anything else as JSON
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export async function request(method, path, body, signal) {
  const [route, asked] = path.split("?");
  const query = new URLSearchParams(asked);
  if (!query.has("lang")) query.set("lang", language().code);
  const headers = new Headers({ Authorization: `Bearer ${token()}` });
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const asking = { method, headers, body: sent, signal };
  const response = await send(`${route}?${query}`, asking).catch(() => null);
  if (response?.ok) return response;
  if (response?.status === LOCKED && (await unlocked())) return request(method, path, body, signal);
  const refusal = await response?.json().catch(() => null);
  const silent = t("The server does not answer. Check that it is running, and try again.");
  throw new Refusal(refusal?.error ?? silent, response?.status, refusal?.fields);
}

/** @type {Promise<boolean> | null} */
let unlocking = null;

/** Whether the device is unlocked, after one dialog for all the requests that wait for that. */
export function unlocked() {
  unlocking ??= get("lock")
    .then((lock) => !lock.locked || askToOpen(lock.has_pin, (secret) => post("lock/open", secret)))
    .finally(() => (unlocking = null));
  return unlocking;
}

/**
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function get(path) {
  return (await request("GET", path)).json();
}

/**
 * @param {string} path
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function post(path, body, signal) {
  return (await request("POST", path, body, signal)).json();
}

/**
 * @typedef {object} App
 * @property {string} address
 * @property {boolean} reachable
 * @property {("devices" | "classes" | "odds")[]} can what this host can do
 * @property {{code: string, name: string, tag: string}[]} languages
 * @property {{id: string, name: string, help: string}[]} bots
 * @property {number} max_name
 * @property {number} keep_days
 */

/** @type {Map<string, any>} */
const known = new Map();

/**
 * For answers that change only with the language.
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function getOnce(path) {
  const key = `${language().code} ${path}`;
  if (!known.has(key)) known.set(key, await get(path));
  return known.get(key);
}

/** @returns {Promise<App>} */
export function app() {
  return getOnce("app");
}
