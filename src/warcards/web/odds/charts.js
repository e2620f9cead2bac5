// The charts of the odds page. They are laid out by CSS, so their labels stay legible at any width.

import { h, useStyles } from "../shell/dom.js";
import { number, t, tn } from "../shell/i18n.js";
import { LETTERS, letter } from "./sides.js";

useStyles("charts.css", import.meta.url);

/** @import { Odds, Share } from "./sides.js" */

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
 * For each way that a game can end, a bar for each side, with its 95% interval. All run to 100%.
 * @param {Odds[]} found
 */
export function outcomeChart(found) {
  /** @type {Map<string, (Share | null)[]>} */
  const rows = new Map();
  /** @param {string} label @param {number} place @param {Share | null} share */
  function put(label, place, share) {
    rows.set(label, Object.assign(rows.get(label) ?? [], { [place]: share }));
  }
  found.forEach((odds, place) => {
    odds.shares.wins.forEach((share, seat) => put(winner(odds, seat), place, share));
  });
  /** @type {[string, "draws" | "endless" | "stopped"][]} */
  const rare = [
    [t("Nobody wins"), "draws"],
    [t("Never ends"), "endless"],
    [t("Stopped unfinished"), "stopped"],
  ];
  for (const [label, kind] of rare) {
    if (!found.some(({ shares }) => shares[kind]?.value)) continue;
    found.forEach(({ shares }, place) => put(label, place, shares[kind]));
  }
  const items = [...rows].map(([label, shares]) => {
    if (found.length === 1) return h("li", { "data-side": LETTERS[0] }, bar(label, shares[0]));
    const bars = shares.map((share, place) =>
      h("div", { "data-side": LETTERS[place] }, bar(letter(place), share)),
    );
    return h("li", { class: "paired" }, h("span", {}, label), bars);
  });
  return h("ul", { class: "plain-list outcomes" }, items);
}

/** @param {Odds} odds @param {number} seat from 0 */
function winner({ sizes, bots }, seat) {
  if (sizes && seat === 0) return t("You win");
  const isHouse = bots.length > 0 && seat >= bots.length;
  return isHouse ? t("The house wins") : t("Player {n} wins", { n: seat + 1 });
}

/**
 * Cards dealt at random may add to the best ones, and that changes the chances most.
 * @param {Odds} odds @param {string} card the best rank's name
 */
export function topCardsChart({ by_top_cards = [] }, card) {
  const rows = by_top_cards.filter(({ games }) => games >= FEWEST_GAMES);
  const bars = rows.map((row) => h("li", {}, bar(`${number(row.from)} × ${card}`, row)));
  return (
    rows.length > 1 && [
      h("h3", {}, t("Your chance, by the best cards in your pile")),
      h("ul", { class: "plain-list outcomes" }, bars),
    ]
  );
}

/** @param {string | HTMLElement} label @param {Share | null} found */
function bar(label, found) {
  if (!found) return h("div", { class: "outcome" }, h("span", {}, label), t("Not known"));
  const { value: share, low, high } = found;
  const digits = share > 0 && share < 0.001 ? 4 : high - low < 0.005 || share < 0.01 ? 2 : 1;
  return h(
    "div",
    { class: "outcome" },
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
 * The scale that the charts of lengths share. A long thin tail is left off, as it would squeeze
 * the rest against the left.
 * @param {Odds[]} found
 */
export function lengthScale(found) {
  const reaches = found.map(({ histogram: { width, counts } }) => {
    let left = 0.005 * sum(counts);
    let bins = counts.length;
    while (bins > 1 && counts[bins - 1] <= left) left -= counts[--bins];
    return Math.max(bins * width, 1);
  });
  return { range: Math.max(...reaches), tallest: Math.max(...found.flatMap(sharesOf), 0.01) };
}

/** @param {Odds} odds */
function sharesOf({ histogram: { counts, longer } }) {
  return counts.map((count) => count / (sum(counts) + longer));
}

/**
 * How long the games that ended took.
 * @param {Odds} odds @param {ReturnType<typeof lengthScale>} scale
 */
export function lengthChart(odds, { range, tallest }) {
  const { histogram, median_rounds, lower_bounds } = odds;
  const { width } = histogram;
  const across = ticks(range, 4);
  const end = across[across.length - 1];
  const up = tallest > 0.8 ? [0, 0.5, 1] : ticks(100 * tallest, 3).map((tick) => tick / 100);
  const top = up[up.length - 1];
  const median = tn("Half end within {n} round", "Half end within {n} rounds", median_rounds ?? 0);
  const bars = sharesOf(odds).map((share, bin) => {
    const [from, to] = [bin * width, (bin + 1) * width];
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
    { class: "plot", role: "img", "aria-label": lower_bounds ? t("How long it takes") : median },
    up.map((y) =>
      h(
        "div",
        { class: "plot-y", style: { bottom: along(y / top) } },
        h("span", {}, percent(y, 0)),
      ),
    ),
    across.map((x) => h("div", { class: "plot-x", style: { left: along(x / end) } }, number(x))),
    bars,
    !lower_bounds &&
      h(
        "div",
        { class: `plot-median ${middle > 0.5 ? "late" : ""}`, style: { left: along(middle) } },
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
      t("Share of games, by rounds played. Rounds in each bar: {n}", { n: width }),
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
