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
import { howFar, nameOf, postDated, topicOf } from "./lesson.js";
import { currentBadge, showNews } from "./path.js";
import { stopwatch } from "./stopwatch.js";
import { showSummary } from "./summary.js";
import { readAloudButton, say, spoken } from "./voice.js";
import { leaveWith, nextChild, rememberPractice, sentToSignIn } from "./way-back.js";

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
  let practice;
  try {
    practice = await get(route);
  } catch (error) {
    if (signal.aborted || sentToSignIn(error)) return;
    throw error;
  }
  leaveWith(practice, signal);
  if (!practice.question) return showSummary(root, practice);
  if (await movesOn(practice, signal)) return;
  const { steps } = await topicOf(practice.lesson.game);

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
  const watch = stopwatch(signal);
  let placeSeen = practice.place;
  /** How long the child thought. A save that failed does not make it longer. @type {number | null} */
  let thought = null;
  let aloud = "";

  /** @param {number | string} given */
  async function answer(given) {
    const asked = practice.question;
    if (!asked || answering) return;
    answering = true;
    thought ??= Math.round(watch.read());
    try {
      practice = await save({ at: asked.at, answer: given, ms: thought });
      if (signal.aborted) return;
      if (practice.feedback?.winner) {
        await showWinner(asked, practice.feedback);
        if (signal.aborted || (await movesOn(practice, signal))) return;
        if (practice.place) await showNews(steps, placeSeen, practice.place);
        placeSeen = practice.place;
      }
      if (!signal.aborted) draw();
    } catch (error) {
      if (signal.aborted || sentToSignIn(error)) return;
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
    say(aloud, watch.restart);
  }

  function draw() {
    const { question, share, place, feedback } = practice;
    rememberPractice(practice);
    if (!question) {
      play("win");
      return showSummary(root, practice);
    }
    const { taught } = question;
    const [advice, picture] = question.hint || taught !== null ? hintFor(question) : ["", null];
    const words = question.hint
      ? `${t("Not yet.")} ${advice}`
      : taught !== null
        ? t("Look: it makes {n}. Now you type it.", { n: taught })
        : prompt(question);
    typed.dataset.faint = `${taught ?? "?"}`;
    table.classList.toggle("missed", question.hint);
    const turn = pair && h("bdi", { class: `turn turn-${question.seat}` }, names[question.seat]);
    const bar = h("label", {}, howFar(practice), h("progress", { max: 1, value: share }));
    fill(progress, bar, place && currentBadge(steps, place));
    forResult.clear();
    fill(hands, bothHands(question, names, typed));
    hands.classList.toggle("dealt", !feedback || Boolean(feedback.winner));
    fill(coach, h("p", {}, turn, turn && " ", words));
    showHint(picture);
    aloud = `${pair ? `${names[question.seat]}. ` : ""}${cardsInWords(question, names)} ${words}`;
    announce(aloud);
    thought = null;
    watch.restart();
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
  if (signal.aborted) return;
  fill(root, table);
  if (practice.place && practice.question.at === 0) await showNews(steps, null, practice.place);
  if (!signal.aborted) draw();
}

/**
 * If the teacher has changed the lesson, go on to a practice of the new one.
 * @param {Practice} practice @param {AbortSignal} signal
 */
async function movesOn({ id, outdated, question }, signal) {
  // The new lesson may not be for these children, who then finish the old one.
  const next =
    outdated && question && (await postDated(`practice/${id}/again`, {}).catch(() => null));
  if (next && !signal.aborted) go(`/practice/${next.id}`, { replace: true });
  return Boolean(next);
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
function prompt({ stage, operation, war, new_deal, seat, mine, theirs }) {
  if (stage === "winner" && operation !== "fraction") return t("Right! Now, who wins?");
  const news = war ? t("War!") : new_deal ? t("A new deal.") : "";
  /** @type {Record<string, string>} */
  const asking = {
    fraction: t("Who has more?"),
    number: t("Make the largest number."),
    quotient: t("What is your hidden card?"),
  };
  const red = (seat ? theirs : mine).numbers.some((n) => n < 0) ? t("Red is minus.") : "";
  return [news, red, asking[operation] ?? t("What do your cards make?")].filter(Boolean).join(" ");
}

/** For screen readers, and to be read aloud. @param {Question} question @param {string[]} names */
function cardsInWords(question, names) {
  const hands = [question.mine, question.theirs].map((hand) => spoken(question, hand));
  if (question.stage === "result") return `${hands[question.seat]}.`;
  return hands.map((hand, side) => `${names[side]}: ${hand}.`).join(" ");
}
