// The end of a practice: the facts practised and missed, fit to print.

import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { describe, equation, nameOf, postDated, signed, topicOf } from "./lesson.js";
import { pathPicture, placeInWords } from "./path.js";
import { printButton, printedOn, sheetButtons, table } from "./sheets.js";
import { nextChild, sentToSignIn } from "./way-back.js";

/** @import { Fact, Player, Practice, Score } from "./lesson.js" */

/** @param {HTMLElement} root @param {Practice} practice */
export async function showSummary(root, practice) {
  const { id, title, lesson, players, won, place, updated, class: code } = practice;
  const pair = players.length > 1;

  async function again() {
    try {
      go(`/practice/${(await postDated(`practice/${id}/again`, {})).id}`, { replace: true });
    } catch (error) {
      if (!sentToSignIn(error)) throw error;
    }
  }

  const sides = pair ? players.map(nameOf) : [players[0].name || t("You"), t("Computer")];
  const cards = sides.map((side, seat) => `${side} ${won[seat]}`).join(" · ");
  const grids = players.map((player) =>
    button(
      pair ? nameOf(player) : t("Facts known so far"),
      () => go(`/child/${player.id}?game=${lesson.game}`),
      {
        icon: "chart",
      },
    ),
  );
  const { steps } = await topicOf(lesson.game);
  // A day on the path ends, so its main key leads away.
  const leave = code
    ? button(t("Next child"), () => nextChild(code), { icon: "person", kind: "primary big" })
    : place && button(t("Home"), () => go("/"), { icon: "home", kind: "primary big" });
  const praise = h(
    "section",
    { class: "panel stack summary-head" },
    h("h2", {}, place ? t("That is all for today!") : t("Well done!")),
    place && [
      pathPicture(steps, place),
      h("p", { class: "soft" }, placeInWords(steps, place)),
      leave,
    ],
    h("div", { class: "summary-players" }, players.map(playerScore)),
    h("p", {}, t("Cards won: {cards}", { cards })),
    !place && [h("p", { class: "soft" }, await describe(lesson)), leave],
    button(t("Practise again"), again, {
      icon: "replay",
      kind: place ? "quiet" : code ? "" : "primary big",
    }),
    !code && players.every((player) => player.id) && grids,
  );
  const list = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("Facts practised")),
    players.map((player) => [pair && h("h3", {}, nameOf(player)), factTable(player.facts)]),
    h(
      "div",
      { class: "cluster" },
      printButton(),
      sheetButtons((kind) => `practice/${id}/${kind}`, players[0].name || lesson.game),
    ),
  );
  fill(frame(root, title, "narrow stack"), printedOn(new Date(updated * 1000)), praise, list);
  announce(players.flatMap(scoreLines).join(". "));
  root.focus();
}

/** @param {Score} score */
export function scoreLines({ answered: total, first_try, copied, wrong_winners, flawless }) {
  const unaided = { right: first_try - copied, total: total - copied };
  const lines = [t("Right the first time: {right} of {total}", unaided)];
  if (flawless < first_try) {
    lines.push(
      t("Right winner the first time: {right} of {total}", { right: total - wrong_winners, total }),
    );
  }
  return lines;
}

/** 4 × 5 and 5 × 4 as one. @param {Fact[]} facts @returns {Fact[]} */
export function together(facts) {
  /** @type {Map<string, Fact>} */
  const found = new Map();
  for (const fact of facts) {
    const other = found.get(fact.fact);
    found.set(
      fact.fact,
      other
        ? {
            ...other,
            asked: other.asked + fact.asked,
            missed: other.missed + fact.missed,
            wrong: [...other.wrong, ...fact.wrong],
            wrong_winner: other.wrong_winner + fact.wrong_winner,
          }
        : fact,
    );
  }
  return [...found.values()];
}

/** @param {Fact} fact */
export function mistakes({ wrong, wrong_winner }) {
  const given = [...new Set(wrong)].map(signed).join(", ");
  const answers = given && t("Answered: {answers}", { answers: given });
  return [answers, wrong_winner > 0 && t("Chose the wrong winner")].filter(Boolean).join("\n");
}

/** @param {Player} player */
function playerScore(player) {
  const stars = [1, 2, 3].map((n) =>
    h("span", { class: n <= player.stars && "earned" }, icon("star")),
  );
  return h(
    "div",
    {},
    h("div", { class: "stars no-print" }, stars),
    player.name && h("h3", {}, player.name),
    scoreLines(player).map((line) => h("p", { class: "score" }, line)),
  );
}

/** @param {Fact[]} facts */
function factTable(facts) {
  const missedFirst = together(facts).sort(
    (a, b) => b.missed - a.missed || b.wrong_winner - a.wrong_winner,
  );
  const rows = missedFirst.map((fact) =>
    h(
      "tr",
      { class: mistakes(fact) ? "missed" : "known" },
      h("th", { scope: "row" }, equation(fact)),
      h("td", {}, fact.asked),
      h("td", {}, mistakes(fact) || [icon("check"), h("span", { class: "sr-only" }, "0")]),
    ),
  );
  return table("facts", [t("Fact"), t("Times asked"), t("Mistakes")], rows);
}
