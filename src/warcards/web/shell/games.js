// The catalogue of games, as the server describes it.

import { getOnce } from "./api.js";

/** @import { Maker } from "../setup/sentences.js" */
/** @typedef {string | number | boolean | null} Value */
/** @typedef {Record<string, Value>} Options */
/** @typedef {{game: string, options: Options, name?: string}} Rules */
/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} title
 * @property {string} summary
 * @property {string} origin
 * @property {string} cover cards, as `cardFan` takes them
 * @property {string[]} other_names
 * @property {[number, number]} players
 * @property {boolean} choices
 * @property {boolean} skill
 * @property {boolean} practice
 * @property {number | null} minutes
 */
/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {Value} default
 * @property {boolean} rare
 * @property {boolean} in_sentences whether the rule maker sets it
 * @property {{value: Value, label: string}[]} values
 * @property {[number, number] | null} range
 */
/** @typedef {Entry & {options: Option[], rule_maker: Maker | null}} Game */

/** @returns {Promise<Entry[]>} */
export async function allGames() {
  return (await getOnce("games")).games;
}

/**
 * @param {string} id
 * @returns {Promise<Game>}
 */
export function findGame(id) {
  return getOnce(`games/${encodeURIComponent(id)}`);
}

/**
 * The address of a screen that opens with these rules.
 * @param {"setup" | "odds" | "rules"} screen
 * @param {Rules} rules
 */
export function rulesPath(screen, { game, options, name }) {
  const query = new URLSearchParams();
  if (Object.keys(options).length) query.set("options", JSON.stringify(options));
  if (name) query.set("name", name);
  return `/${screen}/${game}?${query}`.replace(/\?$/, "");
}

/** @param {Options} one @param {Options} other */
export function sameOptions(one, other) {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

/**
 * @param {URLSearchParams} query
 * @returns {Options}
 */
export function optionsIn(query) {
  try {
    return { ...JSON.parse(query.get("options") ?? "{}") };
  } catch {
    return {};
  }
}
