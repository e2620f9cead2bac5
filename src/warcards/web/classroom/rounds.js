// Each child's round of a lesson with set questions, and the facts that were missed most.

import { equation } from "../practice/lesson.js";
import { isoDay } from "../practice/sheets.js";
import { mistakes, scoreLines, together } from "../practice/summary.js";
import { fill, h } from "../shell/dom.js";
import { shortDate, t, tn } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { byName, factChip, factChips } from "./visit.js";

/** @import { Fact, Score } from "../practice/lesson.js" */
/**
 * @typedef {Score & {round: number, done: number, questions?: number, finished: boolean,
 *   updated: number, missed: Fact[]}} Round
 * @typedef {Round & {id: string, name: string, surname: string, again: Round | null}} Pupil
 */

const HARDEST = 8;

/** The list, and how to draw it for these children. @param {number} questions of the lesson */
export function roundList(questions) {
  const element = h("div", { class: "stack" });
  /** @param {Pupil[]} children */
  function draw(children) {
    const rows = byName(children).map((child) => pupilRow(child, questions));
    const hardest = hardestFacts(children);
    fill(
      element,
      h("ul", { class: "plain-list pupils" }, rows),
      hardest && [h("h3", {}, t("Missed most often")), hardest],
    );
  }
  return { element, draw };
}

/** Its latest round, and the score of its first. @param {Pupil} child @param {number} usual */
function pupilRow(child, usual) {
  const latest = child.again ?? child;
  const { done, questions: total = usual, finished, round, updated } = latest;
  const notes = [
    round > 1 && t("Round {n}", { n: round }),
    round > 0 && !isToday(latest) && shortDate(updated),
    ...(done > 0 ? scoreLines(latest) : []),
    child.again &&
      t("First round: {right} of {total}", { right: child.first_try, total: child.answered }),
  ].filter(Boolean);
  const facts = missedBy(child).map((fact) => factChip(equation(fact), mistakes(fact)));
  return h(
    "li",
    {},
    h("h3", {}, h("a", { href: `#/child/${child.id}` }, child.name)),
    h("progress", { max: total, value: done, "aria-label": child.name }),
    h("p", { class: "pupil-count" }, finished && icon("check"), `${done}/${total}`),
    notes.length > 0 && h("p", { class: "soft" }, notes.join(" · ")),
    factChips(facts),
  );
}

/** Whether the child has answered in it today. @param {Round} round */
export function isToday({ round, updated }) {
  return round > 0 && isoDay(new Date(updated * 1000)) === isoDay(new Date());
}

/** In its latest round, and in its first if that was today too. @param {Pupil} child */
function missedBy(child) {
  const first = !child.again || isToday(child) ? child.missed : [];
  return together([...first, ...(child.again?.missed ?? [])]);
}

/** @param {Pupil[]} children */
function hardestFacts(children) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { fact, result, missed } of children.flatMap(missedBy)) {
    const written = equation({ text: fact, result });
    if (missed) counts.set(written, 1 + (counts.get(written) ?? 0));
  }
  const worst = [...counts].sort((a, b) => b[1] - a[1]).slice(0, HARDEST);
  return factChips(worst.map(([fact, n]) => factChip(fact, tn("{n} child", "{n} children", n))));
}
