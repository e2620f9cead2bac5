// What goes with a zone's cards: its outline, name and count, and its words for screen readers.

import { h } from "../shell/dom.js";
import { number, t, tn } from "../shell/i18n.js";
import { TALL, around, put } from "./boxes.js";
import { isPile, within } from "./placing.js";

/** @import { Zone } from "./model.js" */
/** @import { Place, Spot } from "./placing.js" */
/** @import { Attack, Face, Table } from "./protocol.js" */

const SIGNS = { sum: "+", difference: "−", product: "×" };
const COUNTED_FROM = 4;

/** @param {Table} table @param {Face} face */
export function cardName(table, face) {
  return face ? (table.cards[face]?.name ?? face) : t("face-down card");
}

/** @param {Table} table @param {Zone} zone */
function zoneName(table, { name, seat }) {
  const label = table.labels[name] ?? name;
  return seat ? `${table.names[seat - 1]}: ${label}` : label;
}

/**
 * @param {Table} table @param {Zone} zone @param {Spot} spot @param {Place[]} places
 * @param {Attack} [attack] what these cards were just compared as
 */
export function drawZone(table, zone, spot, places, attack) {
  const count = zone.pieces.length;
  if (!count && !spot.outlined) return null;
  const counted = isPile(zone) ? count > 0 : zone.layout === "fan" && count >= COUNTED_FROM;
  const worth = attack && (attack.label ?? working(attack));
  const element = h(
    "div",
    {
      class: "zone",
      role: "img",
      "aria-label": describe(table, zone),
      "data-zone": zone.id,
      "data-count": count,
      "data-look": lookOf(zone, spot),
      style: { "--card": `${spot.width}px`, "--span": `${spot.label ?? 0}px` },
    },
    counted && !spot.sheet && !spot.tucked && h("span", { class: "count" }, count),
    Boolean(spot.label) && h("span", { class: "label" }, table.labels[zone.name]),
    worth && h("span", { class: "total" }, worth),
  );
  put(element, count ? around(places) : within(spot, spot.width, spot.width * TALL));
  return element;
}

/** @param {Zone} zone @param {Spot} spot */
function lookOf({ pieces }, { floating, sheet }) {
  if (!pieces.length) return "empty";
  if (floating && sheet) return "raised";
  return pieces.length > 1 && pieces.every(({ mark }) => mark === "best") ? "best" : null;
}

/** @param {Table} table @param {Zone} zone */
function describe(table, zone) {
  const faces = zone.pieces.flatMap(({ face }) => face ?? []);
  const named = (isPile(zone) ? faces.slice(-1) : faces).map((face) => cardName(table, face));
  const count = tn("{n} card", "{n} cards", zone.pieces.length);
  return [zoneName(table, zone), count, ...named].join(", ");
}

/** "7 − 3 = 4", or just the total. @param {Attack} attack */
function working({ operation, numbers, total }) {
  if (total === undefined) return null;
  if (!operation || !numbers) return number(total);
  const terms = operation === "difference" ? [...numbers].sort((a, b) => b - a) : numbers;
  return `${terms.join(` ${SIGNS[operation]} `)} = ${number(total)}`;
}
