// Each seat's chance to win, round by round, with a cursor to drag through the game.

import { fill, h, svg } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { clamp } from "../table/boxes.js";
import { seatColour } from "../table/plates.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 170, 34, 10, 22, 6];
const MOST_POINTS = 600;
// So that lines can be told apart without colour.
const DASHES = ["none", "7 5", "1 5", "10 5 1 5", "3 4", "14 5", "7 4 1 4 1 4", "1 9"];

export class Graph {
  round = 0;
  #percents;
  #names;
  #last;
  #cursor = svg("path", { class: "cursor" });
  #when = h("strong");
  #key = h("ul", { class: "plain-list key" });
  #slider;

  /**
   * @param {number[][]} percents by round and seat
   * @param {string[]} names
   * @param {{round: number}[]} moments the deal, and then the turning points
   */
  constructor(percents, names, moments) {
    this.#percents = percents;
    this.#names = names;
    this.#last = percents.length - 1;
    this.#slider = h("input", {
      type: "range",
      max: this.#last,
      "aria-label": t("Chance to win, round by round"),
      oninput: () => this.show(this.#slider.valueAsNumber),
    });
    const marked = moments.slice(1).map(({ round }) => round);
    const plot = svg(
      "svg",
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        "aria-hidden": true,
        onpointerdown: (/** @type {PointerEvent} */ event) => this.#point(event, plot),
        onpointermove: (/** @type {PointerEvent} */ e) => e.buttons && this.#point(e, plot),
      },
      [0, 50, 100].flatMap((percent) => this.#level(percent)),
      marked.flatMap((round, n) => this.#mark(round, n + 1)),
      names.map((_, seat) => this.#line(seat, marked)),
      this.#cursor,
    );
    const caption = h("figcaption", {}, t("Chance to win, round by round"));
    const reading = h("div", { class: "reading" }, this.#when, this.#key);
    this.element = h("figure", { class: "graph" }, caption, plot, this.#slider, reading);
    this.show(0);
  }

  /** @param {number} round 0 is the deal */
  show(round) {
    this.round = this.#slider.valueAsNumber = clamp(round, 0, this.#last);
    this.#cursor.setAttribute("d", `M${this.#x(this.round)} ${TOP}V${HEIGHT - BOTTOM}`);
    const when = this.round ? t("Round {n}", { n: this.round }) : t("The deal");
    const readings = this.#names.map((seat, i) =>
      t("{seat} {chance}%", { seat, chance: this.#percents[this.round][i] }),
    );
    const sample = { viewBox: "0 0 28 8", "aria-hidden": true };
    fill(this.#when, when);
    fill(
      this.#key,
      readings.map((text, i) => h("li", {}, svg("svg", sample, stroke(i, "M2 4H26")), text)),
    );
    this.#slider.setAttribute("aria-valuetext", `${when}: ${readings.join(", ")}`);
  }

  /** @param {PointerEvent} event @param {Element} plot */
  #point({ clientX }, plot) {
    const { left, width } = plot.getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - LEFT) / (WIDTH - LEFT - RIGHT);
    this.show(Math.round(share * this.#last));
  }

  /** @param {number} round */
  #x(round) {
    return LEFT + (round / (this.#last || 1)) * (WIDTH - LEFT - RIGHT);
  }

  /** @param {number} percent */
  #level(percent) {
    const label = { x: LEFT - 4, y: y(percent) + 3, "text-anchor": "end" };
    return [
      svg("path", { class: "level", d: `M${LEFT} ${y(percent)}H${WIDTH - RIGHT}` }),
      svg("text", label, t("{chance}%", { chance: percent })),
    ];
  }

  /** @param {number} round @param {number} number */
  #mark(round, number) {
    const x = this.#x(round);
    return [
      svg("path", { class: "turn", d: `M${x} ${TOP - 6}V${HEIGHT - BOTTOM}` }),
      svg("circle", { cx: x, cy: 9, r: 8 }),
      svg("text", { class: "number", x, y: 13, "text-anchor": "middle" }, number),
    ];
  }

  /** A long game is thinned out, but keeps its turning points.
   * @param {number} seat from 0 @param {number[]} marked
   */
  #line(seat, marked) {
    const apart = Math.ceil(this.#percents.length / MOST_POINTS);
    const kept = new Set([this.#last, ...marked, ...marked.map((round) => round - 1)]);
    const points = this.#percents.flatMap((percents, round) =>
      round % apart && !kept.has(round) ? [] : `${this.#x(round)} ${y(percents[seat])}`,
    );
    return stroke(seat, `M${points.join("L")}`);
  }
}

/** @param {number} percent */
function y(percent) {
  return TOP + (1 - percent / 100) * (HEIGHT - TOP - BOTTOM);
}

/** @param {number} index @param {string} d */
function stroke(index, d) {
  const look = { "stroke-dasharray": DASHES[index], style: seatColour(index + 1) };
  return svg("path", { class: "line", d, ...look });
}
