// The charts of the odds page. They are laid out by CSS, so their labels stay legible at any width.

import { h, useStyles } from "../shell/dom.js";
import { number, t, tn } from "../shell/i18n.js";

useStyles("charts.css", import.meta.url);

/** @import { Hand, Odds, Share } from "./results.js" */

const FEWEST_GAMES = 30; // behind a bar

/** @param {number} share */
function percent(share, digits = 1) {
  return number(share, { style: "percent", minimumFractionDigits: digits });
}

/** @param {number} part */
function along(part) {
  return `${100 * part}%`;
}

/**
 * A bar for each way that a game can end, with its 95% interval.
 * @param {Odds} odds
 */
export function outcomeChart({ wins, draws, endless, stopped, chairs, hand }) {
  /** @type {[string, Share][]} */
  const rare = [
    [t("Nobody wins"), draws],
    [t("Never ends"), endless],
    [t("Stopped unfinished"), stopped],
  ];
  /** @param {number} place */
  function winner(place) {
    if (hand && place === 0) return t("You win");
    return place < chairs ? t("Player {n} wins", { n: place + 1 }) : t("The house wins");
  }
  const rows = [
    ...wins.map((share, place) => bar(winner(place), share)),
    ...rare.filter(([, share]) => share.count > 0).map(([label, share]) => bar(label, share)),
  ];
  return h("ul", { class: "plain-list outcomes" }, rows);
}

/**
 * Cards dealt at random may add to the best ones, and that changes the chances most.
 * @param {Hand} hand @param {string} card the best rank's name
 */
export function topCardsChart({ by_top_cards }, card) {
  const rows = by_top_cards.filter(({ games }) => games >= FEWEST_GAMES);
  const bars = rows.map((row) => bar(`${number(row.top_cards)} × ${card}`, row));
  return (
    rows.length > 1 && [
      h("h3", {}, t("Your chance, by the best cards in your pile")),
      h("ul", { class: "plain-list outcomes" }, bars),
    ]
  );
}

/** @param {string} label @param {Share} share */
function bar(label, { share, low, high }) {
  const digits = share > 0 && share < 0.001 ? 4 : high - low < 0.005 || share < 0.01 ? 2 : 1;
  return h(
    "li",
    {},
    h("span", {}, label),
    h("b", {}, percent(share, digits)),
    h("small", { class: "soft" }, `${percent(low, digits)} – ${percent(high, digits)}`),
    h(
      "div",
      { class: "outcome-track" },
      h("div", { class: "outcome-bar", style: { width: along(share) } }),
      h("div", { class: "outcome-range", style: { left: along(low), width: along(high - low) } }),
    ),
  );
}

/**
 * Where an axis of rounds should end: a long thin tail would squeeze the rest against the left.
 * @param {Odds} odds
 */
export function usefulRange({ histogram: { edges, counts } }) {
  let left = 0.005 * sum(counts);
  let bins = counts.length;
  while (bins > 1 && counts[bins - 1] <= left) left -= counts[--bins];
  return edges[bins] ?? 1;
}

/**
 * How long the games that ended took.
 * @param {Odds} odds
 * @param {number} range the rounds that the axis must reach, the same for charts that are compared
 */
export function lengthChart({ histogram: { edges, counts, longer }, median_rounds }, range) {
  const across = ticks(range, 4);
  const end = across[across.length - 1];
  const shares = counts.map((count) => count / (sum(counts) + longer));
  const tallest = Math.max(...shares);
  const up = tallest > 0.8 ? [0, 0.5, 1] : ticks(100 * tallest, 3).map((tick) => tick / 100);
  const top = up[up.length - 1];
  const median = tn("Half end within {n} round", "Half end within {n} rounds", median_rounds ?? 0);
  const bars = shares.map((share, bin) => {
    const [from, to] = [edges[bin], edges[bin + 1]];
    const style = {
      left: along(from / end),
      width: along((to - from) / end),
      height: along(share / top),
    };
    const title = `${number(from + 1)}–${number(to)}: ${percent(share)}`;
    return to <= end && h("div", { class: "plot-bar", style, title });
  });
  const middle = (median_rounds ?? 0) / end;
  const plot = h(
    "div",
    { class: "plot", role: "img", "aria-label": median },
    up.map((y) =>
      h(
        "div",
        { class: "plot-y", style: { bottom: along(y / top) } },
        h("span", {}, percent(y, 0)),
      ),
    ),
    across.map((x) => h("div", { class: "plot-x", style: { left: along(x / end) } }, number(x))),
    bars,
    h(
      "div",
      { class: middle > 0.5 ? "plot-median late" : "plot-median", style: { left: along(middle) } },
      h("span", {}, median),
    ),
  );
  return h(
    "figure",
    {},
    plot,
    h(
      "figcaption",
      { class: "soft" },
      t("Share of games, by rounds played. Rounds in each bar: {n}", { n: edges[1] - edges[0] }),
    ),
  );
}

/** Round numbers from 0 to at least `reach`. @param {number} reach @param {number} steps at most */
function ticks(reach, steps) {
  const rough = Math.max(reach / steps, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 3, 4, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.ceil(reach / step) + 1 }, (_, place) => place * step);
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}
