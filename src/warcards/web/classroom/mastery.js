// Mastery as a grid of facts, and as a table of weeks.

import { equation, signed } from "../practice/lesson.js";
import { sheetButtons, shortDay, table } from "../practice/sheets.js";
import { field, select } from "../shell/controls.js";
import { h, useStyles } from "../shell/dom.js";
import { later, number, t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { factChip, factChips } from "./visit.js";

useStyles("mastery.css", import.meta.url);

/**
 * @typedef {"new" | "learning" | "right" | "fluent"} State
 * @typedef {import("../practice/lesson.js").Fluency} Fluency
 * @typedef {{id: string, name: string, surname: string, fluency: Fluency, states: State[],
 *   help: {tables: number[], facts: number[]}}} Learner
 * @typedef {{first: number | null, numbers: number[], cells: (number | null)[][]}} Block
 * @typedef {{monday: string, children: number, asked: number, right: number, quick: number,
 *   fluent: number}} Week
 * @typedef {object} Mastery
 * @property {string} game
 * @property {{id: string, title: string}[]} games
 * @property {import("../practice/lesson.js").Operation} operation
 * @property {string} sign
 * @property {{text: string, result: number | null, label: string}[]} facts
 * @property {Block[]} blocks
 * @property {Learner[]} children
 * @property {Week[]} weeks
 * @property {Fluency} fluency
 * @property {import("../practice/lesson.js").Place | null} [place] of one child
 */

/** @type {[State, string][]} */
const STATES = [
  ["fluent", later("Fluent")],
  ["right", later("Right")],
  ["learning", later("Learning")],
  ["new", later("Not met")],
];
const WIDEST = 32; // cells across a sheet, where there are several blocks

/** @param {Mastery} mastery */
export function gameTitle({ game, games }) {
  return games.find(({ id }) => id === game)?.title ?? game;
}

/** @param {Mastery} mastery @param {string} path to which "game=…" is added */
export function gameChoice({ game, games }, path) {
  const options = games.map(({ id, title }) => ({ value: id, label: title }));
  const choice = select(options, game, (id) => go(`${path}game=${id}`));
  return games.length > 1 && h("div", { class: "no-print" }, field(t("Game"), choice));
}

/** @param {string} route of a class or a child @param {string} game @param {string} name */
export function allSheetButtons(route, game, name) {
  const sheets = { facts: t("Facts"), weeks: t("Weeks"), answers: t("Every answer") };
  return Object.entries(sheets).flatMap(([sheet, label]) =>
    sheetButtons((kind) => `${route}/${kind}/${sheet}?game=${game}`, `${name} ${label}`, label),
  );
}

/** With how many facts are in each state, if they are one child's. @param {State[]} [states] */
export function legend(states) {
  const keys = STATES.map(([state, label]) =>
    h(
      "li",
      {},
      h("i", { class: `state ${state}` }),
      t(label),
      states && `: ${count(states, state)}`,
    ),
  );
  return h("ul", { class: "plain-list cluster legend" }, keys);
}

/** The shares of the states, side by side. @param {State[]} states */
export function stateBar(states) {
  const parts = STATES.map(([state]) => [state, count(states, state)]).filter(([, n]) => n);
  const drawn = parts.map(([state, n]) =>
    h("i", { class: `state ${state}`, style: { flex: `${n}` } }),
  );
  return h("span", { class: "state-bar", role: "img", "aria-label": inWords(states) }, drawn);
}

/**
 * One child's cells are filled with their state. A class's have a bar of all its children's.
 * @param {Mastery} mastery @param {Learner} [child]
 */
export function factGrid({ facts, blocks, children, sign, operation }, child) {
  /** @param {number | null} place */
  function cell(place) {
    if (place === null) return h("td");
    const states = (child ? [child] : children).map((one) => one.states[place]);
    const name = t(STATES.find(([state]) => state === states[0])?.[1] ?? "");
    const title = `${equation(facts[place])}: ${child ? name : inWords(states)}`;
    return h(
      "td",
      { class: child ? `state ${states[0]}` : "of-class", title },
      facts[place].label,
      child ? h("span", { class: "sr-only" }, ` ${name}`) : stateBar(states),
    );
  }

  /** @param {Block} block */
  function draw({ first, numbers, cells }) {
    const corner =
      first === null ? (operation === "quotient" ? "÷" : sign || "→") : `${first}${sign || ","}`;
    // A path's subtractions go up to 20, but take away at most 10, and nothing is divided by 0.
    const columns = [...numbers.keys()].filter((at) => cells.some((row) => row[at] !== null));
    const across = columns.map((at) => h("th", { scope: "col" }, signed(numbers[at])));
    const rows = cells.map(
      (row, at) =>
        row.some((place) => place !== null) &&
        h(
          "tr",
          {},
          h("th", { scope: "row" }, signed(numbers[at])),
          columns.map((at) => cell(row[at])),
        ),
    );
    const head = h("thead", {}, h("tr", {}, h("th", { class: "corner" }, corner), across));
    return h(
      "table",
      { style: { "--columns": `${columns.length + 1}` } },
      head,
      h("tbody", {}, rows),
    );
  }

  const across = blocks.length > 1 ? WIDEST : blocks[0].numbers.length + 1;
  const props = {
    class: `fact-grid of-${operation}`,
    style: { "--across": `${across}` },
    tabindex: 0,
  };
  return h("div", { ...props, role: "group", "aria-label": t("Facts") }, blocks.map(draw));
}

/** What a child needs help with. @param {Mastery} mastery @param {Learner} child */
export function helpChips({ facts, operation }, { help }) {
  const timesTables = operation === "product" || operation === "quotient";
  const tables = help.tables.map((n) =>
    factChip(timesTables ? t("The {n} times table", { n }) : t("Facts with {n}", { n }), ""),
  );
  return factChips([...tables, ...help.facts.map((place) => factChip(equation(facts[place]), ""))]);
}

/** The latest first. A class's fluent facts are a child's on average. @param {Mastery} mastery */
export function weekTable({ weeks, facts, children }, most = Infinity) {
  if (!weeks.length) return h("p", { class: "soft" }, t("No answers yet."));
  const share = (/** @type {number} */ part) => number(part, { style: "percent" });
  const rows = weeks
    .slice(-most)
    .reverse()
    .map(({ monday, asked, right, quick, fluent }) => {
      const each = fluent / children.length;
      const bar = h("progress", { max: facts.length, value: each, "aria-hidden": true });
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, shortDay(monday)),
        [number(asked), share(right / asked), share(quick / asked)].map((text) =>
          h("td", {}, text),
        ),
        h("td", {}, h("div", {}, h("span", {}, number(each, { maximumFractionDigits: 1 })), bar)),
      );
    });
  const fluent = children.length > 1 ? t("Fluent facts, per child") : t("Fluent facts");
  return table(
    "weeks",
    [t("Week of"), t("Questions"), t("Right at the first try"), t("Right and in time"), fluent],
    rows,
  );
}

/** @param {State[]} states @param {State} state */
export function count(states, state) {
  return states.filter((one) => one === state).length;
}

/** @param {State[]} states */
function inWords(states) {
  return STATES.map(([state, label]) => `${t(label)} ${count(states, state)}`).join(", ");
}
