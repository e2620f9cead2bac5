// What a simulation found, for one set of rules or for two side by side.

import { watch } from "../rooms/replay.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { number, t, tn } from "../shell/i18n.js";
import { lengthChart, outcomeChart, topCardsChart, usefulRange } from "./charts.js";
import { rankName } from "./hand.js";

/**
 * @typedef {{count: number, share: number, low: number, high: number}} Share
 * @typedef {object} Hand
 * @property {string} holds
 * @property {number[]} sizes
 * @property {string} top_rank
 * @property {(Share & {top_cards: number, games: number})[]} by_top_cards
 * @typedef {object} Odds
 * @property {string} title
 * @property {string[]} house_rules
 * @property {string} seed
 * @property {number} games
 * @property {number} asked added by the page: more than `games` if the time ran out
 * @property {Hand | null} hand
 * @property {number} chairs added by the page: any seat past these is the house
 * @property {Share[]} wins
 * @property {Share} draws
 * @property {Share} endless
 * @property {Share} stopped
 * @property {number | null} mean_rounds
 * @property {number | null} median_rounds
 * @property {number | null} wars_per_game
 * @property {{edges: number[], counts: number[], longer: number}} histogram
 * @property {{rounds: number, record: unknown} | null} longest
 */

export const LETTERS = ["A", "B"];

/** @param {Odds[]} found */
export function results(found) {
  const range = Math.max(...found.map(usefulRange));
  const notes = [
    t("The small figures are 95% intervals. Lengths count only the games that ended."),
    t("Where a game has choices, sensible bots make them."),
    `${t("Seed")}: ${found[0].seed}`,
  ];
  return [
    cutShort(found),
    found.length > 1 && comparison(found),
    h(
      "div",
      { class: "odds-sides" },
      found.map((odds, place) => report(odds, place, range)),
    ),
    h("p", { class: "soft" }, notes.join(" ")),
  ];
}

/** @param {Odds[]} found */
function cutShort(found) {
  const [games, { asked }] = [Math.min(...found.map((odds) => odds.games)), found[0]];
  const counts = { played: number(games), asked: number(asked) };
  const text = t("Time ran out. Games played: {played} of {asked}.", counts);
  return games < asked && h("p", { class: "panel odds-short" }, text);
}

/** @param {Hand} hand */
function handLines({ holds, sizes }) {
  const cards = holds.split(" ").map(rankName).join(" ");
  return [`${t("Cards in your pile")}: ${number(sizes[0])}`, ...(holds ? [`${t("Your cards")}: ${cards}`] : [])];
}

/** @param {number} place */
export function letter(place) {
  return h("span", { class: "odds-letter" }, LETTERS[place]);
}

/**
 * @param {Odds} odds
 * @returns {[string, number | null][]}
 */
function figures(odds) {
  return [
    [t("Typical rounds (median)"), odds.median_rounds],
    [t("Average rounds"), odds.mean_rounds],
    [t("Wars in a game"), odds.wars_per_game],
    [t("Rounds in the longest game"), odds.longest?.rounds ?? null],
  ];
}

/** @param {number | null} value */
function figure(value) {
  return value === null ? "–" : number(value, { maximumFractionDigits: value < 100 ? 1 : 0 });
}

/** @param {Odds} odds @param {number} place @param {number} range */
function report(odds, place, range) {
  const { title, house_rules, games, hand, longest, median_rounds } = odds;
  const played = tn("{n} game", "{n} games", games);
  const lines = [played, ...house_rules, ...(hand ? handLines(hand) : [])];
  const tiles = figures(odds).map(([label, value]) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, figure(value))),
  );
  return h(
    "section",
    { class: "panel odds-report", "data-side": LETTERS[place] },
    h(
      "div",
      {},
      h("h2", {}, letter(place), title),
      h("p", { class: "soft" }, lines.join(" · ")),
    ),
    h("dl", { class: "figures" }, tiles),
    h(
      "div",
      { class: "stack" },
      h("h3", {}, t("Who wins")),
      outcomeChart(odds),
      hand && topCardsChart(hand, rankName(hand.top_rank)),
    ),
    h(
      "div",
      { class: "stack" },
      median_rounds !== null && [h("h3", {}, t("How long it takes")), lengthChart(odds, range)],
      longest?.record != null &&
        button(t("Watch the longest game"), () => watch(longest.record), { icon: "eye" }),
    ),
  );
}

/** @param {Odds[]} found */
function comparison(found) {
  const [first, second] = found.map(figures);
  // The more games, the longer the longest of them.
  if (found[0].games !== found[1].games) first.pop();
  const rows = first.map(([label, a], row) => {
    const b = second[row][1];
    const change =
      a && b !== null && number(b / a - 1, { style: "percent", signDisplay: "exceptZero" });
    const cells = [figure(a), figure(b), change || "–"].map((cell) => h("td", {}, cell));
    return h("tr", {}, h("th", { scope: "row" }, label), cells);
  });
  const letters = LETTERS.map((side, place) => h("th", { "data-side": side }, letter(place)));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("Side by side")),
    h(
      "table",
      { class: "data-table odds-table" },
      h("thead", {}, h("tr", {}, h("td"), letters, h("th", {}, t("Change")))),
      h("tbody", {}, rows),
    ),
  );
}
