// Choosing a number: a stake, or the place at which cards are cut.

import { button, iconButton } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { number, t } from "../shell/i18n.js";
import { clamp } from "./boxes.js";
import { CardGrid } from "./card-grid.js";

/** @import { Amount, Question } from "./protocol.js" */
/** @import { Asking, Controls } from "./questions.js" */
/** @import { Scene } from "./scene.js" */

/** People tend to stake the same again. @type {Map<string, number>} */
const lastAmounts = new Map();

/** @param {Question & Amount} question @param {Asking} asking @returns {Controls} */
export function askAmount({ topic, low, high, step, facts }, asking) {
  const { scene, prompt, labels, really, answer } = asking;
  const bounds = { min: low, max: high, step, "aria-label": prompt };
  const typed = h("input", { type: "number", inputmode: "numeric", ...bounds });
  const slider = h("input", { type: "range", ...bounds, oninput: () => set(slider.valueAsNumber) });
  const cut = facts.cuts ? cardsToCut(scene, facts.cuts, set) : undefined;

  /** The nearest amount that is allowed. @param {number} amount */
  function set(amount) {
    const allowed = clamp(low + Math.round(((amount || low) - low) / step) * step, low, high);
    typed.value = slider.value = `${allowed}`;
    cut?.mark(allowed);
    return allowed;
  }

  function confirm() {
    const wanted = typed.valueAsNumber;
    // A mistyped stake is put right and shown, never played unseen.
    if (set(wanted) !== wanted) return;
    lastAmounts.set(topic, wanted);
    answer(wanted);
  }

  async function decline() {
    if (!really || (await confirmed(labels[0], really, t("Yes")))) answer(0);
  }

  typed.addEventListener("input", () => {
    slider.value = typed.value;
    cut?.mark(slider.valueAsNumber);
  });
  for (const input of [typed, slider])
    input.addEventListener("keydown", ({ key, repeat }) => key === "Enter" && !repeat && confirm());
  set(lastAmounts.get(topic) ?? low);
  const less = iconButton("minus", t("Less"), () => set(typed.valueAsNumber - step), "glass");
  const more = iconButton("plus", t("More"), () => set(typed.valueAsNumber + step), "glass");
  const zero = labels.length ? button(labels[0], decline, { kind: "glass" }) : undefined;
  return {
    tray: cut?.element,
    actions: [
      h("div", { class: "amount" }, less, typed, more, slider),
      ...(zero ? [zero] : []),
      button(t("OK"), confirm, { kind: "primary", icon: "check" }),
    ],
    ending: really ? zero : undefined,
    suggest(amount) {
      const declines = amount === 0 && zero !== undefined;
      zero?.toggleAttribute("data-hinted", declines);
      return declines ? labels[0] : number(set(amount));
    },
  };
}

/** A zone's cards in their true order, where a hand on the table would be sorted.
 * @param {Scene} scene @param {string} zone @param {(count: number) => unknown} choose
 */
function cardsToCut(scene, zone, choose) {
  const cards = scene.model.zone(zone).pieces.map(({ face }) => face ?? "");
  const grid = new CardGrid(cards, scene.table, t("Tap the last card of the first pile."));
  grid.element.classList.add("cutting");
  grid.buttons.forEach((one, place) => one.addEventListener("click", () => choose(place + 1)));
  /** @param {number} count */
  const mark = (count) =>
    grid.buttons.forEach((one, place) => {
      one.dataset.pile = place < count ? "1" : "2";
      one.toggleAttribute("data-cut", place === count - 1);
    });
  return { element: grid.element, mark };
}
