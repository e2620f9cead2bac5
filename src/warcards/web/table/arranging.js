// Putting cards in order: drag one, or pick it up and tap its new place, or move it with the arrows.

import { button, iconButton } from "../shell/controls.js";
import { t } from "../shell/i18n.js";
import { announce } from "../shell/notices.js";
import { TALL, clamp } from "./boxes.js";
import { CardGrid } from "./card-grid.js";
import { weakerFirst } from "./placing.js";
import { placeAfterKey } from "./targets.js";

/** @import { Order, Table } from "./protocol.js" */
/** @import { Asking, Controls } from "./questions.js" */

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

class Tray extends CardGrid {
  #cards;
  #strengths;
  /** The card that has been picked up. @type {number | null} */
  #held = null;
  #dragged = false;

  /** @param {string[]} cards @param {Table} table */
  constructor(cards, table) {
    super(cards, table, t("Drag a card, or choose it and then its new place."));
    this.#cards = cards;
    this.#strengths = table.strengths;
    this.buttons.forEach((one, card) => {
      one.addEventListener("click", () => this.#choose(card));
      one.addEventListener("keydown", (event) => this.#steer(event, card));
      one.addEventListener("pointerdown", (event) => this.#drag(event, card));
    });
    this.arrange(this.order);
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
    this.#held = held;
    this.lay(order);
    this.buttons.forEach((one, card) => one.setAttribute("aria-pressed", `${card === held}`));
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
      this.shape.columns,
    );
    if (to === null) return;
    event.preventDefault();
    if (this.#held === card) {
      this.arrange(this.#moved(card, to), card);
      announce(`${to + 1}: ${this.names[card]}`);
    } else {
      this.buttons[this.order[to]].focus();
      this.arrange(this.order, this.#held);
    }
  }

  /** @param {PointerEvent} start @param {number} card */
  #drag(start, card) {
    const one = this.buttons[card];
    const dragging = new AbortController();
    const { signal } = dragging;
    this.#dragged = false;
    one.setPointerCapture(start.pointerId);

    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      this.#dragged ||= Math.hypot(clientX - start.clientX, clientY - start.clientY) > DRAG_BEGINS;
      if (!this.#dragged) return;
      const { columns, cell, down, left, top } = this.shape;
      const grid = this.rows.getBoundingClientRect();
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
