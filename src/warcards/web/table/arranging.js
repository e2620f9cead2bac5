// Putting cards in order: drag one, or pick it up and tap its new place, or move it with the arrows.

import { drawCard } from "../cards/cards.js";
import { button, iconButton } from "../shell/controls.js";
import { h, newId } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { announce } from "../shell/notices.js";
import { TALL, clamp } from "./boxes.js";
import { FINGER, gridFor, weakerFirst } from "./placing.js";
import { placeAfterKey } from "./targets.js";
import { cardName } from "./zones.js";

/** @import { Order, Table } from "./protocol.js" */
/** @import { Asking, Controls } from "./questions.js" */

const WIDEST_CELL = 120;
const DRAG_BEGINS = 6;

/** @param {Order} question @param {Asking} asking @returns {Controls} */
export function askOrder({ cards }, { scene, answer }) {
  const tray = new Tray(cards, scene.table);
  return {
    tray: tray.element,
    actions: [
      iconButton("sort", t("Sort"), () => tray.sort(), "glass"),
      iconButton("shuffle", t("Shuffle"), () => tray.shuffle(), "glass"),
      button(t("Done"), () => answer(tray.order), { kind: "primary", icon: "check" }),
    ],
    suggest(order) {
      tray.arrange(order);
      return t("this order");
    },
  };
}

class Tray {
  /** The cards' old places, in their new order. @type {number[]} */
  order;
  #cards;
  #names;
  #strengths;
  #buttons;
  #grid = h("div", { class: "tray-grid" });
  #shape = { columns: 1, cell: 1, down: 1, left: 0, top: 0 };
  /** The card that has been picked up. @type {number | null} */
  #held = null;
  #dragged = false;

  /** @param {string[]} cards @param {Table} table */
  constructor(cards, table) {
    this.#cards = cards;
    this.#names = cards.map((card) => cardName(table, card));
    this.#strengths = table.strengths;
    this.order = cards.map((_, place) => place);
    this.#buttons = cards.map((card, place) => this.#button(card, place));
    this.#grid.append(...this.#buttons);
    const help = h("p", { id: newId() }, t("Drag a card, or choose it and then its new place."));
    this.element = h(
      "div",
      { class: "tray", role: "group", "aria-labelledby": help.id },
      help,
      this.#grid,
    );
    new ResizeObserver(() => this.#fit()).observe(this.#grid);
  }

  /** From strong to weak, or the other way if they are so already. */
  sort() {
    const rising = [...this.order].sort(
      (a, b) => weakerFirst(this.#strengths, this.#cards[a], this.#cards[b]) || a - b,
    );
    const falling = [...rising].reverse();
    this.arrange(`${this.order}` === `${falling}` ? rising : falling);
  }

  shuffle() {
    const lots = this.order.map(() => Math.random());
    this.arrange([...this.order].sort((a, b) => lots[a] - lots[b]));
  }

  /** @param {number[]} order @param {number | null} [held] */
  arrange(order, held = null) {
    this.order = order;
    this.#held = held;
    const { columns, cell, down, left, top } = this.#shape;
    const focused = this.#buttons.findIndex((one) => one === document.activeElement);
    order.forEach((card, at) => {
      const one = this.#buttons[card];
      const [row, column] = [Math.floor(at / columns), at % columns];
      one.style.width = `${cell}px`;
      one.style.height = `${down}px`;
      one.style.translate = `${left + column * cell}px ${top + row * down}px`;
      one.style.setProperty("--row", `${row}`);
      one.dataset.at = `${at + 1}`;
      one.tabIndex = card === (focused < 0 ? order[0] : focused) ? 0 : -1;
      one.setAttribute("aria-label", `${at + 1}: ${this.#names[card]}`);
      one.setAttribute("aria-pressed", `${card === held}`);
    });
  }

  /** Rather than shrink below a finger's width, the rows overlap. */
  #fit() {
    const [w, h] = [this.#grid.clientWidth, this.#grid.clientHeight];
    if (!w) return;
    const count = this.order.length;
    const cell = clamp(gridFor(count, { w, h }).cell, FINGER, WIDEST_CELL);
    const rows = Math.ceil(count / Math.floor(w / cell + 0.001));
    const columns = Math.ceil(count / rows);
    const tall = cell * TALL;
    const down = rows > 1 ? Math.min(tall, (h - tall) / (rows - 1)) : tall;
    const [left, top] = [(w - columns * cell) / 2, (h - tall - (rows - 1) * down) / 2];
    this.#shape = { columns, cell, down, left, top };
    this.arrange(this.order, this.#held);
  }

  /** @param {string} face @param {number} card */
  #button(face, card) {
    const one = h(
      "button",
      { type: "button", class: "tray-card", "data-face": face },
      drawCard(face),
    );
    one.addEventListener("click", () => this.#choose(card));
    one.addEventListener("keydown", (event) => this.#steer(event, card));
    one.addEventListener("pointerdown", (event) => this.#drag(event, card));
    return one;
  }

  /** @param {number} card @param {number} to */
  #moved(card, to) {
    const others = this.order.filter((other) => other !== card);
    return [...others.slice(0, to), card, ...others.slice(to)];
  }

  /** @param {number} card */
  #choose(card) {
    if (this.#dragged) return;
    if (this.#held === null) this.arrange(this.order, card);
    else this.arrange(this.#moved(this.#held, this.order.indexOf(card)));
  }

  /** @param {KeyboardEvent} event @param {number} card */
  #steer(event, card) {
    this.#dragged = false;
    if (event.key === "Escape") return this.arrange(this.order);
    const to = placeAfterKey(
      event.key,
      this.order.indexOf(card),
      this.order.length,
      this.#shape.columns,
    );
    if (to === null) return;
    event.preventDefault();
    if (this.#held === card) {
      this.arrange(this.#moved(card, to), card);
      announce(`${to + 1}: ${this.#names[card]}`);
    } else {
      this.#buttons[this.order[to]].focus();
      this.arrange(this.order, this.#held);
    }
  }

  /** @param {PointerEvent} start @param {number} card */
  #drag(start, card) {
    const one = this.#buttons[card];
    const dragging = new AbortController();
    const { signal } = dragging;
    this.#dragged = false;
    one.setPointerCapture(start.pointerId);

    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      this.#dragged ||= Math.hypot(clientX - start.clientX, clientY - start.clientY) > DRAG_BEGINS;
      if (!this.#dragged) return;
      const { columns, cell, down, left, top } = this.#shape;
      const grid = this.#grid.getBoundingClientRect();
      const [x, y] = [clientX - grid.x, clientY - grid.y];
      const column = clamp(Math.floor((x - left) / cell), 0, columns - 1);
      const row = Math.max(0, Math.floor((y - top) / down));
      this.arrange(this.#moved(card, row * columns + column));
      one.classList.add("dragged");
      one.style.translate = `${x - cell / 2}px ${y - (cell * TALL) / 2}px`;
    };
    const drop = () => {
      dragging.abort();
      one.classList.remove("dragged");
      this.arrange(this.order, this.#held);
    };
    one.addEventListener("pointermove", follow, { signal });
    one.addEventListener("lostpointercapture", drop, { signal });
  }
}
