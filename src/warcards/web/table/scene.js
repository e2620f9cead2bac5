// Draws the model: mats, plates, zones and cards, fitted to whatever room there is.

import { fill, h, reducedMotion } from "../shell/dom.js";
import { TALL, centred, put } from "./boxes.js";
import { Layout } from "./layout.js";
import { Model } from "./model.js";
import { Pieces } from "./pieces.js";
import { isPile, placeCards } from "./placing.js";
import { Standings, drawCounter, drawPlate, fitNames, seatColour } from "./plates.js";
import { drawZone } from "./zones.js";

/** @import { Box, Side } from "./boxes.js" */
/** @import { Piece } from "./model.js" */
/** @import { Lying, Timing } from "./pieces.js" */
/** @import { Sitter } from "./plates.js" */
/** @import { Table, Update } from "./protocol.js" */

const FLOATING = 460;

export class Scene {
  model = new Model();
  pieces = new Pieces();
  standings = new Standings();
  /** The counters that belong to no seat. */
  counters = h("div", { class: "counters" });
  #furniture = h("div", { class: "furniture" });
  element = h("div", { class: "board" }, this.#furniture, this.pieces.element);
  /** @type {Sitter[]} */
  sitters = [];
  /** The seat at the bottom. */
  near = 1;
  /** The zones from which cards are being chosen. @type {Set<string>} */
  asked = new Set();
  /** @type {(() => void)[]} */
  #followers = [];
  #size = { x: 0, y: 0, w: 0, h: 0 };
  #resizing = new ResizeObserver(() => {
    if (this.element.clientHeight !== this.#size.h || this.element.clientWidth !== this.#size.w)
      this.draw();
  });

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.#resizing.observe(this.element);
  }

  /** @param {() => void} follow is called after each drawing */
  onDraw(follow) {
    this.#followers.push(follow);
  }

  close() {
    this.#resizing.disconnect();
  }

  /** @param {Timing} [timing] how the cards get to their places; at once by default */
  draw(timing = { ms: 0 }) {
    const { model, table } = this;
    if (!model.held.length) return;
    const sitters = model.held.map((_, i) => this.sitters[i] ?? { seat: i + 1 });
    this.standings.show(table, model, sitters);
    fill(
      this.counters,
      model.counters.map((counter) => !counter.seat && drawCounter(table, counter)),
    );
    this.#size = { x: 0, y: 0, w: this.element.clientWidth, h: this.element.clientHeight };
    if (!this.#size.h) return;

    const layout = new Layout(this.#size, model, this.near, this.asked);
    /** @type {Map<Piece, Lying>} */
    const lying = new Map();
    const zones = [...layout.spots].map(([id, spot]) => {
      const zone = model.zone(id);
      const places = placeCards(zone, spot, table.strengths);
      const marked = zone.pieces.filter(({ mark }) => mark);
      const [lastMarked, alone] = [marked.at(-1), marked.length === 1];
      zone.pieces.forEach((piece, i) => {
        const z = places[i].z + (spot.floating ? FLOATING : 1);
        const crowned = piece === lastMarked && piece.mark !== "beaten";
        lying.set(piece, { ...places[i], z, zone: id, face: piece.face, crowned, alone });
      });
      const attack = lastMarked && model.attacks.find(({ seat }) => seat === zone.seat);
      return drawZone(table, zone, spot, places, attack);
    });
    const seats = [...layout.seats].map(([seat, boxes]) =>
      this.#drawSeat(sitters[seat - 1], boxes),
    );
    fill(this.#furniture, seats, zones);
    this.element.style.setProperty("--plate", `${layout.plateHeight}px`);
    fitNames(this.#furniture);
    this.element.classList.toggle("at-war", model.atWar);
    this.#keepOnTheirPiles(timing, layout);
    this.pieces.show(lying, reducedMotion() ? { ms: 0 } : timing);
    for (const follow of this.#followers) follow();
  }

  /** Mark who is waited for, who is ready, and the cards that this seat has sealed.
   * @param {Sitter[]} sitters @param {Update} update @param {number[]} thinking bots
   */
  showWhoIsAwaited(sitters, { view, awaited, sealed }, thinking) {
    const done = [...(awaited.length ? view.turning : []), ...sealed.seats];
    this.sitters = sitters.map((sitter) => {
      const ready = done.includes(sitter.seat) && sitter.kind === "person" && !sitter.stand_in;
      const wanted = [...awaited, ...thinking].includes(sitter.seat);
      return { ...sitter, status: wanted ? "awaited" : ready ? "ready" : undefined };
    });
    this.model.seal(sealed.zone, sealed.places);
    this.draw({ ms: 150 });
  }

  /** Cards that wait their turn to leave a pile go with it, if it moves meanwhile.
   * @param {Timing} timing @param {Layout} layout
   */
  #keepOnTheirPiles({ delays = new Map() }, layout) {
    for (const [piece, delay] of delays) {
      const lying = this.pieces.lying.get(piece);
      const spot = lying && layout.spots.get(lying.zone);
      if (!delay || !spot || !isPile(this.model.zone(lying.zone))) continue;
      Object.assign(lying, centred(spot.box, spot.width, spot.width * TALL));
    }
  }

  /** Deal all the cards out from the middle of the table. @param {number} ms */
  deal(ms) {
    this.draw();
    const middle = centred(this.#size, 70, 98);
    const shown = [...this.pieces.cards.keys()].sort(() => Math.random() - 0.5);
    for (const [piece, lying] of this.pieces.lying) {
      this.pieces.lying.set(piece, { ...lying, ...middle, zone: "" });
    }
    this.draw({
      ms: ms / 2,
      delays: new Map(shown.map((piece, i) => [piece, (i * ms) / 2 / shown.length])),
    });
  }

  /** Show words for a moment, over a seat or over the whole table.
   * @param {HTMLElement} words @param {number} ms @param {number} [seat]
   */
  flash(words, ms, seat) {
    const mat = this.#furniture.querySelector(`.mat[data-seat="${seat}"]`);
    const flash = h(
      "div",
      { class: "flash", "aria-hidden": true, style: { "--ms": `${ms}ms` } },
      words,
    );
    if (mat instanceof HTMLElement) {
      put(flash, { x: mat.offsetLeft, y: mat.offsetTop, w: mat.offsetWidth, h: mat.offsetHeight });
    }
    this.element.append(flash);
    setTimeout(() => flash.remove(), ms);
  }

  /** @param {Sitter} sitter @param {{mat: Box, plate: Box, edge: Side}} boxes */
  #drawSeat(sitter, boxes) {
    const { seat } = sitter;
    const out = !this.model.seatsIn.includes(seat);
    const style = seatColour(seat);
    const mat = h("div", { class: "mat", "data-seat": seat, "data-out": out, style });
    const plate = drawPlate(this.table, this.model, sitter);
    const holder = h(
      "div",
      { class: "plate-holder", "data-seat": seat, "data-edge": boxes.edge, style },
      plate,
    );
    put(mat, boxes.mat);
    put(holder, boxes.plate);
    holder.toggleAttribute("data-narrow", boxes.plate.w <= 440);
    holder.toggleAttribute("data-tall", boxes.plate.h >= 44);
    return [mat, holder];
  }
}
