// Results on paper and in spreadsheets.

import { app, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { language, shortDate, t } from "../shell/i18n.js";

export function printButton(label = t("Print")) {
  return button(label, () => print(), { icon: "print" });
}

/**
 * A key for each kind of spreadsheet that this host can write.
 * @param {(kind: string) => string} route of the file, for "xlsx" or "csv"
 * @param {string} name to save it under, with today's date
 * @param {string} [label] where there are several sheets
 */
export async function sheetButtons(route, name, label) {
  const kinds = [
    ["xlsx", label ? `${label} (Excel)` : t("Save for Excel")],
    ["csv", label ? `${label} (CSV)` : t("Save as CSV")],
  ];
  /** @param {string} kind */
  async function save(kind) {
    const file = await (await request("GET", route(kind))).blob();
    download(`${name} ${isoDay(new Date())}.${kind}`, file);
  }
  const offered = (await app()).can.includes("classes") ? kinds : kinds.slice(1);
  return offered.map(([kind, words]) => button(words, () => save(kind), { icon: "download" }));
}

/** A date that shows only on paper. */
export function printedOn(date = new Date()) {
  const written = date.toLocaleDateString(language().tag, { dateStyle: "long" });
  return h("p", { class: "printed-on" }, written);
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
