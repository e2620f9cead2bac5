// Piles and fans side by side in the middle of a box, with their cards as large as fit.

import { TALL, centred, clamp, cut, inset, share, sum } from "./boxes.js";
import { SMALL_FAN } from "./model.js";
import { SMALLEST_READABLE, isPile } from "./placing.js";

/** @import { Box } from "./boxes.js" */
/** @import { Zone } from "./model.js" */
/** @import { Spot } from "./placing.js" */

export const WIDEST_CARD = 170;
export const LABEL = 15;
export const GAP = 10;

/**
 * @param {Box} box @param {Zone[]} zones @param {boolean} named @returns {Spot[]}
 */
export function sideBySide(box, zones, named, widest = WIDEST_CARD) {
  const least = zones.map((zone) => cardWidths(zone, zone.room > SMALL_FAN ? 0.16 : 0.7));
  const gap = Math.min(1.6 * GAP, box.w * 0.05);
  const across = box.w - gap * zones.length;
  const labelled = named && box.h > 62 && box.w / zones.length > 54;
  const cards = labelled ? cut(box, "bottom", LABEL)[1] : box;
  const squeezed = Math.min(SMALLEST_READABLE, across / zones.length / 1.2);
  const width = Math.min(widest, cards.h / TALL, Math.max(across / sum(least), squeezed));
  const fanned = zones.map((zone) => cardWidths(zone, looseStep(zone)) - 1);
  const stretch = Math.min(1, (across / width - zones.length) / (sum(fanned) || 1));
  const lengths = fanned.map((more) => (1 + more * stretch) * width + gap);
  return share(centred(cards, sum(lengths), width * TALL), "left", lengths).map((part) => {
    const label = labelled ? (zones.length > 1 ? part.w : box.w) : 0;
    return { box: inset(part, gap / 2, 0), width, label, outlined: true };
  });
}

/** @param {Zone} zone @param {number} step */
function cardWidths(zone, step) {
  return isPile(zone) ? 1 : 1 + (clamp(Math.max(zone.room, zone.pieces.length), 1, 12) - 1) * step;
}

/** @param {Zone} zone */
function looseStep({ pieces }) {
  return pieces.some(({ face }) => face) ? 1.06 : 0.3;
}
