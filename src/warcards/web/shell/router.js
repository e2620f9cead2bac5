// Shows one screen at a time. Addresses are after the "#", so the app works under any path.

import { app, get, unlocked } from "./api.js";
import { button } from "./controls.js";
import { h, withStyles } from "./dom.js";
import { t } from "./i18n.js";
import { clearAnnouncements, messageOf } from "./notices.js";

/**
 * @typedef {object} Visit
 * @property {string} id what follows the screen's name: the CODE of `#/room/CODE`
 * @property {URLSearchParams} query
 * @property {string} from the name of the screen before this one
 * @property {AbortSignal} signal aborted when the screen is left
 * @property {(path: string, state?: unknown) => void} keepInAddress changes the address but not
 *   the screen, so that a reload comes back to it as it is. `state` comes back as `history.state`
 */
/** @typedef {{mount: (root: HTMLElement, visit: Visit) => unknown}} Screen */
/** @typedef {Record<string, () => Promise<Screen>>} Screens */

/** @type {Screens} */
let screens = {};
let current = "";
let leaving = new AbortController();
const otherTabs = new BroadcastChannel("war.handed-on");

/** Why a screen's signal was aborted, if somebody else has taken the device in another tab. */
export const COVERED = "covered";

/** @param {Screens} all by the first part of their address */
export function startRouter(all) {
  screens = all;
  history.scrollRestoration = "manual";
  addEventListener("hashchange", remount);
  otherTabs.onmessage = cover;
  return remount();
}

/** The device is handed on, so no other tab may go on showing the last person's things. */
export function coverOtherTabs() {
  otherTabs.postMessage(null);
}

function cover() {
  leave(COVERED);
  setTitle(t("War"));
  showPanel(
    h("h1", {}, t("This device is in use in another tab")),
    h("div", { class: "cluster" }, button(t("Continue here"), remount, { kind: "accent" })),
  );
}

/** @param {string} [reason] */
function leave(reason) {
  leaving.abort(reason);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  clearAnnouncements();
}

/**
 * @param {string} path such as "/room/ABCDE"
 * @param {{replace?: boolean}} [how]
 */
export function go(path, { replace = false } = {}) {
  if (location.hash === `#${path}`) remount();
  else if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/** Leave the screen, and mount the one that the address names. */
export async function remount() {
  leave();
  leaving = new AbortController();
  const { signal } = leaving;

  const [path, query] = location.hash.slice(1).split("?");
  const [, name = "", id = ""] = path.split("/");
  const from = current;
  current = name;
  let address = location.hash;
  /** @type {Visit["keepInAddress"]} */
  function keepInAddress(kept, state = null) {
    // A late answer must not undo a move to another screen, even one not yet announced.
    if (signal.aborted || location.hash !== address) return;
    history.replaceState(state, "", `#${kept}`);
    address = location.hash;
  }
  const root = h("div", { id: "screen", tabindex: -1 });
  try {
    const screen = await withStyles(screens[Object.hasOwn(screens, name) ? name : ""]());
    if (signal.aborted) return;
    show(root);
    const visit = { id, query: new URLSearchParams(query), from, signal, keepInAddress };
    await screen.mount(root, visit);
  } catch (error) {
    if (!signal.aborted) showFailure(error);
  }
}

/** @param {HTMLElement} root */
function show(root) {
  document.getElementById("screen")?.replaceWith(root);
  scrollTo(0, 0);
  root.focus({ preventScroll: true });
}

/**
 * A browser never asks twice for a module that failed, so trying again takes a reload. Without the
 * server, that would leave only the browser's own error page.
 */
async function reload() {
  await get("app");
  location.reload();
}

/** @param {unknown} error */
export function showFailure(error) {
  const actions = h(
    "div",
    { class: "cluster" },
    button(t("Home"), () => go("/"), { icon: "home", kind: "accent" }),
    button(t("Try again"), reload, { icon: "replay" }),
  );
  const problem = h("p", { class: "problem", role: "alert" }, messageOf(error));
  showPanel(h("h1", {}, t("That did not work")), problem, actions);
  // What was not found may be the teacher's, and hidden by her lock.
  if (["room", "history"].includes(current)) {
    lockedNote()
      .then((note) => note && actions.before(note))
      .catch(() => {});
  }
}

/** On a locked device, why the teacher's games are not there. Otherwise null. */
export async function lockedNote() {
  if (!(await app()).can.includes("classes") || !(await get("lock")).locked) return null;
  const text = t(
    "This device is locked. The teacher's games are kept apart from those played now.",
  );
  const unlock = async () => (await unlocked()) && remount();
  const key = button(t("Unlock"), unlock, { kind: "accent" });
  return h("div", { class: "note cluster" }, h("p", {}, text), key);
}

/** @param {Node[]} parts */
function showPanel(...parts) {
  const main = h("main", { class: "page narrow" }, h("div", { class: "panel stack" }, parts));
  show(h("div", { id: "screen", tabindex: -1 }, main));
}
