// What has been said: the whole log, and the last round, which stays until the next is played.

import { button } from "../shell/controls.js";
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

/** Events, gathered into rounds. */
class Rounds {
  /** @type {Round[]} */
  over = [];
  /** @type {Round} */
  current = { lines: [], layings: 0 };

  /** @param {TableEvent[]} events */
  add(events) {
    for (const event of events) this.#hear(event);
    return this;
  }

  /** An item for each round, the earliest first. @param {number} next the round that is on */
  items(next = (this.over.at(-1)?.number ?? 0) + 1) {
    return [...this.over, this.current]
      .filter(({ lines }) => lines.length)
      .map(({ lines, number = next }) => h("li", { value: number }, withCards(lines)));
  }

  /** @param {TableEvent} event */
  #hear(event) {
    const round = this.current;
    const kind = event.type === "note" ? event.kind : "lay";
    if ("say" in event && event.say) {
      round.lines.push(event.say);
      if (kind === "compare" || event.headline) round.layings += 2;
      else if (kind === "lay") round.layings++;
    }
    if (event.type === "note" && kind === "round") {
      this.over.push({ ...round, number: event.rounds });
      this.current = { lines: [], layings: 0 };
    }
  }
}

export class Story {
  #text = h("p");
  element = h("div", { class: "caption", onclick: () => this.showLog() }, this.#text);
  /** Fetches some of the rounds before this one. @type {((round: number) => Promise<TableEvent[]>) | undefined} */
  earlier;
  #rounds = new Rounds();

  constructor() {
    const { element } = this;
    const clipped = new ResizeObserver(() =>
      element.toggleAttribute("data-more", this.#text.offsetHeight > element.clientHeight + 2),
    );
    for (const watched of [element, this.#text]) clipped.observe(watched);
  }

  get empty() {
    return !this.#rounds.over.length && !this.#rounds.current.lines.length;
  }

  /** Forget all but these events. @param {TableEvent[]} events */
  restart(events) {
    this.#rounds = new Rounds();
    this.add(events);
  }

  /** Under the table stand the last round and what has been said since.
   * @param {TableEvent[]} events
   */
  add(events) {
    const { over, current } = this.#rounds.add(events);
    this.#rounds.over = over.slice(-ROUNDS_KEPT);
    // A lead alone does not push the last round out.
    const last = (current.layings < 2 && over.at(-1)?.lines) || [];
    const since = current.lines.length > 0 && h("span", { class: "now" }, withCards(current.lines));
    fill(this.#text, withCards(last), last.length > 0 && " ", since);
  }

  showLog() {
    const log = h("ol", { class: "table-log" }, this.#rounds.items().reverse());
    let first = this.#rounds.over[0]?.number ?? 1;
    const fetchMore = async () => {
      const fetched = new Rounds().add((await this.earlier?.(first)) ?? []);
      log.append(...fetched.items().reverse());
      first = fetched.over[0]?.number ?? 1;
      more.hidden = first <= 1;
    };
    const more = button(t("Earlier rounds"), fetchMore);
    more.hidden = first <= 1 || !this.earlier;
    openDialog(t("What has happened"), this.empty ? h("p", {}, t("Nothing yet.")) : [log, more]);
    if (!more.hidden) more.click();
  }
}

/** @param {TableEvent[]} notes @param {number} round the one that is on now */
export function showMissed(notes, round) {
  const items = new Rounds().add(notes).items(round);
  if (!items.length) return;
  const close = button(t("OK"), () => dialog.close(), { kind: "primary", icon: "check" });
  const log = h("ol", { class: "table-log" }, items);
  const dialog = openDialog(t("While you were away"), log, [close]);
  close.focus();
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
