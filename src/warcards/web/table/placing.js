// Where each card lies within the spot that its zone was given.

import { rankOf, readCard } from "../cards/cards.js";
import { TALL, centred, clamp, keptInside, sum } from "./boxes.js";

/** @import { Box } from "./boxes.js" */
/** @import { Piece, Zone } from "./model.js" */
/** @import { Face, Strengths } from "./protocol.js" */

/**
 * @typedef {object} Spot
 * @property {Box} box
 * @property {number} width of a card, at most
 * @property {number} [middle] where a line is centred, as far as the box allows
 * @property {boolean} [outlined] it is marked on the felt while it is empty
 * @property {number} [label] the width that there is under the box for the zone's name
 * @property {boolean} [sheet] the cards are spread out for a finger to choose from
 * @property {boolean} [tucked] there is no room to show its cards
 * @property {boolean} [floating] it lies over the rest of the table
 */
/**
 * @typedef {Box & {z: number, buried?: boolean, reach?: Box}} Place
 * `reach` is the part that other cards do not cover.
 */

export const FINGER = 44;
const GAP = 4;
const STACK_SHOWS = 4;
// How far the next card lies from this one, in card widths.
const [APART, INDEX_SHOWS, EDGE_SHOWS] = [1.06, 0.3, 0.26];
const SHRINKS_TO = 0.68;
export const SMALLEST_READABLE = 36;

/** @param {Pick<Zone, "layout">} zone */
export const isPile = ({ layout }) => layout === "stack" || layout === "heap";

/** A place for each piece, in the zone's own order.
 * @param {Zone} zone @param {Spot} spot @param {Strengths} [strengths]
 */
export function placeCards(zone, spot, strengths = {}) {
  if (spot.tucked) return piled(zone, spot).map((place) => ({ ...place, buried: true }));
  if (isPile(zone)) return piled(zone, spot);
  if (zone.layout === "grid" && !spot.sheet) return spread(zone, spot);
  const shown = [...zone.pieces];
  if (zone.layout === "fan" && shown.every(({ face }) => face))
    shown.sort((a, b) => weakerFirst(strengths, a.face, b.face));
  const places = spot.sheet ? sheet(shown.length, spot) : lined(shown, spot);
  return zone.pieces.map((piece) => places[shown.indexOf(piece)]);
}

/** By the game's own ranking. @param {Strengths} strengths @param {Face} one @param {Face} other */
export function weakerFirst(strengths, one, other) {
  if (!one || !other) return 0;
  const [a, b] = [one, other].map(rankOf);
  const bySuit = readCard(one).suit.localeCompare(readCard(other).suit);
  return strengths[a] - strengths[b] || a - b || bySuit;
}

/** How many card widths a line of cards would like. @param {Piece[]} pieces */
export function lineLength(pieces) {
  return 1 + sum(pieces.slice(0, -1).map(({ face }) => (face ? APART : EDGE_SHOWS)));
}

/** @param {Spot} spot @param {number} w @param {number} h */
export function within({ box, middle = box.x + box.w / 2 }, w, h) {
  return { ...centred(box, w, h), x: clamp(middle - w / 2, box.x, box.x + box.w - w) };
}

/** A thick pile stands higher than a thin one.
 * @param {Zone} zone @param {Spot} spot @returns {Place[]}
 */
function piled({ pieces, layout }, { box, width }) {
  const base = centred(box, width, width * TALL);
  const layers = Math.min(pieces.length, STACK_SHOWS);
  const rise = width * clamp(pieces.length / 1800, 0.008, 0.022);
  return pieces.map((_, i) => {
    const depth = layout === "stack" ? i : pieces.length - 1 - i;
    const height = Math.max(0, layers - 1 - depth);
    const lift = (height - (layers - 1) / 2) * rise;
    return { ...base, x: base.x - lift, y: base.y - lift, z: height, buried: depth >= layers };
  });
}

/** Cards shrink a little, then overlap, and then shrink only so far.
 * @param {Piece[]} pieces @param {Spot} spot @returns {Place[]}
 */
function lined(pieces, spot) {
  const { box, width } = spot;
  const tightest = 1 + sum(pieces.slice(0, -1).map(({ face }) => (face ? INDEX_SHOWS : 0.08)));
  const least = clamp(width * SHRINKS_TO, Math.min(width, SMALLEST_READABLE), width);
  const roomy = clamp(box.w / lineLength(pieces), least, width);
  const w = Math.min(roomy, box.w, Math.max(box.w / tightest, SMALLEST_READABLE));
  // A card that is compared in the middle of a line is lifted over the next, so it needs its own room.
  const marked = pieces.filter(({ mark }) => mark);
  const clear =
    marked.length === 1 && marked[0] !== pieces.at(-1) && box.w > 3 * w ? marked[0] : null;
  const whole = clear ? (1 + APART) * w : w;
  const wanted = lineLength(pieces) * w - whole;
  const squeeze = wanted > 1 ? Math.min(1, (box.w - whole) / wanted) : 1;
  const line = within(spot, whole + wanted * squeeze, w * TALL);
  let x = line.x;
  return pieces.map((piece, i) => {
    const step = (piece.face ? APART : EDGE_SHOWS) * w * (piece === clear ? 1 : squeeze);
    const place = { ...line, x, w, z: i };
    x += step;
    return { ...place, reach: { ...place, w: i === pieces.length - 1 ? w : Math.min(w, step) } };
  });
}

/** The same spot if a finger can pick any of its cards, or else a larger one over the table.
 * @param {Zone} zone @param {Spot} spot @param {Box} table @returns {Spot}
 */
export function withRoomToChoose(zone, spot, table) {
  const cramped = placeCards(zone, spot).some(
    ({ reach }) => reach && Math.round(Math.min(reach.w, reach.h)) < FINGER,
  );
  const count = zone.pieces.length;
  if (!cramped || count === 1) return spot;
  const w = Math.min(count * FINGER, table.w);
  const h = Math.min(sheetHeight(count, w, FINGER), table.h);
  return {
    box: keptInside(centred(spot.box, w, h), table),
    width: FINGER,
    sheet: true,
    floating: true,
  };
}

/** The height in which a finger can pick any of these cards.
 * @param {number} count @param {number} across @param {number} width of a card
 */
export function sheetHeight(count, across, width) {
  const rows = Math.ceil(count / (Math.floor((across - width) / FINGER) + 1));
  return width * TALL + (rows - 1) * FINGER;
}

/** Overlapping rows: first as easy to touch as can be, then as large.
 * @param {number} count @param {Spot} spot @returns {Place[]}
 */
function sheet(count, { box, width }) {
  let best = { merit: -Infinity, w: 0, rows: 1, columns: count, across: 0, down: 0 };
  for (let rows = 1; rows <= Math.min(count, 9); rows++) {
    const columns = Math.ceil(count / rows);
    for (let w = Math.min(width, box.h / TALL); w > 16; w -= 2) {
      const across = Math.min(w + GAP, columns > 1 ? (box.w - w) / (columns - 1) : Infinity);
      const down = Math.min(w * TALL + GAP, rows > 1 ? (box.h - w * TALL) / (rows - 1) : Infinity);
      const merit = 100 * Math.min(across, down + 0.01, w, FINGER) + w - 8 * rows;
      if (merit > best.merit) best = { merit, w, rows, columns, across, down };
    }
  }
  const { w, columns, across, down } = best;
  const [h, rows] = [w * TALL, Math.ceil(count / columns)];
  const all = centred(box, w + (columns - 1) * across, h + (rows - 1) * down);
  return Array.from({ length: count }, (_, i) => {
    const [row, column] = [Math.floor(i / columns), i % columns];
    const place = { x: all.x + column * across, y: all.y + row * down, w, h, z: i };
    const endsRow = column === columns - 1 || i === count - 1;
    const reach = {
      w: endsRow ? w : Math.min(w, across),
      h: row < rows - 1 ? Math.min(h, down) : h,
    };
    return { ...place, reach: { ...place, ...reach } };
  });
}

/** The columns that give a grid of cards, none covering another, the widest cells.
 * @param {number} count @param {{w: number, h: number}} size
 */
export function gridFor(count, { w, h }) {
  let best = { columns: 1, rows: count, cell: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const cell = Math.min(w / columns, h / rows / TALL);
    if (cell > best.cell) best = { columns, rows, cell };
  }
  return best;
}

/** @param {Zone} zone @param {Spot} spot @returns {Place[]} */
function spread({ pieces, room }, { box, width }) {
  const { columns, rows, cell: widest } = gridFor(room, box);
  const cell = Math.min(widest, width);
  const all = centred(box, columns * cell, rows * cell * TALL);
  return pieces.map(({ cell: at = 0 }) => {
    const [x, y] = [all.x + (at % columns) * cell, all.y + Math.floor(at / columns) * cell * TALL];
    const reach = { x, y, w: cell, h: cell * TALL };
    return { ...centred(reach, cell * 0.92, cell * 0.92 * TALL), z: 0, reach };
  });
}
