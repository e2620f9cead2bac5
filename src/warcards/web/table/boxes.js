// Rectangles, and ways to cut them up.

/** @typedef {{x: number, y: number, w: number, h: number}} Box */
/** @typedef {"top" | "bottom" | "left" | "right"} Side */

/** A card's height, in card widths. */
export const TALL = 1.4;

/** Cut a strip off one side. Returns the strip and the rest.
 * @param {Box} box @param {Side} side @param {number} size
 * @returns {[Box, Box]}
 */
export function cut(box, side, size) {
  const [start, length] = side === "top" || side === "bottom" ? ["y", "h"] : ["x", "w"];
  const [from, whole] = start === "y" ? [box.y, box.h] : [box.x, box.w];
  const first = side === "top" || side === "left";
  return [
    { ...box, [start]: first ? from : from + whole - size, [length]: size },
    { ...box, [start]: first ? from + size : from, [length]: whole - size },
  ];
}

/** Share a box out by weights, starting from one side.
 * @param {Box} box @param {Side} side @param {number[]} weights
 */
export function share(box, side, weights) {
  const unit = (side === "top" || side === "bottom" ? box.h : box.w) / sum(weights);
  let rest = box;
  return weights.map((weight) => {
    const [part, left] = cut(rest, side, weight * unit);
    rest = left;
    return part;
  });
}

/** @param {Box} box @param {number} across @param {number} [down] */
export function inset({ x, y, w, h }, across, down = across) {
  return { x: x + across, y: y + down, w: w - 2 * across, h: h - 2 * down };
}

/** A box of this size in the middle of another. @param {Box} box @param {number} w @param {number} h */
export function centred(box, w, h) {
  return inset(box, (box.w - w) / 2, (box.h - h) / 2);
}

/** Slide a box until it is inside a larger one. @param {Box} box @param {Box} outer */
export function keptInside({ x, y, w, h }, outer) {
  const [right, bottom] = [outer.x + outer.w - w, outer.y + outer.h - h];
  return { x: clamp(x, outer.x, right), y: clamp(y, outer.y, bottom), w, h };
}

/** The least box that holds them all. @param {Box[]} boxes */
export function around(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const w = Math.max(...boxes.map((box) => box.x + box.w)) - x;
  return { x, y, w, h: Math.max(...boxes.map((box) => box.y + box.h)) - y };
}

/** @param {HTMLElement} element @param {Box} box */
export function put(element, { x, y, w, h }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${w}px`,
    height: `${h}px`,
  });
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, one) => total + one, 0);
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}
