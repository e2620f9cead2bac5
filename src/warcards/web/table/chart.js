// How the game went: a line for each seat, of its cards or its score after each round.

import { h, svg } from "../shell/dom.js";
import { number, t } from "../shell/i18n.js";
import { seatColour } from "./plates.js";

/** @import { Chart } from "./protocol.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 130, 38, 8, 8, 20];
// So that lines can be told apart without colour.
const DASHES = ["none", "7 5", "1 5", "10 5 1 5", "3 4", "14 5", "7 4 1 4 1 4", "1 9"];

/** @param {Chart} chart @param {string[]} names */
export function drawChart({ rounds, held, scores }, names) {
  if (rounds.length < 2) return null;
  // A score that only moves at the very end makes no chart.
  const scored =
    scores?.some((line) => line.slice(0, -1).some(Boolean)) || !held.flat().some(Boolean);
  const lines = scored && scores ? scores : held;
  const title = lines === held ? t("Cards held, round by round") : t("Score, round by round");
  const [low, high, last] = [
    Math.min(0, ...lines.flat()),
    Math.max(1, ...lines.flat()),
    Math.max(...rounds),
  ];
  /** @param {number} round */
  const x = (round) => LEFT + (round / last) * (WIDTH - LEFT - RIGHT);
  /** @param {number} value */
  const y = (value) => TOP + ((high - value) / (high - low)) * (HEIGHT - TOP - BOTTOM);

  const levels = [...new Set([low, Math.round((low + high) / 2), high])].flatMap((value) => [
    svg("path", { class: "level", d: `M${LEFT} ${y(value)}H${WIDTH - RIGHT}` }),
    svg(
      "text",
      { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" },
      number(value, { notation: "compact" }),
    ),
  ]);
  const summary = lines.map((line, i) => {
    const facts = {
      name: names[i],
      least: Math.min(...line),
      most: Math.max(...line),
      last: line.at(-1) ?? 0,
    };
    return t("{name}: between {least} and {most}, and {last} at the end.", facts);
  });
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary.join(" ") },
    levels,
    svg("text", { x: LEFT, y: HEIGHT - 3 }, "0"),
    svg(
      "text",
      { x: WIDTH - RIGHT, y: HEIGHT - 3, "text-anchor": "end" },
      t("Round {n}", { n: last }),
    ),
    lines.map((line, i) =>
      stroke(i, `M${line.map((value, at) => `${x(rounds[at])} ${y(value)}`).join("L")}`),
    ),
  );
  const key = lines.map((_, i) =>
    h(
      "li",
      {},
      svg("svg", { viewBox: "0 0 28 8", "aria-hidden": true }, stroke(i, "M2 4H26")),
      names[i],
    ),
  );
  return h(
    "figure",
    { class: "held-chart" },
    h("figcaption", {}, title),
    plot,
    h("ul", { class: "plain-list" }, key),
  );
}

/** @param {number} index @param {string} d */
function stroke(index, d) {
  return svg("path", {
    class: "line",
    d,
    "stroke-dasharray": DASHES[index],
    style: seatColour(index + 1),
  });
}
