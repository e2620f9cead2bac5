// Results on paper and in spreadsheets.

import { request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { language, shortDate, t } from "../shell/i18n.js";

export function printButton(label = t("Print")) {
  return button(label, () => print(), { icon: "print" });
}

/** @param {string} route of the CSV file @param {string} name to save it under, with today's date */
export function csvButton(route, name, label = t("Save as CSV")) {
  async function save() {
    download(`${name} ${isoDay(new Date())}.csv`, await (await request("GET", route)).blob());
  }
  return button(label, save, { icon: "download" });
}

/** The date, which shows only on paper. */
export function printedOn() {
  const today = new Date().toLocaleDateString(language().tag, { dateStyle: "long" });
  return h("p", { class: "printed-on" }, today);
}

/** As in "2026-09-01", by this device's calendar. @param {Date} date */
export function isoDay(date) {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} day as in "2026-09-01" */
export function shortDay(day) {
  return shortDate(new Date(`${day}T12:00`).getTime() / 1000);
}

/** @param {string} kind @param {string[]} headings @param {HTMLElement[]} rows */
export function table(kind, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table",
    { class: `data-table ${kind}` },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, rows),
  );
}
