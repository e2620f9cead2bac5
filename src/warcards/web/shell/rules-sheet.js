import { openDialog } from "./dialog.js";
import { h } from "./dom.js";

/** @typedef {{heading: string, style: "paragraphs" | "steps" | "points", lines: string[]}} Section */
/** @typedef {{title: string, summary: string, sections: Section[]}} RulesPage */

/** @param {RulesPage} page */
export function showRules(page) {
  const sections = page.sections.map((section) => [h("h3", {}, section.heading), lines(section)]);
  const lead = h("p", { class: "lead" }, page.summary);
  return openDialog(page.title, h("div", { class: "rules-sheet stack" }, lead, sections));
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
