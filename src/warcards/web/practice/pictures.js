// The pictures of a picture code, and the keys on which a child taps them.

import { button, iconButton } from "../shell/controls.js";
import { fill, h, svg, useStyles } from "../shell/dom.js";
import { later, t } from "../shell/i18n.js";
import { messageOf } from "../shell/notices.js";

useStyles("pictures.css", import.meta.url);

const LENGTH = 4;
/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const PETALS = [
  disc(24, 11, 8),
  disc(36, 20, 8),
  disc(32, 34, 8),
  disc(16, 34, 8),
  disc(12, 20, 8),
];

/**
 * Its name, then its shapes on a 48 by 48 grid, each after its colour. The shapes alone tell
 * them apart, since most schools print in black.
 * @type {Record<string, string[]>}
 */
const PICTURES = {
  sun: [
    later("sun"),
    "#ffc83d",
    `${disc(24, 24, 11)}M24 2v7M24 39v7M2 24h7M39 24h7M8 8l5 5M35 35l5 5M8 40l5-5M35 13l5-5`,
  ],
  moon: [later("moon"), "#b9c8f2", "M27 4a20 20 0 1 0 16 28A17 17 0 0 1 27 4z"],
  star: [later("star"), "#ff9d3d", "M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z"],
  heart: [later("heart"), "#f0587e", "M24 43C-10 20 12-4 24 14 36-4 58 20 24 43z"],
  tree: [later("tree"), "#a8703a", "M20 36h8v9h-8z", "#3fa85c", "M24 3l12 17h-6l12 17H6l12-17h-6z"],
  house: [
    later("house"),
    "#ffe6b8",
    "M9 22h30v21H9z",
    "#d9503f",
    "M3 23L24 5l21 18z",
    "#8a5a2e",
    "M20 30h8v13h-8z",
  ],
  fish: [
    later("fish"),
    "#4fb3ec",
    "M3 24c8-15 22-14 31-3l11-9v24l-11-9C25 38 11 39 3 24z",
    "#1d2430",
    disc(13, 22, 1.2),
  ],
  apple: [
    later("apple"),
    "#8ed04b",
    "M24 15C6 4 0 34 17 44c4 1 5-1 7-1s3 2 7 1C48 34 42 4 24 15z",
    "#2f8a48",
    "M24 15V8c2-5 7-5 10-4-2 5-6 6-10 4",
  ],
  flower: [later("flower"), "#c58cf0", PETALS.join(""), "#ffc83d", disc(24, 24, 7)],
  boat: [
    later("boat"),
    "#a8703a",
    "M3 33h42l-8 10H11z",
    "#fff",
    "M24 33V3l17 25H24M20 10L8 28h12z",
  ],
  car: [
    later("car"),
    "#e5483b",
    "M3 34V25l8-2 5-10h15l6 10 8 2v9z",
    "#d8f0ff",
    "M16 23l3-6h10l3 6z",
    "#555d69",
    disc(14, 35, 5) + disc(34, 35, 5),
  ],
  cat: [
    later("cat"),
    "#cfc8bd",
    "M8 22L7 5l12 8h10l12-8-1 17c8 27-40 27-32 0zM1 29l12 2M2 37l11-3M47 29l-12 2M46 37l-11-3",
    "#1d2430",
    `${disc(17, 24, 1.5)}${disc(31, 24, 1.5)}M22 30h4l-2 3z`,
  ],
};

/** @param {string} id */
function picture(id) {
  const [name, ...parts] = PICTURES[id];
  const shapes = parts.map((d, at) => at % 2 === 1 && svg("path", { d, fill: parts[at - 1] }));
  return svg(
    "svg",
    { class: "picture", viewBox: "0 0 48 48", role: "img", "aria-label": t(name) },
    shapes,
  );
}

/** @param {string[]} ids */
export function pictureCode(ids) {
  const boxes = ids.map((id) => h("span", {}, picture(id)));
  return h("div", { class: "picture-code" }, boxes);
}

/** @param {string[]} ids @param {(code: string[]) => Promise<unknown>} send */
export function picturePad(ids, send) {
  /** @type {string[]} */
  let tapped = [];
  const slots = h("div", { class: "picture-code" });
  const problem = h("p", { class: "problem", role: "alert" });

  /** @param {string[]} code */
  function show(code) {
    tapped = code;
    const shown = Array.from({ length: LENGTH }, (_, at) => at in code && picture(code[at]));
    fill(
      slots,
      shown.map((one) => h("span", {}, one)),
    );
  }

  /** No code has a picture twice, so a double tap counts once. @param {string} id */
  async function tap(id) {
    if (tapped.length === LENGTH || tapped.includes(id)) return;
    fill(problem);
    show([...tapped, id]);
    if (tapped.length < LENGTH) return;
    await send(tapped).catch((error) => fill(problem, messageOf(error)));
    show([]);
  }

  const keys = ids.map((id) => {
    const key = button("", () => void tap(id));
    key.append(picture(id));
    return key;
  });
  show([]);
  return h(
    "div",
    { class: "stack picture-pad" },
    h("p", {}, t("Tap the four pictures on your card.")),
    h(
      "div",
      { class: "cluster" },
      slots,
      iconButton("erase", t("Erase"), () => show(tapped.slice(0, -1))),
    ),
    problem,
    h("div", { class: "picture-keys" }, keys),
  );
}
