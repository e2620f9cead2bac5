// The end of a practice: the facts practised and missed, fit to print.

import { post, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { describe } from "./lesson.js";

useStyles("lessons.css", import.meta.url);

/** @import { Fact, Practice } from "./lesson.js" */

/** @param {HTMLElement} root @param {Practice} practice */
export function showSummary(root, practice) {
  const { name, title, lesson, done, first_try, facts } = practice;
  const score = t("Right the first time: {right} of {total}", { right: first_try, total: done });
  const earned = Math.max(1, Math.round((3 * first_try) / done));
  const stars = [1, 2, 3].map((n) => h("span", { class: n <= earned && "earned" }, icon("star")));
  const again = async () => go(`/practice/${(await post("practice", lesson)).id}`);
  const praise = h(
    "section",
    { class: "panel stack summary-head" },
    h("div", { class: "stars no-print" }, stars),
    h("h2", {}, t("Well done!")),
    h("p", { class: "score" }, score),
    h("p", { class: "soft" }, [name, describe(lesson)].filter(Boolean).join(" · ")),
    button(t("Practise again"), again, { icon: "replay", kind: "primary big" }),
    practice.class &&
      button(t("Next child"), () => go(`/lesson/${practice.class}`), { icon: "person" }),
  );
  const list = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("Facts practised")),
    factTable(facts),
    h("div", { class: "cluster" }, keepButtons(`practice/${practice.id}/csv`, name || lesson.game)),
  );
  fill(frame(root, title, "narrow stack"), praise, list);
  announce(score);
  root.focus();
}

/** @param {string} route of the CSV file @param {string} name to save it under */
export function keepButtons(route, name) {
  const save = async () => download(`${name}.csv`, await (await request("GET", route)).blob());
  return [
    button(t("Print"), () => print(), { icon: "print" }),
    button(t("Save as CSV"), save, { icon: "download" }),
  ];
}

/** @param {Fact} fact */
export function equation(fact) {
  return `${fact.text} = ${fact.result}`;
}

/** @param {Fact} fact */
export function mistakes({ wrong, wrong_winner }) {
  const answers =
    wrong.length > 0 && t("Answered: {answers}", { answers: [...new Set(wrong)].join(", ") });
  return [answers, wrong_winner > 0 && t("Chose the wrong winner")].filter(Boolean).join("\n");
}

/** @param {Fact[]} facts */
function factTable(facts) {
  const headings = [t("Fact"), t("Times asked"), t("Mistakes")];
  const missedFirst = [...facts].sort(
    (a, b) => b.missed - a.missed || b.wrong_winner - a.wrong_winner,
  );
  const rows = missedFirst.map((fact) =>
    h(
      "tr",
      { class: mistakes(fact) ? "missed" : "known" },
      h("th", { scope: "row" }, equation(fact)),
      h("td", {}, fact.asked),
      h("td", {}, mistakes(fact) || [icon("check"), h("span", { class: "sr-only" }, "0")]),
    ),
  );
  return h(
    "table",
    { class: "data-table facts" },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", {}, rows),
  );
}
