// The cards on the screen: they slide from place to place, and flip when their face changes.

import { drawCard } from "../cards/cards.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** @import { Piece } from "./model.js" */
/** @import { Place } from "./placing.js" */
/** @import { Face } from "./protocol.js" */

/** @typedef {Place & {zone: string, face: Face, crowned?: boolean, alone?: boolean}} Lying */
/** @typedef {{ms: number, delays?: Map<Piece, number>}} Timing */

const [MARKED, FLYING] = [150, 700];
const MOST_IN_FLIGHT = 30;
const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";

export class Pieces {
  element = h("div", { class: "pieces", "aria-hidden": true });
  /** @type {Map<Piece, Lying>} */
  lying = new Map();
  /** Cards deep in a pile have none. @type {Map<Piece, HTMLElement>} */
  cards = new Map();

  /** @param {Map<Piece, Lying>} lying @param {Timing} timing */
  show(lying, { ms, delays }) {
    let inFlight = 0;
    for (const [piece, to] of lying) {
      const from = this.lying.get(piece) ?? to;
      const travels = ms > 0 && from.zone !== to.zone;
      if (to.buried && !(travels && inFlight++ < MOST_IN_FLIGHT)) {
        if (!this.cards.get(piece)?.getAnimations().length) this.#remove(piece);
        continue;
      }
      const card = this.cards.get(piece) ?? this.#add(piece, from.face);
      const delay = delays?.get(piece) ?? 0;
      settle(card, piece, to);
      if (from.face !== to.face) flip(card, to.face, ms, delay);
      if (ms && (travels || transform(from, to.w) !== transform(to, to.w))) {
        const slid = slide(card, from, to, travels, { duration: ms, delay });
        slid.onfinish = () => this.lying.get(piece)?.buried && this.#remove(piece);
      }
    }
    for (const piece of this.cards.keys()) if (!lying.has(piece)) this.#remove(piece);
    this.lying = lying;
  }

  /** Give these cards a quick riffle. @param {Piece[]} pieces @param {number} ms */
  riffle(pieces, ms) {
    const shown = pieces.flatMap((piece) => this.cards.get(piece)?.firstElementChild ?? []);
    shown.forEach((face, i) => {
      const way = i % 2 ? 1 : -1;
      const apart = { translate: `${way * 22}% 0`, rotate: `${way * 7}deg`, offset: 0.5 };
      face.animate([apart], { duration: ms / 2, iterations: 2, easing: "ease-in-out" });
    });
  }

  /** @param {Piece} piece @param {Face} face */
  #add(piece, face) {
    const card = h("div", { class: "card", "data-face": face }, drawCard(face));
    this.cards.set(piece, card);
    this.element.append(card);
    return card;
  }

  /** @param {Piece} piece */
  #remove(piece) {
    this.cards.get(piece)?.remove();
    this.cards.delete(piece);
  }
}

/** @param {HTMLElement} card @param {Piece} piece @param {Lying} to */
function settle(card, { mark, sealed }, to) {
  card.style.width = `${to.w}px`;
  card.style.transform = transform(to, to.w);
  card.style.zIndex = `${to.z + (mark || sealed ? MARKED : 0)}`;
  card.dataset.zone = to.zone;
  const look = mark ?? (sealed ? "sealed" : "");
  if (card.dataset.mark === look) return;
  card.dataset.mark = look;
  card.classList.toggle("alone", to.alone);
  card.querySelector(".seal")?.remove();
  const sign = !mark ? "check" : mark === "best" ? "crown" : "swords";
  if (to.crowned || look === "sealed") card.append(h("span", { class: "seal" }, icon(sign)));
}

/** @param {Place} place @param {number} drawnWidth */
function transform({ x, y, w }, drawnWidth) {
  return `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) scale(${(w / drawnWidth).toFixed(3)})`;
}

/**
 * @param {HTMLElement} card @param {Lying} from @param {Lying} to @param {boolean} travels
 * @param {{duration: number, delay: number}} timing
 */
function slide(card, from, to, travels, timing) {
  for (const earlier of card.getAnimations()) earlier.cancel();
  const zIndex = travels ? FLYING + to.z : to.z;
  const frames = [from, to].map((place) => ({ transform: transform(place, to.w), zIndex }));
  return card.animate(frames, { ...timing, easing: EASING, fill: "backwards" });
}

/** The old side narrows to an edge, and the new one opens from it.
 * @param {HTMLElement} card @param {Face} face @param {number} ms @param {number} delay
 */
function flip(card, face, ms, delay) {
  const [old, ...older] = card.querySelectorAll(".playing-card");
  const side = drawCard(face);
  for (const one of older) one.remove();
  card.prepend(side);
  if (face) card.dataset.face = face;
  else delete card.dataset.face;
  if (!ms) return old.remove();
  const [flat, edge] = [{ transform: "none" }, { transform: "scale(0, 1.12) skewY(8deg)" }];
  /** @type {KeyframeAnimationOptions} */
  const timing = { duration: ms, delay, fill: "both" };
  side.animate([edge, { ...edge, offset: 0.5 }, flat], { ...timing, fill: "backwards" });
  old.animate([flat, { ...edge, offset: 0.5 }, edge], timing).onfinish = () => old.remove();
}
