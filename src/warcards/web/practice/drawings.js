// Pictures of numbers, in units of one dot. The first side is blue, and the second orange.

import { svg, useStyles } from "../shell/dom.js";
import { signed } from "./lesson.js";

useStyles("drawings.css", import.meta.url);

/** @typedef {{x: number, y: number, kind: string}} Dot */

const KINDS = ["dot", "ring", "third"];
const LARGEST_DOT = 48; // pixels

/** @param {number[]} counts */
export function dotsSideBySide(counts) {
  const width = Math.max(...counts) > 25 ? 10 : 5;
  let left = 0;
  const sides = counts.map((count, side) => {
    const dots = count
      ? block(count, width, () => KINDS[side], left)
      : [{ x: left, y: 0, kind: "none" }];
    left += Math.min(Math.max(count, 1), width) * 1.06 + 1;
    return dots;
  });
  return drawDots(sides.flat());
}

/** Groups with nothing in them. @param {number} count */
export function emptyBoxes(count) {
  const boxes = block(count, 5, () => "none");
  return drawDots(boxes.map((box) => ({ ...box, x: 1.2 * box.x, y: 1.2 * box.y })));
}

/** @param {number[]} counts */
export function dotRows(counts) {
  const rows = counts.map((count, row) => block(count, count, () => KINDS[row]));
  return drawDots(rows.flatMap((dots, row) => dots.map((dot) => ({ ...dot, y: 1.3 * row }))));
}

/** @param {number} count @param {number} taken */
export function dotsLeft(count, taken) {
  return drawDots(block(count, 5, (place) => (place < count - taken ? "dot" : "gone")));
}

/** @param {number} a @param {number} b */
export function dotArray(a, b) {
  const width = Math.max(a, b);
  return drawDots(block(a * b, width, (place) => KINDS[Math.floor(place / width) % 2]));
}

/** Each group is a column in a box. @param {number} count @param {number} size */
export function dotGroups(count, size) {
  const groups = times(count / size);
  const dots = groups.flatMap((g) =>
    times(size).map((y) => ({ x: g * 1.4, y, kind: KINDS[g % 2] })),
  );
  const boxes = groups.map((g) =>
    svg("rect", {
      class: "box",
      x: g * 1.4 - 0.55,
      y: -0.55,
      width: 1.1,
      height: size + 0.1,
      rx: 0.55,
    }),
  );
  return drawDots(dots, boxes);
}

/** Black counters above red ones; those that pair off are crossed out. @param {number[]} numbers */
export function counters(numbers) {
  const [black, red] = [1, -1].map((sign) =>
    numbers.reduce((sum, n) => sum + Math.max(sign * n, 0), 0),
  );
  const [pairs, width] = [Math.min(black, red), black && red ? 12 : 10];
  /** @param {number} count @param {string} kind */
  const row = (count, kind) => block(count, width, (at) => (at < pairs ? `${kind} gone` : kind));
  const reds = row(red, "minus").map((dot) => ({ ...dot, y: dot.y + (black ? 1.2 : 0) }));
  return drawDots([...row(black, "plus"), ...reds]);
}

/** A row of hundreds, tens and ones for each number. @param {number[][]} numbers as digits */
export function blocks(numbers) {
  const rowHeight = 6.4;
  /** A flat, a rod and a cube: width, height, and how many lie side by side. */
  const shapes = [
    [1.5, 1.5, 3],
    [0.4, 4.5, 9],
    [0.45, 0.45, 3],
  ].slice(-numbers[0].length);
  const gap = 0.2;
  const lefts = [0];
  for (const [width, , across] of shapes)
    lefts.push(lefts[lefts.length - 1] + across * (width + gap) + 0.8);
  const marks = numbers.flatMap((digits, row) =>
    digits.flatMap((digit, place) => {
      const [width, height, across] = shapes[place];
      const [left, top] = [lefts[place], row * rowHeight];
      const pieces = times(digit).map((n) => {
        const [x, y] = [(n % across) * (width + gap), Math.floor(n / across) * (height + gap)];
        return svg("rect", { class: KINDS[row], x: left + x, y: top + 1.1 + y, width, height });
      });
      const worth = digit * 10 ** (digits.length - 1 - place);
      return [label(`${worth}`, left, top + 0.8, "start"), ...pieces];
    }),
  );
  return picture(marks, lefts[shapes.length] - 0.8, numbers.length * rowHeight - 0.3);
}

/** @param {number[][]} fractions */
export function fractionBars(fractions) {
  const [left, length] = [4, 12]; // "11/12" needs all of the space on the left
  const marks = fractions.flatMap(([top, bottom], row) => [
    label(`${top}/${bottom}`, left - 0.3, row * 2.2 + 1.15, "end"),
    ...times(bottom).map((part) => {
      const [width, kind] = [length / bottom, part < top ? KINDS[row] : "box"];
      return svg("rect", {
        class: `part ${kind}`,
        x: left + part * width,
        y: row * 2.2,
        width,
        height: 1.6,
      });
    }),
  ]);
  return picture(marks, left + length, 3.8);
}

/** @param {number[]} values @param {boolean} withZero */
export function numberLine(values, withZero) {
  const shown = withZero ? [...values, 0] : values;
  const [low, high, length] = [Math.min(...shown) - 1, Math.max(...shown) + 1, 14];
  const at = (/** @type {number} */ n) => 1 + ((n - low) * (length - 2)) / (high - low);
  const step = high - low > 50 ? 10 : 1;
  const ticks = times(high - low + 1)
    .map((n) => n + low)
    .filter((n) => n % step === 0);
  const d = `M0 2.2H${length}m-.4-.3l.4.3-.4.3${ticks.map((n) => `M${at(n)} 2v.4`).join("")}`;
  const marks = values.flatMap((n, side) => [
    svg("circle", { class: KINDS[side], cx: at(n), cy: side ? 2.6 : 1.8, r: 0.36 }),
    label(signed(n), at(n), side ? 4.1 : 1.1, "middle"),
  ]);
  const zero = withZero && !values.includes(0);
  const origin = zero
    ? [svg("path", { class: "line", d: `M${at(0)} 1.7v1` }), label("0", at(0), 3.4, "middle", 0.6)]
    : [];
  return picture([svg("path", { class: "line", d }), ...origin, ...marks], length, 4.3);
}

/**
 * Rows of dots, with a gap after every fifth to count by.
 * @param {number} count @param {number} width @param {(place: number) => string} kindAt
 * @returns {Dot[]}
 */
function block(count, width, kindAt, left = 0) {
  const spaced = (/** @type {number} */ n) => n + 0.35 * Math.floor(n / 5);
  return times(count).map((place) => ({
    x: left + spaced(place % width),
    y: spaced(Math.floor(place / width)),
    kind: kindAt(place),
  }));
}

/** @param {Dot[]} dots @param {SVGElement[]} [behind] */
function drawDots(dots, behind = []) {
  const marks = dots.flatMap(({ x, y, kind }) => [
    kind === "none"
      ? svg(
          "g",
          { class: kind },
          svg("rect", { class: "box", x: x - 0.5, y: y - 0.5, width: 1, height: 1, rx: 0.2 }),
          label("0", x, y + 0.25, "middle", 0.7),
        )
      : svg("circle", { class: kind, cx: x, cy: y, r: 0.38 }),
    ...(kind.includes("gone")
      ? [svg("path", { d: `M${x - 0.36} ${y - 0.36}l.72 .72m0-.72l-.72 .72` })]
      : []),
  ]);
  const [right, bottom] = [dots.map(({ x }) => x), dots.map(({ y }) => y)].map((all) =>
    Math.max(0, ...all),
  );
  return picture([...behind, ...marks], right, bottom, 0.65);
}

/** @param {string} text @param {number} x @param {number} y @param {string} anchor */
function label(text, x, y, anchor, size = 1) {
  return svg("text", { x, y, "text-anchor": anchor, "font-size": size }, text);
}

/** @param {SVGElement[]} marks @param {number} right @param {number} bottom */
function picture(marks, right, bottom, margin = 0.2) {
  const [width, height] = [right + 2 * margin, bottom + 2 * margin];
  const style = {
    "max-width": `${width * LARGEST_DOT}px`,
    "max-height": `${height * LARGEST_DOT}px`,
  };
  const viewBox = `${-margin} ${-margin} ${width} ${height}`;
  return svg("svg", { class: "dots", viewBox, style, "aria-hidden": true }, marks);
}

/** @param {number} count */
function times(count) {
  return Array.from({ length: count }, (_, n) => n);
}
