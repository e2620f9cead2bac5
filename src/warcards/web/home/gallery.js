// All the games as tiles, with a search box and filters.

import { button, select } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { language, t, tn } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { cover } from "./covers.js";

useStyles("gallery.css", import.meta.url);

/** @import { Entry } from "../shell/games.js" */
/** @typedef {{label: string, passes: (game: Entry) => boolean}} Test */

/** The words typed, and the place chosen in each filter's list. */
export function noSearch() {
  return { text: "", chosen: [0, 0, 0, 0] };
}

/**
 * @param {Entry[]} games
 * @param {ReturnType<typeof noSearch>} asked kept up to date
 * @param {string} [query] for the address of each game's set-up
 */
export function gallery(games, asked, query = "") {
  const tiles = games.map((game) => ({
    game,
    words: searchable(game),
    element: tile(game, query),
  }));
  const search = h("input", {
    type: "search",
    value: asked.text,
    placeholder: t("Search the games"),
    "aria-label": t("Search the games"),
    oninput: refresh,
  });
  const filters = filtersFor(games).map(({ label, tests }, place) => {
    const options = [{ label }, ...tests].map((test, value) => ({ value, label: test.label }));
    const control = select(options, asked.chosen[place], refresh);
    control.setAttribute("aria-label", label);
    return { control, tests };
  });
  const count = h("p", { class: "soft", role: "status" });
  const nothing = h(
    "div",
    { class: "panel stack no-games" },
    h("p", {}, t("No game fits all of that.")),
    button(t("Show all games"), clear, { kind: "accent" }),
  );

  function refresh() {
    asked.text = search.value;
    asked.chosen = filters.map(({ control }) => control.selectedIndex);
    const wanted = fold(asked.text).split(" ");
    const tests = filters.map(({ tests }, place) => tests[asked.chosen[place] - 1]);
    for (const { game, words, element } of tiles) {
      const found = wanted.every((word) => words.includes(word));
      element.hidden = !found || tests.some((test) => test && !test.passes(game));
    }
    for (const { control } of filters) control.classList.toggle("set", control.selectedIndex > 0);
    const shown = tiles.filter(({ element }) => !element.hidden).length;
    fill(count, tn("{n} game", "{n} games", shown));
    nothing.hidden = shown > 0;
  }

  function clear() {
    search.value = "";
    for (const { control } of filters) control.selectedIndex = 0;
    refresh();
  }

  refresh();
  return h(
    "section",
    { class: "gallery stack" },
    h("div", { class: "gallery-head" }, h("h2", {}, t("Choose a game")), count),
    h(
      "div",
      { class: "filters", role: "search" },
      h("div", { class: "search-box" }, icon("search"), search),
      filters.map(({ control }) => control),
    ),
    h(
      "ul",
      { class: "tiles plain-list" },
      tiles.map(({ element }) => element),
    ),
    nothing,
  );
}

/**
 * @param {Entry[]} games
 * @returns {{label: string, tests: Test[]}[]}
 */
function filtersFor(games) {
  const fewest = Math.min(...games.map((game) => game.players[0]));
  const most = Math.max(...games.map((game) => game.players[1]));
  const origins = [...new Set(games.map((game) => game.origin))];
  return [
    {
      label: t("Players"),
      tests: Array.from({ length: most - fewest + 1 }, (_, more) => ({
        label: tn("{n} player", "{n} players", fewest + more),
        passes: ({ players }) => players[0] <= fewest + more && fewest + more <= players[1],
      })),
    },
    {
      label: t("Luck or skill"),
      tests: [...new Set(games.map(character))].map((label) => ({
        label,
        passes: (game) => character(game) === label,
      })),
    },
    {
      label: t("Length"),
      tests: [
        { label: t("Up to 5 minutes"), passes: (game) => lasts(game, 0, 5) },
        { label: t("6 to 15 minutes"), passes: (game) => lasts(game, 5, 15) },
        { label: t("Over 15 minutes"), passes: (game) => lasts(game, 15, Infinity) },
      ],
    },
    {
      label: t("Country"),
      tests: origins.sort(new Intl.Collator(language().tag).compare).map((label) => ({
        label,
        // A game of "Serbia and Croatia" belongs under each of them too.
        passes: (game) => game.origin.includes(label),
      })),
    },
  ];
}

/** @param {Entry} game @param {number} over @param {number} upTo */
function lasts({ minutes }, over, upTo) {
  return minutes !== null && minutes > over && minutes <= upTo;
}

/** @param {Entry} game */
function character(game) {
  if (game.skill) return t("Skill");
  return game.choices ? t("Some choices") : t("Luck");
}

/** @param {Entry} game */
function searchable(game) {
  return fold([game.id, game.title, game.summary, game.origin, ...game.other_names].join(" "));
}

/** Case, accents and punctuation do not count. @param {string} text */
function fold(text) {
  const plain = text.toLowerCase().normalize("NFKD").replaceAll("đ", "d");
  return plain.replace(/[-\s]+/g, " ").replace(/[^\p{L}\p{N} ]/gu, "");
}

/** @param {Entry} game @param {string} query */
function tile(game, query) {
  const words = h(
    "div",
    { class: "tile-words" },
    h("h3", {}, game.title),
    h("p", { class: "soft" }, game.summary),
    gameFacts(game),
  );
  const href = `#/setup/${game.id}${query}`;
  return h("li", {}, h("a", { class: "tile", href }, cover(game.id), words));
}

/** @param {Entry} game */
function gameFacts(game) {
  const players = [...new Set(game.players)].join("–");
  return h(
    "p",
    { class: "tile-facts" },
    h("span", {}, icon("people"), h("span", { class: "sr-only" }, t("Players")), players),
    game.minutes !== null && h("span", {}, icon("clock"), t("{n} min", { n: game.minutes })),
    h("span", {}, icon(game.choices ? "bulb" : "dice"), character(game)),
  );
}
