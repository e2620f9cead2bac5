// What a lesson is, and how it is named and linked to.

import { pictureCover } from "../home/covers.js";
import { getOnce, post } from "../shell/api.js";
import { h, useStyles } from "../shell/dom.js";
import { t, tn } from "../shell/i18n.js";
import { recall } from "../shell/storage.js";
import { badge } from "./badges.js";

useStyles("lessons.css", import.meta.url);

/**
 * @typedef {{game: string, largest: number | null, questions: number, adaptive: boolean,
 *   tables: number[], path: string[]}} Lesson
 * @typedef {{sign: string, title: string}} Step
 * @typedef {{game: string, step: number, placing: boolean, fluent: number, to_learn: number,
 *   stuck_on?: {text: string, result: number, wrong: boolean}[]}} Place
 * @typedef {"sum" | "difference" | "product" | "quotient" | "number" | "fraction"} Operation
 * @typedef {{id: string, title: string, cover: string, operation: Operation, steps: Step[],
 *   decks: {largest: number | null, largest_result: number | null, tables: number[]}[]}} Topic
 * @typedef {{seconds: number, right: number, tries: number}} Fluency
 * @typedef {{code: string, name: string, created: number,
 *   teacher: boolean, fluency: Fluency, by_name: boolean, pictures: string[]}} Class
 * @typedef {{id: string, name: string, surname?: string, fluency: Fluency | null}} Pupil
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
 * @property {number | null} taught the answer, if the fact is new to the child
 * @typedef {{text: string, fact: string, result: number | null, asked: number, missed: number,
 *   wrong: number[], wrong_winner: number}} Fact
 * @typedef {{answered: number, first_try: number, copied: number,
 *   wrong_winners: number, flawless: number}} Score
 * @typedef {Score & {id: string | null, name: string, stars: number, facts: Fact[]}} Player
 * @typedef {{right: boolean, winner: "mine" | "theirs" | "tie" | null, taken: number}} Feedback
 * @typedef {object} Practice
 * @property {string} id
 * @property {string | null} class
 * @property {string} title
 * @property {Lesson} lesson
 * @property {boolean} outdated
 * @property {number} updated
 * @property {number} done
 * @property {number} share
 * @property {Place | null} place
 * @property {Question | null} question
 * @property {Player[]} players
 * @property {number[]} won
 * @property {Feedback | null} [feedback]
 */

/** @param {Lesson} lesson */
export function lessonQuery({ game, largest, questions, adaptive, tables, path }) {
  if (path.length) return new URLSearchParams({ path: path.join("-") });
  const query = new URLSearchParams({ game, largest: `${largest ?? "deck"}` });
  query.set("questions", `${questions}`);
  if (adaptive) query.set("adaptive", "1");
  if (tables.length) query.set("tables", tables.join("-"));
  return query;
}

/** @returns {Promise<{questions: number, max_questions: number, games: Topic[]}>} */
export function lessonsOnOffer() {
  return getOnce("lessons");
}

/** @param {string} game */
export async function topicOf(game) {
  const { games } = await lessonsOnOffer();
  return games.find(({ id }) => id === game) ?? games[0];
}

/**
 * With no lesson in the address, the path that was last practised here, or else the whole path.
 * @param {URLSearchParams} query
 * @returns {Promise<Lesson>}
 */
export async function lessonIn(query) {
  const { games, questions } = await lessonsOnOffer();
  const largest = query.get("largest") ?? 10;
  const whole = games.filter(({ steps }) => steps.length).map(({ id }) => id);
  return {
    game: query.get("game") ?? games[0].id,
    largest: largest === "deck" ? null : Number(largest),
    questions: Number(query.get("questions") ?? questions),
    adaptive: query.has("adaptive") || !query.has("game"),
    tables: query.get("tables")?.split("-").map(Number) ?? [],
    path: query.get("path")?.split("-") ?? (query.has("game") ? [] : recall("path", whole)),
  };
}

/** @param {Lesson} lesson */
export async function describe({ game, largest, questions, tables, adaptive, path }) {
  if (path.length) return t("About five minutes a day");
  const deck = (await topicOf(game)).decks.find((one) => one.largest === largest);
  const n = deck ? Math.max(...deck.tables) : largest;
  const parts = [
    largest ? t("Cards up to {n}", { n: `${n}` }) : t("The usual cards"),
    tn("{n} question", "{n} questions", questions),
    tables.length && t("Only with: {numbers}", { numbers: tables.join(", ") }),
    adaptive && t("Adaptive"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {{lesson: Lesson, done: number}} practice */
export function howFar({ lesson, done }) {
  // A practice that was remembered before there were paths has none.
  if (lesson.path?.length) return t("Today's practice");
  return t("Question {n} of {total}", { n: done + 1, total: lesson.questions });
}

/** @param {{game: string, path?: string[]}} lesson */
export async function lessonCover({ game, path }) {
  const [{ games }, topic] = await Promise.all([lessonsOnOffer(), topicOf(path?.[0] ?? game)]);
  if (!path?.length) return pictureCover(topic.cover, games.indexOf(topic));
  const cards = [2, topic.steps.length - 1].map((step) => badge(topic.id, topic.steps, step));
  return h("div", { class: "cover path-cover", style: { "--hue": "162" } }, cards);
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
