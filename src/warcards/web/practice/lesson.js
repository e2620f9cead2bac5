// What a lesson is, and how it is named and linked to.

import { getOnce } from "../shell/api.js";
import { t, tn } from "../shell/i18n.js";

/**
 * @typedef {{game: string, largest: number | null, questions: number}} Lesson
 * @typedef {{code: string, name: string, title: string, lesson: Lesson, created: number}} Class
 * @typedef {{cards: string[], names: string[], numbers: number[], text: string,
 *   total: number | null}} Hand
 * @typedef {object} Question
 * @property {number} at
 * @property {"result" | "winner"} stage
 * @property {"sum" | "difference" | "product"} operation
 * @property {boolean} war
 * @property {boolean} new_deal
 * @property {number[]} held
 * @property {Hand} mine
 * @property {Hand} theirs
 * @property {boolean} hint
 * @typedef {{text: string, result: number, asked: number, missed: number, wrong: number[],
 *   wrong_winner: number}} Fact
 * @typedef {{right: boolean, winner: "mine" | "theirs" | "tie" | null, taken: number}} Feedback
 * @typedef {object} Practice
 * @property {string} id
 * @property {string} name
 * @property {string | null} class
 * @property {string} title
 * @property {Lesson} lesson
 * @property {number} done
 * @property {number} first_try
 * @property {Question | null} question
 * @property {Fact[]} facts
 * @property {Feedback | null} [feedback]
 */

/** @param {Lesson} lesson */
export function lessonQuery({ game, largest, questions }) {
  return new URLSearchParams({ game, largest: `${largest ?? "deck"}`, questions: `${questions}` });
}

/**
 * @returns {Promise<{questions: number, max_questions: number, games: {id: string, title: string,
 *   decks: {largest: number | null, largest_result: number}[]}[]}>}
 */
export function lessonsOnOffer() {
  return getOnce("lessons");
}

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Lesson>}
 */
export async function lessonIn(query) {
  const offer = await lessonsOnOffer();
  const largest = query.get("largest") ?? 10;
  return {
    game: query.get("game") ?? offer.games[0].id,
    largest: largest === "deck" ? null : Number(largest),
    questions: Number(query.get("questions") ?? offer.questions),
  };
}

/** @param {Lesson} lesson */
export function describe({ largest, questions }) {
  const deck = largest ? t("Cards up to {n}", { n: largest }) : t("The usual cards");
  return `${deck} · ${tn("{n} question", "{n} questions", questions)}`;
}
