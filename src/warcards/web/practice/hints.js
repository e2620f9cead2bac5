// After a wrong answer: a picture that suits the question, and what to do with it.

import { t } from "../shell/i18n.js";
import {
  blocks,
  counters,
  dotArray,
  dotGroups,
  dotRows,
  dotsLeft,
  dotsSideBySide,
  emptyBoxes,
  fractionBars,
  numberLine,
} from "./drawings.js";

/** @import { Hand, Question } from "./lesson.js" */

const MOST_DOTS = 100; // on one side; more cannot be compared at a glance

/** @param {Question} question @returns {[string, SVGElement]} */
export function hintFor(question) {
  return question.stage === "winner" ? whoWins(question) : whatCardsMake(question);
}

/** @param {Question} question @returns {[string, SVGElement]} */
function whatCardsMake({ operation, negative, seat, mine, theirs }) {
  const { numbers } = seat ? theirs : mine;
  const [a, b] = numbers;
  if (numbers.every((n) => n < 0))
    return [t("Red is minus. Count the red dots."), counters(numbers)];
  if (numbers.some((n) => n < 0))
    return [t("A red and a black cancel out. Red is minus: what is left?"), counters(numbers)];
  if (negative) return [t("Count all the dots."), counters(numbers)];
  if (operation === "product" ? a * b === 0 : a + b === 0 || (operation === "quotient" && a === 0))
    return [t("There is nothing to count. That is 0."), emptyBoxes(Math.max(a, b, 1))];
  if (operation === "sum")
    return [t("Count all the dots."), (numbers.length > 2 ? dotRows : dotsSideBySide)(numbers)];
  if (operation === "difference")
    return [t("Count the dots that are not crossed out."), dotsLeft(a, b)];
  if (operation === "product") return [t("Count the dots, row by row."), dotArray(a, b)];
  if (operation === "quotient") return [t("Count the groups of {n}.", { n: b }), dotGroups(a, b)];
  return [t("Put your largest card first. Count the blocks."), blocks([largestFirst({ numbers })])];
}

/** @param {Question} question @returns {[string, SVGElement]} */
function whoWins({ operation, negative, mine, theirs }) {
  const [[a, b], [c, d]] = [mine.numbers, theirs.numbers];
  const totals = [mine.total ?? 0, theirs.total ?? 0];
  const tie = operation === "fraction" ? a * d === b * c : totals[0] === totals[1];
  /** @param {string} words @param {SVGElement} picture @returns {[string, SVGElement]} */
  const hint = (words, picture) => [
    tie ? t("Look at both sides. Are they the same?") : words,
    picture,
  ];
  if (operation === "fraction") {
    return hint(t("Which bar has more colour?"), fractionBars([mine.numbers, theirs.numbers]));
  }
  if (operation === "number") {
    return hint(t("Compare the biggest blocks first."), blocks([mine, theirs].map(largestFirst)));
  }
  if (negative || Math.max(...totals) > MOST_DOTS) {
    return hint(t("The number further to the right is larger."), numberLine(totals, negative));
  }
  return hint(t("Which side has more dots?"), dotsSideBySide(totals));
}

/** @param {Pick<Hand, "numbers">} hand */
function largestFirst({ numbers }) {
  return [...numbers].sort((a, b) => b - a);
}
