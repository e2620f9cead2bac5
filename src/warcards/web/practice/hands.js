// The two hands on the child's table, each with what its cards make.

import { drawCard } from "../cards/cards.js";
import { h } from "../shell/dom.js";
import { tn } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { signed } from "./lesson.js";

/**
 * @param {import("./lesson.js").Question} question
 * @param {string[]} names
 * @param {HTMLElement} typed where the answer shows as it is typed
 * @param {import("./lesson.js").Feedback["winner"]} [winner]
 */
export function bothHands(
  { mine, theirs, held, stage, seat, operation, negative },
  names,
  typed,
  winner,
) {
  const long = negative || mine.cards.length > 2;
  return [mine, theirs].map((hand, side) => {
    const won = winner === ["mine", "theirs"][side];
    const answering = stage === "result" && seat === side;
    const total = answering ? typed : hand.total === null ? null : signed(hand.total);
    const cards = hand.cards.map((card, place) =>
      h("span", { role: "img", "aria-label": hand.names[place] }, drawCard(card)),
    );
    const asked =
      operation === "fraction"
        ? h(
            "span",
            { class: "fraction", role: "img", "aria-label": hand.text },
            hand.numbers.map((n) => h("i", {}, n)),
          )
        : h("span", {}, hand.text);
    return h(
      "section",
      {
        class: `practice-side cards-${cards.length}${won ? " won" : ""}${answering ? " answering" : ""}`,
      },
      h(
        "h2",
        {},
        won && icon("crown"),
        h("bdi", {}, names[side]),
        h("small", {}, tn("{n} card", "{n} cards", held[side])),
      ),
      h("div", { class: "practice-cards" }, cards),
      h(
        "p",
        { class: long ? "practice-sum long" : "practice-sum" },
        asked,
        total !== null && [operation === "number" ? "→" : "=", h("b", {}, total)],
      ),
    );
  });
}
