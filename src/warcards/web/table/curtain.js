// Keeps private cards private where people share a device.
//
// A seat's cards are drawn only while that seat has lifted the curtain, and only for the question
// for which it was lifted. However that question goes away, they are put away.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { avatar } from "./plates.js";

/** @import { Update } from "./protocol.js" */
/** @import { Game } from "./table.js" */

// Both are longer than a double tap, whose second half must neither lift the curtain nor play a card.
const [SETTLING_MS, LIFTING_MS] = [700, 450];

export class Curtain {
  #game;
  /** The question and seat for which it is lifted. */
  #lifted = "";
  /** Who has the device. Once anything has happened on the table, everyone has been looking. */
  #holder = { seat: 0, since: "" };
  #lastAnswer = -Infinity;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  get #needed() {
    const { mine, table } = this.#game.room;
    return mine.length > 1 && table.private;
  }

  get #now() {
    const { shown } = this.#game;
    return `${shown?.deal} ${shown?.count}`;
  }

  /** Whether this update is through the eyes of a seat that may not be looking. @param {Update} update */
  wouldExpose({ at, view: { seat }, awaited }) {
    const looking = this.#lifted === `${at} ${seat}` && awaited.includes(seat);
    return this.#needed && seat > 0 && !looking;
  }

  /** Of the seats that are asked, the one to go first. @param {number[]} seats */
  first(seats) {
    return seats.includes(this.#holder.seat) ? this.#holder.seat : seats[0];
  }

  /** @param {number} seat */
  hides(seat) {
    return this.#needed && !(this.#holder.seat === seat && this.#holder.since === this.#now);
  }

  /** @param {number} seat @param {string} at */
  lift(seat, at) {
    this.#lifted = `${at} ${seat}`;
    this.#holder = { seat, since: this.#now };
    return this.#game.send({ type: "watch", seat });
  }

  /** Go back to what all may see. */
  drop() {
    this.#lifted = "";
    if (this.#needed) this.#game.send({ type: "watch", seat: 0 });
  }

  /** Everyone will look at what happens next, so the cards are put away first. */
  beforeAnswer() {
    this.#lastAnswer = performance.now();
    this.drop();
  }

  /** The cover for the table, and the button that lifts it. @param {number} seat @param {string} at */
  draw(seat, at) {
    this.#holder = { seat: 0, since: "" };
    const words = t("Pass the device on. Next: {name}", { name: this.#game.names([seat]) });
    const face = avatar(this.#game.room.seats[seat - 1]);
    const cover = h("div", { class: "curtain" }, face, h("h2", {}, words));
    /** @type {Animation | undefined} */
    let settling;

    /** @param {number} ms */
    const settle = (ms) => {
      settling?.cancel();
      show.setAttribute("aria-disabled", "true");
      settling = show.animate({ opacity: [0.15, 0.6] }, ms);
      settling.onfinish = () => show.removeAttribute("aria-disabled");
    };
    const press = async () => {
      // A finger that drums, or a key that is held down, keeps it shut.
      if (show.hasAttribute("aria-disabled")) return settle(SETTLING_MS);
      await face.animate({ opacity: 0 }, LIFTING_MS).finished;
      if (cover.isConnected) await this.lift(seat, at);
    };
    const show = button(t("Show my cards"), press, { kind: "primary big", icon: "eye" });
    const soon = this.#lastAnswer + SETTLING_MS - performance.now();
    if (soon > 0) settle(soon);
    return { cover, show, words };
  }
}
