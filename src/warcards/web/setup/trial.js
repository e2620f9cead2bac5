// What comes of playing the rules: a first answer at once, and sharper ones after it.

import { post } from "../shell/api.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";

useStyles("trial.css", import.meta.url);

/** @import { Rules } from "../shell/games.js" */
/**
 * @typedef {object} Finding
 * @property {keyof typeof ICONS} topic
 * @property {string} label
 * @property {string} text
 * @property {boolean} warning
 * @property {string | null} rule which special rule it is about
 * @typedef {object} Trial
 * @property {Finding[]} findings
 * @property {string} basis
 * @property {import("./length.js").Length | null} length null until a whole game has been played
 * @property {number} step
 * @property {boolean} sharper whether more is to come
 */

const ICONS = /** @type {const} */ ({
  length: "clock",
  ending: "flag",
  seats: "people",
  deal: "shuffle",
  lead: "chart",
  wars: "swords",
  rule: "star",
});

/**
 * Calls back with each answer, until the last or until the signal aborts. Fails with a `Refusal`.
 * @param {Rules} rules @param {AbortSignal} signal @param {(trial: Trial) => unknown} ontrial
 */
export async function followTrial({ game, options }, signal, ontrial) {
  const asked = { game, options: { ...options }, after: 0 };
  while (!signal.aborted) {
    /** @type {Trial} */
    const trial = await post("trial", asked, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (signal.aborted) return;
    await ontrial(trial);
    if (!trial.sharper) return;
    asked.after = trial.step;
  }
}

/** A range such as 5–8 stays on one line. @param {string} text */
const unbroken = (text) => text.replaceAll("–", "–\u2060");

/** @param {Trial} trial */
function findingsList({ findings, basis, sharper }) {
  const items = findings.map(({ topic, label, text, warning }) =>
    h(
      "li",
      { class: warning && "warning", "data-topic": topic },
      icon(ICONS[topic]),
      h("div", {}, h("b", {}, label), h("p", {}, unbroken(text))),
    ),
  );
  const more = sharper && ` ${t("Playing more…")}`;
  return h(
    "div",
    { class: "findings", "aria-busy": sharper },
    h("ul", { class: "plain-list" }, items),
    h("p", { class: "soft" }, basis, more),
  );
}

/** The findings under their heading. Those of earlier rules fade until the new ones are there. */
export function trialPanel() {
  const body = h("div");
  /** @param {Node} content */
  function show(content) {
    body.classList.remove("outdated");
    body.removeAttribute("aria-hidden");
    fill(body, content);
  }
  const say = (/** @type {string} */ text) => show(h("p", { class: "soft" }, text));
  function outdate() {
    if (!body.querySelector(".findings")) return say(t("Playing these rules…"));
    body.classList.add("outdated");
    body.setAttribute("aria-hidden", "true");
  }
  outdate();
  return {
    element: h("section", { class: "trial" }, h("h3", {}, t("How these rules play")), body),
    outdate,
    show: (/** @type {Trial} */ trial) => show(findingsList(trial)),
    showNone: () => say(t("These rules could not be tried out.")),
  };
}
