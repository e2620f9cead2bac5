// The child's table: work out your own cards, then say who wins.

import { drawCard } from "../cards/cards.js";
import { get, post } from "../shell/api.js";
import { iconButton } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { t, tn } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/notices.js";
import { go, setTitle } from "../shell/router.js";
import { remember } from "../shell/storage.js";
import { isMuted, play, setMuted } from "../table/sounds.js";
import { dotHint } from "./dots.js";
import { numberKeys, winnerKeys } from "./keypad.js";
import { showSummary } from "./summary.js";

useStyles("practice.css", import.meta.url);

/** @import { Feedback, Hand, Practice, Question } from "./lesson.js" */

const PAUSE_MS = 1300;
const DOUBLE_TAP_MS = 350;

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, signal }) {
  const route = `practice/${encodeURIComponent(id)}`;
  /** @type {Practice} */
  let practice = await get(route);
  if (!practice.question) return showSummary(root, practice);

  const progress = h("div", { class: "practice-progress" });
  const hands = h("div", { class: "practice-hands" });
  const coach = h("div", { class: "practice-coach" });
  const keys = h("div", { class: "practice-keys", tabindex: -1 });
  const typed = h("output", { "aria-label": t("Your answer") });
  const forResult = numberKeys((text) => fill(typed, text), answer, signal);
  const forWinner = winnerKeys(answer);
  let answering = false;

  /** @param {number | string} given */
  async function answer(given) {
    const asked = practice.question;
    if (!asked || answering) return;
    answering = true;
    try {
      practice = await post(route, { at: asked.at, answer: given });
      if (practice.feedback?.winner) await showWinner(asked, practice.feedback);
      if (!signal.aborted) draw();
    } finally {
      answering = false;
    }
  }

  /** @param {Question} asked @param {Feedback} feedback */
  function showWinner(asked, { winner, taken }) {
    const words = {
      mine: tn("Right! You take {n} card.", "Right! You take {n} cards.", taken),
      theirs: t("Right! The computer takes these."),
      tie: t("Right! A tie means war."),
    }[winner ?? "tie"];
    fill(hands, bothHands(asked, typed, winner));
    fill(coach, h("p", { class: "praise" }, icon("star"), words));
    announce(words);
    play(winner === "tie" ? "war" : "take");
    return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }

  function draw() {
    const { question, done, lesson, feedback } = practice;
    // Home offers to go on with it. A child in a class goes on by giving its name again.
    if (!practice.class) remember("practice", question && practice);
    if (!question) {
      play("win");
      return showSummary(root, practice);
    }
    const hint = question.hint ? dotHint(question) : null;
    const words = hint ? `${t("Not yet.")} ${hint.words}` : prompt(question);
    const wanted = question.stage === "result" ? forResult : forWinner;
    const count = t("Question {n} of {total}", { n: done + 1, total: lesson.questions });
    fill(progress, h("label", {}, count, h("progress", { max: lesson.questions, value: done })));
    fill(typed);
    fill(hands, bothHands(question, typed));
    hands.classList.toggle("dealt", !feedback || Boolean(feedback.winner));
    fill(coach, h("p", {}, words), hint && h("div", { class: "hint" }, hint.picture));
    announce(`${sumsOf(question)} ${words}`);
    if (wanted.isConnected) return;
    // A double tap on "Check" must not land on the key that takes its place.
    forWinner.toggleAttribute("inert", true);
    setTimeout(() => forWinner.removeAttribute("inert"), DOUBLE_TAP_MS);
    fill(keys, wanted);
    keys.focus();
  }

  setTitle(practice.title);
  const bar = h(
    "div",
    { class: "practice-bar" },
    iconButton("home", t("Home"), () => go("/"), "glass"),
    h("h1", { class: "sr-only" }, practice.title),
    progress,
    muteButton(),
  );
  fill(root, h("main", { class: "practice felt" }, bar, hands, coach, keys));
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
function prompt({ stage, war, new_deal }) {
  if (stage === "winner") return t("Right! Now, who wins?");
  const news = war ? t("War!") : new_deal ? t("A new deal.") : "";
  return `${news} ${t("What do your cards make?")}`.trim();
}

/** For screen readers. @param {Question} question */
function sumsOf({ stage, mine, theirs }) {
  if (stage === "result") return `${mine.text}.`;
  return `${t("You")}: ${mine.total}. ${t("Computer")}: ${theirs.total}.`;
}

/**
 * @param {Question} question
 * @param {HTMLElement} typed
 * @param {Feedback["winner"]} [winner]
 */
function bothHands({ mine, theirs, held }, typed, winner) {
  return [
    side(t("You"), held[0], mine, mine.total ?? typed, winner === "mine"),
    side(t("Computer"), held[1], theirs, theirs.total, winner === "theirs"),
  ];
}

/**
 * @param {string} name @param {number} held @param {Hand} hand
 * @param {import("../shell/dom.js").Leaf} total @param {boolean} won
 */
function side(name, held, hand, total, won) {
  const cards = hand.cards.map((card, place) =>
    h("span", { role: "img", "aria-label": hand.names[place] }, drawCard(card)),
  );
  return h(
    "section",
    { class: won ? "practice-side won" : "practice-side" },
    h("h2", {}, won && icon("crown"), name, h("small", {}, tn("{n} card", "{n} cards", held))),
    h("div", { class: "practice-cards" }, cards),
    h(
      "p",
      { class: "practice-sum" },
      h("span", {}, hand.text),
      total !== null && ["=", h("b", {}, total)],
    ),
  );
}
