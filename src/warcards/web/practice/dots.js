// Pictures of a sum, as dots to count.

import { svg } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/** @typedef {{x: number, y: number, kind: "dot" | "ring" | "gone"}} Dot */

/** @param {import("./lesson.js").Question} question */
export function dotHint({ stage, operation, mine, theirs }) {
  const [a, b] = mine.numbers;
  if (stage === "winner") {
    const totals = [mine.total ?? 0, theirs.total ?? 0];
    return { words: t("Which side has more dots?"), picture: picture(sideBySide(totals)) };
  }
  if (operation === "sum") {
    return { words: t("Count all the dots."), picture: picture(sideBySide([a, b])) };
  }
  if (operation === "difference") {
    const dots = block(a, 5, (place) => (place < a - b ? "dot" : "gone"));
    return { words: t("Count the dots that are not crossed out."), picture: picture(dots) };
  }
  const width = Math.max(a, b);
  const rows = block(a * b, width, (place) => (Math.floor(place / width) % 2 ? "ring" : "dot"));
  return { words: t("Count the dots, row by row."), picture: picture(rows) };
}

/**
 * Rows of dots, with a gap after every fifth to count by.
 * @param {number} count
 * @param {number} width
 * @param {(place: number) => Dot["kind"]} kindAt
 * @returns {Dot[]}
 */
function block(count, width, kindAt, left = 0) {
  const spaced = (/** @type {number} */ n) => n + 0.35 * Math.floor(n / 5);
  return Array.from({ length: count }, (_, place) => ({
    x: left + spaced(place % width),
    y: spaced(Math.floor(place / width)),
    kind: kindAt(place),
  }));
}

/** @param {number[]} counts */
function sideBySide([first, second]) {
  const most = Math.max(first, second);
  const width = most > 100 ? 20 : most > 25 ? 10 : 5;
  const right = Math.min(Math.max(first, 1), width) * 1.06 + 1;
  return [...block(first, width, () => "dot"), ...block(second, width, () => "ring", right)];
}

/** @param {Dot[]} dots */
function picture(dots) {
  const width = Math.max(0, ...dots.map(({ x }) => x)) + 1;
  const height = Math.max(0, ...dots.map(({ y }) => y)) + 1;
  const marks = dots.map(({ x, y, kind }) => [
    svg("circle", { class: kind, cx: x, cy: y, r: 0.36 }),
    kind === "gone" && svg("path", { d: `M${x - 0.36} ${y - 0.36}l.72 .72m0-.72l-.72 .72` }),
  ]);
  const size = { "max-width": `${width * 48}px`, "max-height": `${height * 48}px` };
  const props = { class: "dots", viewBox: `-0.5 -0.5 ${width} ${height}`, style: size };
  return svg("svg", { ...props, "aria-hidden": true }, marks);
}
