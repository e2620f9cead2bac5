import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, useStyles } from "./dom.js";
import { t } from "./i18n.js";

useStyles("../setup/rules-card.css", import.meta.url);

const LETTERS_IN_LARGE_PRINT = 1800; // that fit on one page; more are printed smaller

/** @typedef {{heading: string, style: "paragraphs" | "steps" | "points", lines: string[]}} Section */
/** @typedef {{title: string, summary: string, sections: Section[]}} RulesPage */

/** @param {RulesPage} page */
export function showRules(page) {
  const sections = page.sections.map((section) => [h("h3", {}, section.heading), lines(section)]);
  const lead = h("p", { class: "lead" }, page.summary);
  const sheet = h("div", { class: "rules-sheet stack" }, lead, sections);
  const dialog = openDialog(page.title, sheet, [button(t("Print"), () => print(), { icon: "print" })]);
  dialog.classList.add("rules-card");
  const fits = Math.min(1, LETTERS_IN_LARGE_PRINT / `${sheet.textContent}`.length);
  dialog.style.setProperty("--print-scale", `${Math.sqrt(fits)}`);
  return dialog;
}

/** @param {Section} section */
function lines({ style, lines }) {
  if (style === "paragraphs") {
    return h(
      "div",
      { class: "stack" },
      lines.map((line) => h("p", {}, line)),
    );
  }
  return h(
    style === "steps" ? "ol" : "ul",
    {},
    lines.map((line) => h("li", {}, line)),
  );
}
