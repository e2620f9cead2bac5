// Draws any card as SVG: the traditional deck, jokers, numbered and suitless cards, and the back.

import { svg } from "../shell/dom.js";
import { portrait } from "./courts.js";
import { INK, disc, line, sign } from "./shapes.js";

const FONT = "ui-rounded, 'Trebuchet MS', 'Segoe UI', system-ui, sans-serif";
const [LEFT, MIDDLE, RIGHT] = [36, 50, 64];

/** For each number: the heights of its pairs of pips, and of the single ones between them.
 * @type {Record<string, [number[], number[]]>}
 */
const PIPS = {
  0: [[], []],
  1: [[], [70]],
  2: [[], [44, 96]],
  3: [[], [38, 70, 102]],
  4: [[44, 96], []],
  5: [[44, 96], [70]],
  6: [[42, 70, 98], []],
  7: [[40, 72, 102], [56]],
  8: [
    [39, 70, 101],
    [54.5, 85.5],
  ],
  9: [[37, 59, 81, 103], [70]],
  10: [
    [37, 59, 81, 103],
    [48, 92],
  ],
};

/** @type {Map<string | null, Element>} */
const drawn = new Map();

/** The rank as it is printed, and the suit's letter if there is one. @param {string} code */
export function readCard(code) {
  const suit = /[SHDC]$/.test(code) ? code.slice(-1) : "";
  return { rank: code.slice(0, code.length - suit.length).replace("T", "10"), suit };
}

/** The engine's number for a card's rank: 11 for a jack, 14 for an ace. @param {string} code */
export function rankOf(code) {
  const { rank } = readCard(code);
  return { X: 0, J: 11, Q: 12, K: 13, A: 14 }[rank] ?? Number(rank);
}

/** @param {string | null} code A card such as "QH", "X", "17S" or "7"; null is the back. */
export function drawCard(code) {
  let card = drawn.get(code);
  if (!card) {
    const paper = { x: 0.5, y: 0.5, width: 99, height: 139, rx: 8 };
    card = svg(
      "svg",
      { class: "playing-card", viewBox: "0 0 100 140", "aria-hidden": "true" },
      svg("rect", { ...paper, fill: INK.paper, stroke: INK.edge }),
      ...(code === null ? back() : face(code)),
    );
    drawn.set(code, card);
  }
  return /** @type {SVGSVGElement} */ (card.cloneNode(true));
}

/** @param {string} code */
function face(code) {
  const { rank, suit } = readCard(code);
  const ink = suit === "H" || suit === "D" ? INK.red : INK.black;
  const picture = portrait(rank, suit);
  if (picture) return [picture, rank === "X" ? jokerIndex() : index(rank, suit, ink)];
  const otherCorner = svg("g", { transform: "rotate(180 50 70)" }, index(rank, suit, ink));
  // Upside down, a 6 reads as a 9, and 18 as 81.
  const corners = rank in PIPS || rank === "A" ? [otherCorner] : [];
  return [index(rank, suit, ink), ...corners, ...middle(rank, suit || "dot", ink)];
}

/** @param {string} rank @param {string} suit @param {string} ink */
function index(rank, suit, ink) {
  const width = rank.length === 1 ? 0 : 12.5 * rank.length;
  const letters = lettering(rank, width ? 3 + width / 2 : 15, 28, 29, ink, width);
  return svg("g", {}, letters, suit ? sign(suit, 12, rank === "Q" ? 42 : 39, 13, ink) : "");
}

function jokerIndex() {
  return svg("g", {}, sign("star", 16, 18, 23, "#7440b0"), sign("star", 13, 39, 12, INK.darkGold));
}

/** @param {string} rank @param {string} pip @param {string} ink */
function middle(rank, pip, ink) {
  if (rank === "A") {
    const ring = { cx: 50, cy: 70, r: 29, fill: "none", stroke: INK.gold, "stroke-width": 1.5 };
    return [svg("circle", ring), sign(pip, 50, 70, 40, ink)];
  }
  const pattern = PIPS[rank];
  if (!pattern) {
    const number = lettering(rank, 52, 92, 48, ink, rank.length > 2 ? 76 : 0);
    return [number, sign(pip, 52, 114, 22, ink)];
  }
  const [pairs, singles] = pattern;
  const size = Number(rank) <= 3 ? 27 : Number(rank) <= 6 ? 22 : 17.5;
  return [
    ...pairs.flatMap((y) => [LEFT, RIGHT].map((x) => sign(pip, x, y, size, ink, y > 75))),
    ...singles.map((y) => sign(pip, MIDDLE, y, size, ink, y > 75)),
  ];
}

/**
 * @param {string} text @param {number} x @param {number} y @param {number} size
 * @param {string} fill @param {number} width To squeeze it into; 0 leaves it as it is.
 */
function lettering(text, x, y, size, fill, width) {
  const font = { "font-family": FONT, "font-size": size, "font-weight": 700 };
  const element = svg("text", { x, y, fill, ...font, "text-anchor": "middle" }, text);
  if (width) {
    element.setAttribute("textLength", `${width}`);
    element.setAttribute("lengthAdjust", "spacingAndGlyphs");
  }
  return element;
}

function back() {
  let lattice = "";
  for (let y = 20; y <= 120; y += 20) {
    for (let x = 20; x <= 80; x += 20) lattice += `M${x} ${y - 10}l10 10-10 10-10-10Z`;
  }
  const frame = { x: 10, y: 10, width: 80, height: 120, rx: 2, fill: "none" };
  return [
    svg("rect", { x: 5, y: 5, width: 90, height: 130, rx: 5, fill: "#b3263a" }),
    svg("path", { d: lattice, fill: "#9a1b30", stroke: "#d4596a", "stroke-width": 0.8 }),
    svg("rect", { ...frame, stroke: INK.gold, "stroke-width": 1.4 }),
    disc(50, 70, 25, INK.gold),
    disc(50, 70, 22.5, "#7c1226"),
    line("M38 82 63 57M62 82 37 57", INK.paper, 3.6),
    line("M37 75l8 8M63 75l-8 8M38 82l-2 2M62 82l2 2", INK.gold, 3.2),
  ];
}
