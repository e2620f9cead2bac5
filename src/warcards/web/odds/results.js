// What a simulation found, for one set of rules or for two side by side.

import { watch } from "../rooms/replay.js";
import { followTrial } from "../setup/trial.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { number, t, tn } from "../shell/i18n.js";
import { messageOf } from "../shell/notices.js";
import { lengthChart, lengthScale, outcomeChart, topCardsChart } from "./charts.js";
import { rankName } from "./hand.js";
import { LETTERS, letter } from "./sides.js";

/** @import { Trial } from "../setup/trial.js" */
/** @import { Odds } from "./sides.js" */

/** @param {Odds[]} found @param {boolean} warming more games are to come @param {AbortSignal} signal */
export function results(found, warming, signal) {
  if (found.some(({ games }) => !games)) return cutShort(found);
  const scale = lengthScale(found);
  const notes = [
    t("The small figures are 95% intervals. Lengths count only the games that ended."),
    ...(found.length > 1 ? [t("≈ means that these games show no clear difference.")] : []),
    t("Where a game has choices, sensible bots make them."),
    `${t("Seed")}: ${found[0].seed}`,
  ];
  const first = t("These are first figures. Sharper ones will follow in a moment.");
  return [
    warming ? h("p", { class: "panel odds-short" }, first) : cutShort(found),
    found.length > 1 && comparison(found),
    h(
      "div",
      { class: "odds-sides" },
      found.map((odds, place) => report(odds, place, found.length > 1, scale)),
    ),
    found.length > 1 && trials(found, signal),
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

/** @param {Odds} odds */
function handLines({ holds, sizes }) {
  if (!sizes) return [];
  const size = `${t("Cards in your pile")}: ${number(sizes[0])}`;
  return holds ? [size, `${t("Your cards")}: ${holds.split(" ").map(rankName).join(" ")}`] : [size];
}

/**
 * Each with its label, and its 95% interval if it has one.
 * @param {Odds} odds
 * @returns {[string, number | null, (number | null)[]?][]}
 */
function figures(odds) {
  return [
    [t("Typical rounds (median)"), odds.median_rounds, odds.intervals.median_rounds ?? []],
    [t("Average rounds"), odds.mean_rounds, odds.intervals.mean_rounds ?? []],
    [t("Wars in a game"), odds.mean_wars, odds.intervals.mean_wars ?? []],
    [t("Rounds in the longest game"), odds.longest_game?.rounds ?? null],
  ];
}

/** @param {number | null} value @param {Odds} odds */
function figure(value, { lower_bounds }) {
  if (value === null) return "–";
  const shown = number(value, { maximumFractionDigits: value < 100 ? 1 : 0 });
  return lower_bounds ? `≥ ${shown}` : shown;
}

/**
 * @param {Odds} odds @param {number} place @param {boolean} compared
 * @param {ReturnType<typeof lengthScale>} scale
 */
function report(odds, place, compared, scale) {
  const { title, house_rules, games, longest_game, median_rounds, top_rank } = odds;
  const lines = [tn("{n} game", "{n} games", games), ...house_rules, ...handLines(odds)];
  const tiles = figures(odds).map(([label, value]) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, figure(value, odds))),
  );
  return h(
    "section",
    { class: "panel odds-report", "data-side": LETTERS[place] },
    h("div", {}, h("h2", {}, letter(place), title), h("p", { class: "soft" }, lines.join(" · "))),
    !compared && h("dl", { class: "figures" }, tiles),
    h(
      "div",
      { class: "stack" },
      !compared && [h("h3", {}, t("Who wins")), outcomeChart([odds])],
      top_rank && topCardsChart(odds, rankName(top_rank)),
    ),
    h(
      "div",
      { class: "stack" },
      median_rounds !== null && [h("h3", {}, t("How long it takes")), lengthChart(odds, scale)],
      longest_game?.record != null &&
        button(t("Watch the longest game"), () => watch(longest_game.record), { icon: "eye" }),
    ),
  );
}

/** @param {Odds[]} found */
function comparison(found) {
  const [first, second] = found.map(figures);
  const rows = first.map(([label, a, boundsA], row) => {
    const [, b, boundsB] = second[row];
    const [[lowA, highA], [lowB, highB]] = [boundsA ?? [], boundsB ?? []];
    let change = "–";
    if (a && b && lowA != null && highA != null && lowB != null && highB != null) {
      const isClear = highA < lowB || highB < lowA;
      change = isClear ? number(b / a - 1, { style: "percent", signDisplay: "exceptZero" }) : "≈";
    }
    const cells = [figure(a, found[0]), figure(b, found[1]), change];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, label),
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  const letters = LETTERS.map((side, place) => h("th", { "data-side": side }, letter(place)));
  return h(
    "section",
    { class: "panel odds-both" },
    h("h2", {}, t("Side by side")),
    h("div", { class: "stack" }, h("h3", {}, t("Who wins")), outcomeChart(found)),
    h(
      "table",
      { class: "data-table odds-table" },
      h("thead", {}, h("tr", {}, h("td"), letters, h("th", {}, t("Change")))),
      h("tbody", {}, rows),
    ),
  );
}

/**
 * What the rule maker's trial says of each side, topic by topic. Lengths and wars stand above.
 * @param {Odds[]} found @param {AbortSignal} signal
 */
function trials(found, signal) {
  const body = h("div", { class: "stack" }, h("p", { class: "soft" }, t("Playing these rules…")));
  /** @type {Trial[]} */
  const tried = [];

  function draw() {
    /** @type {Map<string, HTMLElement[]>} */
    const topics = new Map();
    tried.forEach(({ findings }, place) => {
      for (const { topic, label, text } of findings) {
        if (topic === "length" || topic === "wars") continue;
        const line = h("dd", { "data-side": LETTERS[place] }, letter(place), text);
        topics.set(label, [...(topics.get(label) ?? []), line]);
      }
    });
    const rows = [...topics].map(([label, lines]) => h("div", {}, h("dt", {}, label), lines));
    const notes = tried.flatMap(({ basis }, place) => `${LETTERS[place]}: ${basis}`);
    if (found[0].sizes) notes.push(t("These games are dealt as usual, without your cards."));
    fill(body, h("dl", { class: "odds-topics" }, rows), h("p", { class: "soft" }, notes.join(" ")));
  }

  found.forEach((odds, place) => {
    followTrial(odds, signal, (trial) => {
      tried[place] = trial;
      draw();
    }).catch((error) => fill(body, h("p", { class: "problem" }, messageOf(error))));
  });
  return h("section", { class: "panel stack" }, h("h2", {}, t("How these rules play")), body);
}
