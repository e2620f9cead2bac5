// What Home offers to a child who has left a practice or a class.

import { t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { recall, remember } from "../shell/storage.js";

/** @import { Class, Practice } from "./lesson.js" */

/** @param {Practice} practice */
export function rememberPractice({ id, title, lesson, done, question, players }) {
  const name = players.map((player) => player.name).join(" · ");
  remember("practice", question && { id, title, lesson, done, name });
}

/** @param {Class} group */
export function rememberClass({ code, name, title, lesson }) {
  remember("class", { code, title: name || title, game: lesson.game });
}

/** The child goes on where it stopped when it signs in again. @param {string} code */
export function nextChild(code) {
  remember("practice", null);
  go(`/lesson/${code}`, { replace: true });
}

export function waysBack() {
  const practice = recall("practice", /** @type {Practice | null} */ (null));
  const group = recall("class", /** @type {Record<string, string> | null} */ (null));
  const ways = [];
  if (practice) {
    const { id, title, lesson, done, name } = practice;
    const progress = t("Question {n} of {total}", { n: done + 1, total: lesson.questions });
    ways.push({
      game: lesson.game,
      path: `/practice/${id}`,
      title,
      lines: [name || t("Maths practice"), progress],
      discard: { run: () => remember("practice", null) },
    });
  }
  if (group) {
    ways.push({
      game: group.game,
      path: `/lesson/${group.code}`,
      title: group.title,
      lines: [t("Maths practice"), t("Next child")],
      discard: { run: () => remember("class", null) },
    });
  }
  return ways;
}
