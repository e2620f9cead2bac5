// Buttons that lie over cards and piles, so that they can be chosen where they are.

import { fill, h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { centred, put } from "./boxes.js";
import { FINGER } from "./placing.js";

/** @import { Box } from "./boxes.js" */
/** @import { Scene } from "./scene.js" */

/**
 * @typedef {object} Target
 * @property {string} zone
 * @property {number | null} place null for the zone as a whole
 * @property {string} label
 * @property {() => void} choose
 * @property {boolean} [pointed] a hand points at it, for those who cannot read
 */

export class Targets {
  element = h("div", { class: "targets", onkeydown: this.#steer.bind(this) });
  /** @type {Map<HTMLButtonElement, Target>} */
  #targets = new Map();
  #scene;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    scene.element.append(this.element);
    scene.onDraw(() => this.#follow());
  }

  /** Returns a button for each. @param {Target[]} targets */
  offer(targets) {
    for (const card of this.#scene.pieces.cards.values()) delete card.dataset.choice;
    this.#targets = new Map(targets.map((target) => [this.#button(target), target]));
    const buttons = [...this.#targets.keys()];
    this.#follow();
    const inReadingOrder = [...buttons].sort(
      (one, other) => topOf(one) - topOf(other) || leftOf(one) - leftOf(other),
    );
    inReadingOrder.forEach((button, i) => (button.tabIndex = i ? -1 : 0));
    fill(this.element, inReadingOrder);
    return buttons;
  }

  /** Show on each card whether its button is pressed, hinted at or ruled out. */
  refresh() {
    for (const [button, target] of this.#targets) {
      const card = this.#scene.pieces.cards.get(this.#pieceOf(target));
      if (!card) continue;
      if (button.getAttribute("aria-pressed") === "true" || "hinted" in button.dataset)
        card.dataset.choice = "lifted";
      else
        card.dataset.choice = button.getAttribute("aria-disabled") === "true" ? "barred" : "open";
    }
  }

  /** @param {Target} target */
  #button({ zone, place, label, choose, pointed }) {
    const props = { type: "button", class: "target", "aria-label": label, onclick: choose };
    const hand = pointed && h("span", { class: "pointer" }, icon("tap"));
    return h("button", { ...props, "data-zone": zone, "data-place": place }, hand);
  }

  /** The card itself, or the top of the pile. @param {Target} target */
  #pieceOf({ zone, place }) {
    const { pieces, layout } = this.#scene.model.zone(zone);
    return pieces[place ?? (layout === "heap" ? pieces.length - 1 : 0)];
  }

  #follow() {
    for (const [button, target] of this.#targets) {
      const lying = this.#scene.pieces.lying.get(this.#pieceOf(target));
      const alone = this.#scene.model.zone(target.zone).pieces.length === 1;
      if (lying) put(button, lying.reach && !alone ? lying.reach : atLeastAFinger(lying));
    }
    this.refresh();
  }

  /** The arrow keys go from card to card, so that Tab need not. @param {KeyboardEvent} event */
  #steer(event) {
    const buttons = [...this.element.querySelectorAll("button")];
    const at = buttons.findIndex((button) => button === event.target);
    const across = buttons.filter((button) => topOf(button) === topOf(buttons[0])).length;
    const to = placeAfterKey(event.key, at, buttons.length, across);
    if (to === null) return;
    event.preventDefault();
    buttons.forEach((button, i) => (button.tabIndex = i === to ? 0 : -1));
    buttons[to].focus();
  }
}

/** Where a key leads in rows of things, or null if it leads nowhere.
 * @param {string} key @param {number} at @param {number} count @param {number} across
 */
export function placeAfterKey(key, at, count, across) {
  /** @type {Record<string, number>} */
  const steps = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -across,
    ArrowDown: across,
    Home: -count,
    End: count,
  };
  return key in steps ? Math.max(0, Math.min(count - 1, at + steps[key])) : null;
}

/** @param {Box} box */
const atLeastAFinger = (box) => centred(box, Math.max(box.w, FINGER), Math.max(box.h, FINGER));
/** @param {HTMLElement} element */
const topOf = (element) => Math.round(parseFloat(element.style.top));
/** @param {HTMLElement} element */
const leftOf = (element) => parseFloat(element.style.left);
