// The inks and suit signs that all cards share. A card is 100 wide and 140 high.

import { svg } from "../shell/dom.js";

export const INK = {
  paper: "#fffdf8",
  edge: "#c9c2b2",
  black: "#1d2433",
  red: "#c8202f",
  blue: "#27488f",
  gold: "#f2b632",
  darkGold: "#c98a12",
  green: "#1f7a5a",
};

/** Each sign fits a square of 20 around the origin. @type {Record<string, string>} */
const SIGNS = {
  S: "M0-10C3-5.5 9-2.5 9 2.2 9 7 3.5 8 1 4.6 1.2 7 2 8.8 3.6 10H-3.6C-2 8.8-1.2 7-1 4.6-3.5 8-9 7-9 2.2-9-2.5-3-5.5 0-10Z",
  H: "M0 9.6C-3 5-9.6 1-9.6-4-9.6-10.2-1.8-11 0-5.2 1.8-11 9.6-10.2 9.6-4 9.6 1 3 5 0 9.6Z",
  D: "M0-10.5Q3.5-4.5 8.3 0 3.5 4.5 0 10.5-3.5 4.5-8.3 0-3.5-4.5 0-10.5Z",
  C: "M-2.6-1.6A4.6 4.6 0 1 1 2.6-1.6 4.6 4.6 0 1 1 1 4.2Q1.3 8.2 3.6 10H-3.6Q-1.3 8.2-1 4.2A4.6 4.6 0 1 1-2.6-1.6Z",
  star: "M0-10 2.9-3.5 10-2.8 4.7 2 6.2 9 0 5.4-6.2 9-4.7 2-10-2.8-2.9-3.5Z",
  dot: "M0-8A8 8 0 1 1 0 8 8 8 0 1 1 0-8Z",
};

/** @param {string} d @param {string} fill */
export const shape = (d, fill) => svg("path", { d, fill });

/** @param {string} d @param {string} stroke @param {number} width */
export const line = (d, stroke, width) =>
  svg("path", { d, stroke, fill: "none", "stroke-width": width, "stroke-linecap": "round" });

/** @param {number} cx @param {number} cy @param {number} r @param {string} fill */
export const disc = (cx, cy, r, fill) => svg("circle", { cx, cy, r, fill });

/**
 * @param {string} name A suit's letter, "star" or "dot".
 * @param {number} x @param {number} y @param {number} size @param {string} fill
 */
export function sign(name, x, y, size, fill, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${((upsideDown ? -1 : 1) * size) / 20})`;
  return svg("path", { d: SIGNS[name] ?? "", fill, transform });
}
