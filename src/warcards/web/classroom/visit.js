// What the teacher's pages share.

import { isoDay, shortDay } from "../practice/sheets.js";
import { get } from "../shell/api.js";
import { h, useStyles } from "../shell/dom.js";
import { language, t } from "../shell/i18n.js";

useStyles("classroom.css", import.meta.url);

/**
 * @typedef {object} ClassVisit
 * @property {import("../practice/lesson.js").Class} group
 * @property {string} title
 * @property {string} route of the class, for requests
 * @property {string} path of its page
 * @property {URLSearchParams} query
 * @property {import("./lock.js").Lock} lock
 * @property {AbortSignal} signal
 * @typedef {{id: string, name: string, title: string, lesson: import("../practice/lesson.js").Lesson,
 *   starts: string | null, ends: string | null, children: string[] | null}} Plan
 */

/**
 * By surname, where that is known.
 * @template {{name: string, surname?: string}} Named
 * @param {Named[]} children
 */
export function byName(children) {
  const { compare } = new Intl.Collator(language().tag);
  return [...children].sort(
    (a, b) => compare(a.surname || a.name, b.surname || b.name) || compare(a.name, b.name),
  );
}

/** @param {string} route @returns {Promise<import("../practice/lesson.js").Pupil[]>} */
export async function childrenOf(route) {
  return byName((await get(`${route}/children`)).children);
}

/** The latest first. @param {string} route @returns {Promise<Plan[]>} */
export async function plansOf(route) {
  return (await get(`${route}/lessons`)).lessons.reverse();
}

/** @param {Plan} plan */
export function isOpen({ starts, ends }) {
  const today = isoDay(new Date());
  return (starts ?? today) <= today && today <= (ends ?? today);
}

/** @param {Plan} plan */
export function days({ starts, ends }) {
  const [first, last] = [starts, ends].map((day) => day && shortDay(day));
  if (first && last) return first === last ? first : `${first} – ${last}`;
  return first
    ? t("From {day}", { day: first })
    : last
      ? t("Until {day}", { day: last })
      : t("Every day");
}

/** @param {string} heading @param {import("../shell/dom.js").Child[]} parts */
export function panel(heading, ...parts) {
  return h("section", { class: "panel stack" }, h("h2", {}, heading), ...parts);
}

/** @param {string} fact @param {string} note */
export function factChip(fact, note) {
  return h("li", {}, h("b", {}, fact), note && h("small", {}, note));
}

/** @param {HTMLElement[]} chips */
export function factChips(chips) {
  return chips.length > 0 && h("ul", { class: "plain-list fact-chips" }, chips);
}
