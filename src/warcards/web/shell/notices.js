// Passing messages: on the screen, and for screen readers.

import { h } from "./dom.js";

/** @param {string} text */
export function toast(text) {
  // A modal dialog covers and silences all that is outside it.
  const dialog = document.querySelector("dialog[open]");
  const note = h("p", { class: "toast", role: dialog && "alert" }, text);
  document.querySelector(".toast")?.remove();
  (dialog ?? document.getElementById("toasts"))?.append(note);
  setTimeout(() => note.remove(), 2500 + 50 * text.length);
  return note;
}

/** Returns the line, which can be removed again. @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  const line = h("p", {}, text);
  log?.append(line);
  if (log && log.childElementCount > 20) log.firstElementChild?.remove();
  return line;
}

/** What one screen said is not for whoever holds the device next. */
export function clearAnnouncements() {
  document.getElementById("announcer")?.replaceChildren();
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}
