// What has been said: the whole log, and the last round, which stays until the next is played.

import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/** @import { TableEvent } from "./protocol.js" */
/**
 * @typedef {object} Round
 * @property {string[]} lines
 * @property {number} layings how often cards were laid in it, with a showdown counting for two
 * @property {number} [number] once it is over
 */

const ROUNDS_KEPT = 500;
const CARD = /((?:\d+|[JQKA])[♠♥♦♣])/;

export class Story {
  #text = h("p");
  element = h("div", { class: "caption", onclick: () => this.showLog() }, this.#text);
  /** @type {Round[]} */
  #rounds = [];
  /** @type {Round} */
  #current = { lines: [], layings: 0 };

  constructor() {
    const { element } = this;
    const clipped = new ResizeObserver(() =>
      element.toggleAttribute("data-more", this.#text.offsetHeight > element.clientHeight + 2),
    );
    for (const watched of [element, this.#text]) clipped.observe(watched);
  }

  get empty() {
    return !this.#rounds.length && !this.#current.lines.length;
  }

  /** Forget all but these events. @param {TableEvent[]} events */
  restart(events) {
    this.#rounds = [];
    this.#current = { lines: [], layings: 0 };
    this.add(events);
  }

  /** @param {TableEvent[]} events */
  add(events) {
    for (const event of events) this.#hear(event);
    this.#rounds = this.#rounds.slice(-ROUNDS_KEPT);
    fill(this.#text, this.latest());
  }

  /** The last round, and what has been said since. A lead alone does not push that round out.
   * @param {string} [shownElsewhere] a sentence to leave out
   */
  latest(shownElsewhere) {
    const { layings } = this.#current;
    const lines = this.#current.lines.filter((line) => line !== shownElsewhere);
    const last = (layings < 2 && this.#rounds.at(-1)?.lines) || [];
    const since = lines.length > 0 && h("span", { class: "now" }, withCards(lines));
    return [...withCards(last), last.length > 0 && " ", since];
  }

  showLog() {
    const next = (this.#rounds.at(-1)?.number ?? 0) + 1;
    const items = [...this.#rounds, this.#current]
      .filter(({ lines }) => lines.length)
      .map(({ lines, number = next }) => h("li", { value: number }, withCards(lines)));
    const log = h("ol", { class: "table-log" }, items.reverse());
    openDialog(t("What has happened"), items.length ? log : h("p", {}, t("Nothing yet.")));
  }

  /** @param {TableEvent} event */
  #hear(event) {
    const round = this.#current;
    const kind = event.type === "note" ? event.kind : "lay";
    if ("say" in event && event.say) {
      round.lines.push(event.say);
      if (kind === "compare" || event.headline) round.layings += 2;
      else if (kind === "lay") round.layings++;
    }
    if (event.type === "note" && kind === "round") {
      this.#rounds.push({ ...round, number: event.rounds });
      this.#current = { lines: [], layings: 0 };
    }
  }
}

/** Text in which each card that is named looks like one. @param {string[]} sentences */
export function withCards(sentences) {
  return sentences
    .join(" ")
    .split(CARD)
    .map((part, i) =>
      i % 2 ? h("b", { class: "card-word", "data-red": /[♥♦]/.test(part) }, part) : part,
    );
}
