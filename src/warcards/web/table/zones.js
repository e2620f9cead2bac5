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
export function zoneName(table, { name, seat }) {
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
  const element = h(
    "div",
    {
      class: "zone",
      role: "img",
      "aria-label": describe(table, zone),
      "data-zone": zone.id,
      "data-count": count,
      "data-look": !count ? "empty" : spot.floating && spot.sheet ? "raised" : null,
      style: { "--card": `${spot.width}px`, "--span": `${spot.box.w + 8}px` },
    },
    counted && !spot.sheet && h("span", { class: "count" }, count),
    spot.labelled && h("span", { class: "label" }, table.labels[zone.name]),
    attack?.total !== undefined && h("span", { class: "total" }, working(attack)),
  );
  put(element, count ? around(places) : within(spot, spot.width, spot.width * TALL));
  return element;
}

/** @param {Table} table @param {Zone} zone */
function describe(table, zone) {
  const faces = zone.pieces.flatMap(({ face }) => face ?? []);
  const named = (isPile(zone) ? faces.slice(-1) : faces).map((face) => cardName(table, face));
  const count = tn("{n} card", "{n} cards", zone.pieces.length);
  return [zoneName(table, zone), count, ...named].join(", ");
}

/** "7 − 3 = 4", or just the total. @param {Attack} attack */
function working({ operation, numbers, total = 0 }) {
  if (!operation || !numbers) return number(total);
  const terms = operation === "difference" ? numbers.toSorted((a, b) => b - a) : numbers;
  return `${terms.join(` ${SIGNS[operation]} `)} = ${number(total)}`;
}
