// What a lesson is, and how it is named and linked to.

import { pictureCover } from "../home/covers.js";
import { getOnce, post } from "../shell/api.js";
import { useStyles } from "../shell/dom.js";
import { t, tn } from "../shell/i18n.js";

useStyles("lessons.css", import.meta.url);

/**
 * @typedef {{game: string, largest: number | null, questions: number, adaptive?: boolean,
 *   tables?: number[]}} Lesson
 * @typedef {"sum" | "difference" | "product" | "quotient" | "number" | "fraction"} Operation
 * @typedef {{id: string, title: string, cover: string, operation: Operation,
 *   decks: {largest: number | null, largest_result: number | null, tables: number[]}[]}} Topic
 * @typedef {{seconds: number, right: number, tries: number}} Fluency
 * @typedef {{code: string, name: string, title: string, lesson: Lesson, created: number,
 *   teacher: boolean, fluency: Fluency, by_name: boolean, pictures: string[]}} Class
 * @typedef {{id: string, name: string, fluency: Fluency | null}} Pupil
 * @typedef {{cards: (string | null)[], names: string[], numbers: number[], text: string,
 *   total: number | null}} Hand
 * @typedef {object} Question
 * @property {number} at
 * @property {"result" | "winner"} stage
 * @property {number} seat whose answer is due: 0 has `mine`, and 1 `theirs`
 * @property {Operation} operation
 * @property {boolean} negative
 * @property {boolean} war
 * @property {boolean} new_deal
 * @property {number[]} held
 * @property {Hand} mine
 * @property {Hand} theirs
 * @property {boolean} hint
 * @typedef {{text: string, fact: string, result: number | null, asked: number, missed: number,
 *   wrong: number[], wrong_winner: number}} Fact
 * @typedef {{answered: number, first_try: number, wrong_winners: number, flawless: number}} Score
 * @typedef {Score & {id: string | null, name: string, stars: number, facts: Fact[]}} Player
 * @typedef {{right: boolean, winner: "mine" | "theirs" | "tie" | null, taken: number}} Feedback
 * @typedef {object} Practice
 * @property {string} id
 * @property {string} name
 * @property {string | null} class
 * @property {string} title
 * @property {Lesson} lesson
 * @property {number} done
 * @property {Question | null} question
 * @property {Player[]} players
 * @property {number[]} won
 * @property {Feedback | null} [feedback]
 */

/** @param {Lesson} lesson */
export function lessonQuery({ game, largest, questions, adaptive, tables }) {
  const query = new URLSearchParams({ game, largest: `${largest ?? "deck"}` });
  query.set("questions", `${questions}`);
  if (adaptive) query.set("adaptive", "1");
  if (tables?.length) query.set("tables", tables.join("-"));
  return query;
}

/** @returns {Promise<{questions: number, max_questions: number, topics: Topic[]}>} */
export async function lessonsOnOffer() {
  const offer = await getOnce("lessons");
  return { ...offer, topics: [...offer.games, ...offer.more_games] };
}

/**
 * With no game in the address, the lesson that a new page starts from.
 * @param {URLSearchParams} query
 * @returns {Promise<Lesson>}
 */
export async function lessonIn(query) {
  const offer = await lessonsOnOffer();
  const largest = query.get("largest") ?? 10;
  return {
    game: query.get("game") ?? offer.topics[0].id,
    largest: largest === "deck" ? null : Number(largest),
    questions: Number(query.get("questions") ?? offer.questions),
    adaptive: query.has("adaptive") || !query.has("game"),
    tables: query.get("tables")?.split("-").map(Number) ?? [],
  };
}

/** @param {Lesson} lesson */
export function describe({ largest, questions, tables, adaptive }) {
  const parts = [
    largest ? t("Cards up to {n}", { n: largest }) : t("The usual cards"),
    tn("{n} question", "{n} questions", questions),
    tables?.length && t("Only with: {numbers}", { numbers: tables.join(", ") }),
    adaptive && t("Adaptive"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {string} game */
export async function topicCover(game) {
  const { topics } = await lessonsOnOffer();
  const place = topics.findIndex(({ id }) => id === game);
  return pictureCover(topics[place]?.cover ?? "? ?", place);
}

/**
 * A request whose answer depends on what day it is here.
 * @param {string} path @param {object} body @param {AbortSignal} [signal]
 */
export function postDated(path, body, signal) {
  return post(path, { ...body, utc_offset: -new Date().getTimezoneOffset() }, signal);
}

/** A profile at home need not have a name. @param {{name: string}} child */
export function nameOf({ name }) {
  return name || t("Me");
}

/** @param {number} n */
export function signed(n) {
  return `${n}`.replace("-", "−");
}

/** @param {{text: string, result: number | null}} fact */
export function equation({ text, result }) {
  if (result === null) return text;
  return `${text} ${text.includes(",") ? "→" : "="} ${signed(result)}`;
}
