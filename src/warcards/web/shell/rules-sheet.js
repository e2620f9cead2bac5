import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, useStyles } from "./dom.js";
import { t } from "./i18n.js";

useStyles("../setup/rules-card.css", import.meta.url);

const LETTERS_IN_LARGE_PRINT = 3500; // that fit on one page

/** @typedef {{heading: string, style: "paragraphs" | "steps" | "points", lines: string[]}} Section */
/** @typedef {{title: string, summary: string, sections: Section[]}} RulesPage */

/** @param {RulesPage} page */
export function showRules(page) {
  const sections = page.sections.map((section) => [h("h3", {}, section.heading), lines(section)]);
  const lead = h("p", { class: "lead" }, page.summary);
  const sheet = h("div", { class: "rules-sheet stack" }, lead, sections);
  const dialog = openDialog(page.title, sheet, [button(t("Print"), () => print(), { icon: "print" })]);
  dialog.classList.add("rules-card");
  dialog.classList.toggle("long", `${sheet.textContent}`.length > LETTERS_IN_LARGE_PRINT);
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
