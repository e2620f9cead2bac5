// Passing messages: on the screen, and for screen readers.

import { h } from "./dom.js";

/** @param {string} text */
export function toast(text) {
  const note = h("p", {}, text);
  document.getElementById("toasts")?.replaceChildren(note);
  setTimeout(() => note.remove(), 2500 + 50 * text.length);
}

/** @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  log?.append(h("p", {}, text));
  if (log && log.childElementCount > 20) log.firstElementChild?.remove();
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}
