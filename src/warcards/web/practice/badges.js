// The cards that a child collects on a path: an animal for each step, and the lion for the last.

import { disc, INK, line, shape } from "../cards/shapes.js";
import { svg } from "../shell/dom.js";

const [DARK, WHITE, PINK] = [INK.black, "#fff", "#f6a5b5"];

/** @param {number} cx @param {number} cy @param {number} rx @param {number} ry @param {string} fill */
const oval = (cx, cy, rx, ry, fill) => svg("ellipse", { cx, cy, rx, ry, fill });
/** The left half of a face, and its mirror image. @param {SVGElement[]} left */
const both = (...left) =>
  svg(
    "g",
    {},
    left,
    svg(
      "g",
      { transform: "matrix(-1 0 0 1 100 0)" },
      left.map((part) => part.cloneNode(true)),
    ),
  );
const head = (/** @type {string} */ fur) => oval(50, 62, 30, 27, fur);
const eyes = (y = 58, x = 38) => both(disc(x, y, 3.8, DARK), disc(x - 1.2, y - 1.3, 1.3, WHITE));
const cheeks = () => both(disc(29, 69, 4.5, "#ff7d8f66"));
const snout = (nose = DARK) => [
  oval(50, 68, 4.2, 3, nose),
  both(line("M50 71q-1 7-8 4", DARK, 1.8)),
];
const whiskers = () => both(line("M32 69l-17-3M32 73l-16 4", DARK, 1));
/** @param {string} fur @param {string} inner */
const roundEars = (fur, inner, size = 11) =>
  both(disc(26, 39, size, fur), disc(26, 39, size * 0.6, inner));
/** @param {string} fur @param {string} inner */
const pointedEars = (fur, inner) =>
  both(shape("M21 56 21 23 47 38Z", fur), shape("M26 48 26 31 40 39Z", inner));
const beak = () => shape("M43 66h14l-7 10Z", "#f28a1d");

/** In the order of the steps. Each face is drawn around (50, 62), on a card 100 wide.
 * @type {(() => (SVGElement | SVGElement[])[])[]} */
const ANIMALS = [
  // chick
  () => [
    line("M50 38v-11M50 38l-8-9M50 38l8-9", "#f5b800", 3.5),
    head("#ffd93b"),
    eyes(),
    cheeks(),
    beak(),
  ],
  // mouse
  () => [roundEars("#9aa3b2", PINK, 16), head("#9aa3b2"), eyes(), snout("#e8607c"), whiskers()],
  // frog
  () => [
    oval(50, 66, 34, 23, "#58b847"),
    both(disc(34, 45, 13, "#58b847"), disc(34, 45, 8.5, WHITE)),
    eyes(45, 35),
    cheeks(),
    line("M33 68q17 17 34 0", DARK, 2.2),
  ],
  // rabbit
  () => [
    both(oval(37, 28, 8, 20, WHITE), oval(37, 28, 4, 14, PINK)),
    head(WHITE),
    eyes(),
    cheeks(),
    snout("#e8607c"),
  ],
  // cat
  () => [
    pointedEars("#6d7585", PINK),
    head("#6d7585"),
    oval(50, 73, 13, 10, WHITE),
    eyes(),
    snout("#e8607c"),
    whiskers(),
  ],
  // pig
  () => [
    pointedEars("#f48fa6", "#e8607c"),
    head("#f9b4c3"),
    eyes(56),
    oval(50, 71, 13, 9.5, "#ee7f99"),
    both(oval(45, 71, 2.2, 3.4, "#9c2f4b")),
  ],
  // dog
  () => [
    head("#dfb076"),
    both(shape("M35 37Q12 34 12 64q2 13 11 8 8-12 12-35Z", "#7a4a25")),
    oval(50, 80, 4.5, 6, "#e8607c"),
    eyes(),
    snout(),
  ],
  // panda
  () => [
    roundEars(DARK, DARK),
    head(WHITE),
    both(oval(37, 59, 8, 9.5, DARK), disc(38, 58, 5, WHITE)),
    eyes(),
    snout(),
  ],
  // fox
  () => [
    pointedEars("#ea6f22", DARK),
    head("#ea6f22"),
    both(shape("M20 62q24-3 30.3 12v15Q22 87 20 62Z", WHITE)),
    eyes(56),
    snout(),
  ],
  // owl
  () => [
    pointedEars("#8a5a36", "#8a5a36"),
    head("#8a5a36"),
    both(disc(37, 58, 13.5, "#fbeed6"), disc(38, 58, 7, INK.gold)),
    eyes(),
    beak(),
  ],
  // monkey
  () => [
    both(disc(19, 62, 10, "#7a4a25"), disc(19, 62, 6, "#f3cf9f")),
    head("#7a4a25"),
    both(disc(39, 57, 12, "#f3cf9f")),
    oval(50, 72, 20, 14, "#f3cf9f"),
    eyes(57, 40),
    both(disc(47.5, 67, 1.2, DARK)),
    line("M39 73q11 10 22 0", DARK, 2),
  ],
  // koala
  () => [
    roundEars("#a9b4c0", WHITE, 15),
    head("#a9b4c0"),
    eyes(58, 35),
    cheeks(),
    oval(50, 66, 7, 10, DARK),
    line("M45 80q5 3 10 0", DARK, 1.8),
  ],
  // tiger
  () => [
    roundEars("#f59426", WHITE, 9),
    head("#f59426"),
    both(line("M50 37v11M42 38l2 7M22 57l8 2M22 66l8-1", DARK, 2.6)),
    oval(50, 73, 14, 11, WHITE),
    eyes(),
    snout(),
  ],
];

function lion() {
  const mane = Array.from({ length: 12 }, (_, n) =>
    disc(
      50 + 30 * Math.cos((n * Math.PI) / 6),
      62 + 28 * Math.sin((n * Math.PI) / 6),
      11,
      "#b85a16",
    ),
  );
  const crown = shape("M34 36 30 13l11 9 9-14 9 14 11-9-4 23Z", "#ffd93b");
  return [mane, oval(50, 62, 27, 25, "#f7bd55"), eyes(), snout(), crown];
}

/** Each path has its own colour, and its animals dress up for it.
 * @type {Record<string, [string, () => SVGElement | null]>} */
const LOOKS = {
  addition: ["#9fd8f5", () => null],
  subtraction: [
    "#bfe8a0",
    () => both(shape("M51 91 35 83v16Z", INK.red), disc(50, 91, 3.5, INK.red)),
  ],
  multiplication: [
    "#d9c4f7",
    () =>
      svg("g", {}, shape("M39 39 50 13l11 26q-11 4-22 0Z", "#1f66d0"), disc(50, 13, 4, INK.gold)),
  ],
  division: [
    "#ffd9b0",
    () =>
      both(
        shape("M51 85Q34 88 27 80l-2 9q10 8 26 6Z", "#0b7a8c"),
        shape("M51 92h-9l3 9h6Z", "#0b7a8c"),
      ),
  ],
};

/**
 * A step's card, 100 by 140 like a playing card. It fills with colour as the step is learnt.
 * @param {string} game
 * @param {import("./lesson.js").Step[]} steps
 * @param {number} step
 * @param {number} [share] how much of it is coloured, from 0 to 1
 */
export function badge(game, steps, step, share = 1) {
  const [ground, dress] = LOOKS[game];
  const { sign } = steps[step];
  const animal = step === steps.length - 1 ? lion() : [...ANIMALS[step](), dress()];
  const letters = {
    "font-size": Math.min(28, 120 / sign.length + 1),
    "font-weight": 800,
    fill: DARK,
  };
  const picture = { x: 5, y: 5, width: 90, rx: 5 };
  return svg(
    "svg",
    { class: "badge-card", viewBox: "0 0 100 140", "aria-hidden": true },
    svg("rect", {
      x: 0.5,
      y: 0.5,
      width: 99,
      height: 139,
      rx: 8,
      fill: INK.paper,
      stroke: INK.edge,
    }),
    svg("rect", { ...picture, height: 98, fill: ground }),
    animal,
    share < 1 &&
      svg("rect", { ...picture, height: 98 * (1 - share), fill: INK.paper, opacity: 0.72 }),
    svg("text", { x: 50, y: 130, "text-anchor": "middle", ...letters }, sign),
  );
}
