// Cards in numbered rows that lie over the table, to be put in order or to be cut.

import { drawCard } from "../cards/cards.js";
import { h, newId } from "../shell/dom.js";
import { TALL, clamp } from "./boxes.js";
import { FINGER, gridFor } from "./placing.js";
import { cardName } from "./zones.js";

/** @import { Table } from "./protocol.js" */

const WIDEST_CELL = 120;

export class CardGrid {
  /** The cards' old places, in the order in which they lie. @type {number[]} */
  order;
  shape = { columns: 1, cell: 1, down: 1, left: 0, top: 0 };
  rows = h("div", { class: "tray-grid" });

  /** @param {string[]} cards @param {Table} table @param {string} help */
  constructor(cards, table, help) {
    this.order = cards.map((_, place) => place);
    this.names = cards.map((card) => cardName(table, card));
    this.buttons = cards.map((face) =>
      h("button", { type: "button", class: "tray-card", "data-face": face }, drawCard(face)),
    );
    this.rows.append(...this.buttons);
    const words = h("p", { id: newId() }, help);
    const group = { class: "tray", role: "group", "aria-labelledby": words.id };
    this.element = h("div", group, words, this.rows);
    new ResizeObserver(() => this.#fit()).observe(this.rows);
  }

  /** @param {number[]} order */
  lay(order) {
    this.order = order;
    const { columns, cell, down, left, top } = this.shape;
    const focused = this.buttons.findIndex((one) => one === document.activeElement);
    order.forEach((card, at) => {
      const one = this.buttons[card];
      const [row, column] = [Math.floor(at / columns), at % columns];
      one.style.width = `${cell}px`;
      one.style.height = `${down}px`;
      one.style.translate = `${left + column * cell}px ${top + row * down}px`;
      one.style.setProperty("--row", `${row}`);
      one.dataset.at = `${at + 1}`;
      one.tabIndex = card === (focused < 0 ? order[0] : focused) ? 0 : -1;
      one.setAttribute("aria-label", `${at + 1}: ${this.names[card]}`);
    });
  }

  /** Rather than shrink below a finger's width, the rows overlap. */
  #fit() {
    const [w, h] = [this.rows.clientWidth, this.rows.clientHeight];
    if (!w) return;
    const count = this.order.length;
    const cell = clamp(gridFor(count, { w, h }).cell, FINGER, WIDEST_CELL);
    const rows = Math.ceil(count / Math.floor(w / cell + 0.001));
    const columns = Math.ceil(count / rows);
    const tall = cell * TALL;
    const down = rows > 1 ? Math.min(tall, (h - tall) / (rows - 1)) : tall;
    const [left, top] = [(w - columns * cell) / 2, (h - tall - (rows - 1) * down) / 2];
    this.shape = { columns, cell, down, left, top };
    this.lay(this.order);
  }
}
