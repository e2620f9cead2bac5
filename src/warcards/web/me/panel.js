// What the parts of “Devices and backup” share.

import { h } from "../shell/dom.js";
import { language } from "../shell/i18n.js";

/** @import { Child } from "../shell/dom.js" */

/** @param {string} heading @param {string} text @param {Child} body @param {Child[]} actions */
export function panel(heading, text, body, ...actions) {
  const buttons = h("div", { class: "cluster" }, ...actions);
  const words = [h("h2", {}, heading), h("p", {}, text)];
  return h("section", { class: "panel stack" }, words, body, buttons);
}

/** @param {string} name @param {(string | false)[]} notes @param {Child[]} actions */
export function row(name, notes, ...actions) {
  const note = h("p", { class: "soft" }, notes.filter(Boolean).join(" · "));
  return h("li", {}, h("div", {}, h("b", {}, name), note), ...actions);
}

/** @param {number} seconds since 1970 */
export function when(seconds) {
  const date = new Date(seconds * 1000);
  return date.toLocaleString(language().tag, { dateStyle: "medium", timeStyle: "short" });
}
