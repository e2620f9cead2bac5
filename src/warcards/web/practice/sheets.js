// Results on paper and in spreadsheets.

import { request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { language, shortDate, t } from "../shell/i18n.js";

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

export function printButton(label = t("Print")) {
  return button(label, () => print(), { icon: "print" });
}

/**
 * A button for each kind of spreadsheet.
 * @param {(kind: string) => string} route of the file, for "xlsx" or "csv"
 * @param {string} name to save it under, with today's date
 * @param {string} [label] where there are several sheets
 */
export function sheetButtons(route, name, label) {
  const kinds = [
    ["xlsx", label ? `${label} (Excel)` : t("Save for Excel")],
    ["csv", label ? `${label} (CSV)` : t("Save as CSV")],
  ];
  return kinds.map(([kind, words]) => {
    const arrived = h("span", { hidden: true });
    async function save() {
      const file = await receive(await request("GET", route(kind)), arrived);
      download(`${name} ${isoDay(new Date())}.${kind}`, file);
    }
    const made = button(words, save, { icon: "download" });
    made.append(arrived);
    return made;
  });
}

/**
 * A class's year takes a while, so the counter shows how much has arrived.
 * @param {Response} response @param {HTMLElement} counter
 */
async function receive(response, counter) {
  let bytes = 0;
  const counting = new TransformStream({
    transform(part, onward) {
      bytes += part.length;
      counter.hidden = bytes < 100_000;
      counter.textContent = `${(bytes / 1e6).toLocaleString(language().tag, TENTHS)} MB`;
      onward.enqueue(part);
    },
  });
  try {
    return await new Response(response.body?.pipeThrough(counting), response).blob();
  } catch {
    throw new Error(t("The server does not answer. Check that it is running, and try again."));
  } finally {
    counter.hidden = true;
  }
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
