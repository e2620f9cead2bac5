// Who sits where and how they stand: name plates, counters, and the bar of who is ahead.

import { rankOf, readCard } from "../cards/cards.js";
import { fill, h, svg, useStyles } from "../shell/dom.js";
import { number, t, tn } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { sum } from "./boxes.js";
import { isPile } from "./placing.js";

/** @import { Model } from "./model.js" */
/** @import { Counter, Seat, Table } from "./protocol.js" */

/** @typedef {Pick<Seat, "seat"> & Partial<Seat> & {status?: "awaited" | "ready"}} Sitter */

useStyles("plates.css", import.meta.url);

// People are told apart by their faces as well as their colours.
const FACES = [
  "M8.5 8v2M15.5 8v2M6.5 14c2.5 5 8.5 5 11 0",
  "M5.5 9c1-2.5 3.5-2.5 4.5 0M14 9c1-2.5 3.5-2.5 4.5 0M7 13.5h10c-1 7-9 7-10 0z",
  "M7 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6M17 6a3 3 0 1 0 0 6 3 3 0 0 0 0-6M10 9h4M8 16c2 3 6 3 8 0",
  "M8.5 7.5v2M14 9h4M6 13.5c3 3 9 3 12 0M11 16v2a2 2 0 0 0 4 0v-2.5",
];

const SMALLEST_NAME = 8;

/** @param {number} seat */
export const seatColour = (seat) => ({ "--seat": `var(--seat-${seat})` });

/** @param {Sitter} sitter */
export function avatar({ seat, kind, stand_in }) {
  const face = svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: FACES[(seat - 1) % FACES.length] }),
  );
  const picture = kind === "house" ? icon("home") : kind === "bot" || stand_in ? icon("bot") : face;
  return h("span", { class: "avatar", style: seatColour(seat) }, picture);
}

/** How far a game with a round limit has come, for those who cannot read. */
export class Track {
  element = h("div", { class: "track", "aria-hidden": true }, h("div"), icon("flag"));

  /** @param {number} rounds @param {number} limit */
  show(rounds, limit) {
    this.element.style.setProperty("--done", `${Math.min(1, rounds / limit) * 100}%`);
    return this.element;
  }
}

/** Make names that do not fit smaller, rather than cut or break them. @param {Element} plates */
export function fitNames(plates) {
  const names = [...plates.querySelectorAll(/** @type {"bdi"} */ (".name > bdi"))];
  const shares = names.map(({ clientWidth, scrollWidth }) => clientWidth / scrollWidth);
  names.forEach((name, i) => {
    if (shares[i] < 1) name.style.fontSize = `max(${SMALLEST_NAME}px, ${0.96 * shares[i]}em)`;
  });
}

/** @param {Table} table @param {Model} model @param {Sitter} sitter */
export function drawPlate(table, model, sitter) {
  const { seat, away, stand_in, status, resigned } = sitter;
  const counters = model.counters.filter((counter) => counter.seat === seat);
  // Where a name is cut short, "Sensible bot 2" keeps its number.
  const [name, ordinal] = table.names[seat - 1].split(/(?= \d$)/);
  return h(
    "div",
    { class: "plate", "data-status": status },
    h(
      "span",
      { class: "who" },
      avatar(sitter),
      h("span", { class: "name" }, h("bdi", {}, name), ordinal),
    ),
    status === "ready" && badge(t("Ready"), icon("check")),
    away && !stand_in && h("span", { class: "pill warning" }, t("Away")),
    resigned
      ? badge(t("Resigned"), icon("flag"))
      : !model.seatsIn.includes(seat) && h("span", { class: "pill" }, t("Out")),
    counters.map((counter) => drawCounter(table, counter)),
  );
}

/** @param {string} label @param {...(Node | string)} looks */
function badge(label, ...looks) {
  return h("span", { class: "pill", role: "img", "aria-label": label, title: label }, looks);
}

/** @param {Table} table @param {Counter} counter */
export function drawCounter(table, { id, name, value, style }) {
  if (!value) return null;
  const label = table.labels[name] ?? name;
  if (style === "flag") return h("span", { class: "pill warning", "data-counter": id }, label);
  const ofRank =
    style === "rank" && Object.keys(table.cards).find((card) => rankOf(card) === value);
  return h(
    "span",
    { class: "pill counter", "data-counter": id },
    style === "chips" && h("i", { class: "chip" }),
    h(
      "span",
      {},
      h("small", {}, label),
      " ",
      h("b", {}, ofRank ? readCard(ofRank).rank : number(value)),
    ),
  );
}

/** A bar that shows who is ahead: by points where they decide, and else by cards held. */
export class Standings {
  element = h("div", { class: "holdings", role: "img", hidden: true });
  /** It explains the question marks in the bar. */
  note = h("p", { hidden: true }, t("+? is for points in face-down cards"));

  /** @param {Table} table @param {Model} model @param {Sitter[]} sitters */
  show(table, { held, scores, counters, zones, over }, sitters) {
    const { element } = this;
    // Chips speak for themselves. Where piles are fought over, they lead until somebody scores.
    const chips = counters.some(({ style }) => style === "chips");
    const piles = [...zones.values()].some((zone) => zone.seat && isPile(zone) && zone.room);
    const points = chips || (piles && !scores?.some(Boolean)) ? null : scores;
    const amounts = points ?? held;
    const secret = held.map((_, i) => zones.get(`${table.secret_points}:${i + 1}`)?.pieces ?? []);
    const unknown = secret.map((pieces) => !over && pieces.some(({ face }) => !face));
    this.note.hidden = !unknown.includes(true);
    element.hidden &&= !points && !sum(held);
    if (element.childElementCount !== held.length) {
      fill(
        element,
        held.map((_, i) => h("div", { style: seatColour(i + 1) })),
      );
    }
    amounts.forEach((amount, i) => {
      const part = /** @type {HTMLElement} */ (element.children[i]);
      part.style.flexGrow = `${points ? amount - Math.min(0, ...points) + 1 : amount}`;
      part.hidden = !points && !amount;
      const face = held.length <= 4 && avatar(sitters[i]);
      fill(part, face, points && icon("star"), h("b", {}, number(amount), unknown[i] && "+?"));
    });
    const words = amounts.map((n, i) => {
      const amount = points ? tn("{n} point", "{n} points", n) : tn("{n} card", "{n} cards", n);
      return `${table.names[i]}: ${unknown[i] ? t("at least {amount}", { amount }) : amount}`;
    });
    element.setAttribute("aria-label", words.join(", "));
  }
}

/** The order of the ranks, in a game where it is not the usual one. @param {Table} table */
export function drawRanking({ ranking }) {
  return (
    ranking &&
    h(
      "p",
      { class: "ranking" },
      h("span", {}, t("weakest"), " ", h("b", {}, ranking.order.join(" ")), " ", t("strongest")),
      ranking.note && [" ", h("b", { class: "note-on-ranks" }, ranking.note)],
    )
  );
}
