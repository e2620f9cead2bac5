// A child's turn at this device: how it ends, and what Home offers afterwards.

import { get, post, Refusal } from "../shell/api.js";
import { t } from "../shell/i18n.js";
import { toast } from "../shell/notices.js";
import { COVERED, go } from "../shell/router.js";
import { recall, remember } from "../shell/storage.js";
import { howFar } from "./lesson.js";

/** @import { Class, Practice } from "./lesson.js" */

/** @type {Promise<unknown>} */
let ending = Promise.resolve();

/** Make it nobody's turn. One at a time, so that a slow one cannot end the next child's. */
export function endTurn() {
  const end = () => post("lock/close", {});
  ending = ending.then(end, end);
  return ending;
}

/**
 * A child in a class is signed out when it leaves its practice for any other screen.
 * @param {{class: string | null}} practice
 * @param {AbortSignal} signal of the screen
 */
export function leaveWith(practice, signal) {
  signal.addEventListener("abort", () => {
    const staysSignedIn = signal.reason === COVERED || location.hash.startsWith("#/practice/");
    if (practice.class && !staysSignedIn) endTurn().catch(() => {});
  });
}

/** Go to the class's door if the error means that the turn is over. @param {unknown} error */
export function sentToSignIn(error) {
  if (!(error instanceof Refusal && error.status === 404)) return false;
  remember("practice", null);
  const group = lastClass();
  if (!group) return false;
  nextChild(group.code);
  toast(t("Show who you are to go on."));
  return true;
}

/** The child goes on where it stopped when it signs in again. @param {string} code */
export function nextChild(code) {
  go(`/lesson/${code}`, { replace: true });
}

/** Only at home: in a class, the way back is to sign in. @param {Practice} practice */
export function rememberPractice({ id, title, lesson, done, question, players, class: code }) {
  const name = players.map((player) => player.name).join(" · ");
  remember("practice", question && !code ? { id, title, lesson, done, name } : null);
}

/** @param {Class} group */
export function rememberClass({ code, name }) {
  remember("class", { code, title: name });
}

/** @param {string} code of a class @param {unknown} error from asking for it */
export function forgetIfGone(code, error) {
  const isGone = error instanceof Refusal && error.status === 404;
  if (isGone && lastClass()?.code === code) remember("class", null);
}

/** The class whose door this device showed last. */
export function lastClass() {
  return recall("class", /** @type {{code: string, title: string} | null} */ (null));
}

export async function waysBack() {
  const code = lastClass()?.code;
  if (code) await get(`classes/${code}`).catch((error) => forgetIfGone(code, error));
  const practice = recall("practice", /** @type {Practice & {name: string} | null} */ (null));
  const group = lastClass();
  const ways = [];
  if (practice) {
    const { id, title, lesson, done, name } = practice;
    const progress = howFar({ lesson, done });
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
      game: "addition",
      path: `/lesson/${group.code}`,
      title: group.title || t("Maths practice"),
      lines: [t("Maths practice"), t("Next child")],
      discard: { run: () => remember("class", null) },
    });
  }
  return ways;
}
