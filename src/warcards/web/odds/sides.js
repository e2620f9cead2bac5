// One set of rules and what was found for it: the lab's JSON, with a title and the house rules.

import { h } from "../shell/dom.js";

/**
 * @typedef {{value: number, low: number, high: number}} Share
 * @typedef {object} Odds
 * @property {string} game
 * @property {import("../shell/games.js").Options} options
 * @property {string} title
 * @property {string[]} house_rules
 * @property {string} seed
 * @property {number} games
 * @property {number} asked more than `games` if the time ran out
 * @property {string[]} bots one for each seat but the house's; none in a game without choices
 * @property {{wins: Share[], draws: Share, endless: Share | null, stopped: Share}} shares
 * @property {boolean} lower_bounds games were stopped, so the true lengths are greater
 * @property {number | null} mean_rounds
 * @property {number | null} median_rounds
 * @property {number | null} mean_wars
 * @property {Record<string, (number | null)[] | null>} intervals of those three
 * @property {{width: number, counts: number[], longer: number}} histogram
 * @property {{rounds: number, record: unknown} | null} longest_game
 * @property {string} [holds] with a hand, as are the rest
 * @property {number[]} [sizes]
 * @property {string} [top_rank]
 * @property {(Share & {from: number, games: number})[]} [by_top_cards]
 */

export const LETTERS = ["A", "B"];

/** @param {number} place */
export function letter(place) {
  return h("span", { class: "odds-letter" }, LETTERS[place]);
}
