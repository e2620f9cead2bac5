// The child's table: work out your own cards, then say who wins.

import { get } from "../shell/api.js";
import { button, iconButton } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { t, tn } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { announce, messageOf } from "../shell/notices.js";
import { go, setTitle } from "../shell/router.js";
import { isMuted, play, setMuted } from "../table/sounds.js";
import { bothHands } from "./hands.js";
import { hintFor } from "./hints.js";
import { numberKeys, winnerKeys } from "./keypad.js";
import { nameOf, postDated } from "./lesson.js";
import { showSummary } from "./summary.js";
import { readAloudButton, say, spoken } from "./voice.js";
import { nextChild, rememberPractice } from "./way-back.js";

useStyles("practice.css", import.meta.url);

/** @import { Feedback, Practice, Question } from "./lesson.js" */

const PAUSE_MS = 1300;
const SLOW_MS = 2000;
const GIVE_UP_MS = 10_000;

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, signal }) {
  const route = `practice/${encodeURIComponent(id)}`;
  /** @type {Practice} */
  let practice = await get(route);
  if (!practice.question) return showSummary(root, practice);

  const { players, class: code } = practice;
  const pair = players.length > 1;
  const names = pair ? players.map(nameOf) : [players[0].name || t("You"), t("Computer")];
  const progress = h("div", { class: "practice-progress" });
  const hands = h("div", { class: "practice-hands" });
  const coach = h("div", { class: "practice-coach" });
  const hint = h("div", { class: "practice-hint" });
  const keys = h("div", { class: "practice-keys", tabindex: -1 });
  const typed = h("output", { "aria-label": t("Your answer") });
  const table = h("main", { class: "practice felt" });
  let answering = false;
  const forResult = numberKeys(
    (text) => fill(typed, text),
    answer,
    practice.question.negative,
    signal,
  );
  const forWinner = winnerKeys(answer, pair ? names : null, () => answering, signal);
  let askedAt = 0;
  /** How long the child thought. A save that failed does not make it longer. @type {number | null} */
  let thought = null;
  let aloud = "";

  /** @param {number | string} given */
  async function answer(given) {
    const asked = practice.question;
    if (!asked || answering) return;
    answering = true;
    thought ??= Math.round(performance.now() - askedAt);
    try {
      practice = await save({ at: asked.at, answer: given, ms: thought });
      if (signal.aborted) return;
      if (practice.feedback?.winner) await showWinner(asked, practice.feedback);
      if (!signal.aborted) draw();
    } catch (error) {
      trouble(`${t("Your answer is not saved yet.")} ${messageOf(error)}`);
      forWinner.settle(false);
    } finally {
      answering = false;
    }
  }

  /** @param {object} attempt @returns {Promise<Practice>} */
  function save(attempt) {
    const waiting = new AbortController();
    const timers = [
      setTimeout(() => trouble(t("Saving your answer…")), SLOW_MS),
      setTimeout(() => waiting.abort(), GIVE_UP_MS),
    ];
    return postDated(route, attempt, waiting.signal).finally(() => timers.forEach(clearTimeout));
  }

  /** @param {string} words */
  function trouble(words) {
    fill(coach, h("p", { class: "trouble", role: "alert" }, words));
  }

  /** @param {Question} asked @param {Feedback} feedback */
  function showWinner(asked, { winner, taken }) {
    const name = names[winner === "mine" ? 0 : 1];
    const words =
      winner === "tie"
        ? t("Right! A tie means war.")
        : pair
          ? tn("Right! {name} takes {n} card.", "Right! {name} takes {n} cards.", taken, { name })
          : winner === "mine"
            ? tn("Right! You take {n} card.", "Right! You take {n} cards.", taken)
            : t("Right! The computer takes these.");
    showHint(null);
    fill(hands, bothHands(asked, names, typed, winner));
    fill(coach, h("p", { class: "praise" }, icon("star"), words));
    keys.classList.add("resting");
    announce(words);
    play(winner === "tie" ? "war" : "take");
    return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }

  /** @param {SVGElement | null} picture */
  function showHint(picture) {
    fill(hint, picture);
    table.classList.toggle("hinting", picture !== null);
  }

  function readAloud() {
    // The child cannot answer what it has not heard yet.
    say(aloud, () => (askedAt = performance.now()));
  }

  function draw() {
    const { question, done, lesson, feedback } = practice;
    rememberPractice(practice);
    if (!question) {
      play("win");
      return showSummary(root, practice);
    }
    const [advice, picture] = question.hint ? hintFor(question) : ["", null];
    const words = advice ? `${t("Not yet.")} ${advice}` : prompt(question);
    const turn = pair && h("bdi", { class: `turn turn-${question.seat}` }, names[question.seat]);
    const count = t("Question {n} of {total}", { n: done + 1, total: lesson.questions });
    fill(progress, h("label", {}, count, h("progress", { max: lesson.questions, value: done })));
    forResult.clear();
    fill(hands, bothHands(question, names, typed));
    hands.classList.toggle("dealt", !feedback || Boolean(feedback.winner));
    fill(coach, h("p", {}, turn, turn && " ", words));
    showHint(picture);
    aloud = `${pair ? `${names[question.seat]}. ` : ""}${cardsInWords(question, names)} ${words}`;
    announce(aloud);
    [askedAt, thought] = [performance.now(), null];
    readAloud();

    const wanted = (question.stage === "result" ? forResult : forWinner).element;
    const changing = !wanted.isConnected;
    keys.classList.remove("resting");
    if (changing) {
      fill(keys, wanted);
      keys.focus();
    }
    forWinner.settle(changing && wanted === forWinner.element);
  }

  setTitle(practice.title);
  const bar = h(
    "div",
    { class: "practice-bar" },
    iconButton("home", t("Home"), () => go("/"), "glass"),
    h("h1", { class: "sr-only" }, practice.title),
    progress,
    readAloudButton(readAloud, signal),
    muteButton(),
  );
  const who =
    code &&
    h(
      "div",
      { class: "practice-who" },
      h("p", {}, icon(pair ? "people" : "person"), h("bdi", {}, players.map(nameOf).join(" · "))),
      button(t("Next child"), () => nextChild(code), { kind: "glass" }),
    );
  fill(table, h("div", { class: "practice-top" }, bar, who), hands, coach, hint, keys);
  fill(root, table);
  draw();
}

function muteButton() {
  const made = iconButton("sound", t("Mute"), () => show(!isMuted()), "glass");
  /** @param {boolean} muted */
  function show(muted) {
    setMuted(muted);
    made.setAttribute("aria-pressed", `${muted}`);
    fill(made, icon(muted ? "mute" : "sound"));
  }
  show(isMuted());
  return made;
}

/** @param {Question} question */
function prompt({ stage, operation, negative, war, new_deal }) {
  if (stage === "winner" && operation !== "fraction") return t("Right! Now, who wins?");
  const news = war ? t("War!") : new_deal ? t("A new deal.") : "";
  /** @type {Record<string, string>} */
  const asking = {
    fraction: t("Who has more?"),
    number: t("Make the largest number."),
    quotient: t("What is your hidden card?"),
  };
  const red = negative ? t("Red is minus.") : "";
  return [news, red, asking[operation] ?? t("What do your cards make?")].filter(Boolean).join(" ");
}

/** For screen readers, and to be read aloud. @param {Question} question @param {string[]} names */
function cardsInWords(question, names) {
  const hands = [question.mine, question.theirs].map((hand) => spoken(question, hand));
  if (question.stage === "result") return `${hands[question.seat]}.`;
  return hands.map((hand, side) => `${names[side]}: ${hand}.`).join(" ");
}
