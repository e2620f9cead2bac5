// A step's facts as cards to cut out, for playing War with no tablet.

import { badge } from "../practice/badges.js";
import { equation, lessonsOnOffer } from "../practice/lesson.js";
import { printButton } from "../practice/sheets.js";
import { get } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";

useStyles("deck.css", import.meta.url);

const ON_A_SHEET = 16;

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query }) {
  const step = Number(query.get("step"));
  /** @type {{cards: {text: string, result: number}[]}} */
  const { cards } = await get(`lessons/${encodeURIComponent(id)}/decks/${step}`);
  const [{ title, steps }] = (await lessonsOnOffer()).games.filter((game) => game.id === id);

  /** @param {typeof cards} some @param {HTMLElement[]} above */
  function sheet(some, ...above) {
    const drawn = some.map(({ text }) => h("li", {}, badge(id, steps, step), h("b", {}, text)));
    const grid = h("ul", { class: "plain-list paper-cards" }, drawn);
    return h("section", { class: "deck-sheet" }, h("div", {}, above), grid);
  }

  const rules = t(
    "Cut out the cards, shuffle, and deal them to two children. Each turns up a card and says what it makes. The larger number takes both. If they are the same, it is war: turn up another. Whoever has more cards at the end wins.",
  );
  const answers = [...new Set(cards.map(equation))].map((text) => h("li", {}, text));
  fill(
    frame(root, t("Cards to cut out"), "stack deck-page"),
    h(
      "div",
      { class: "cluster" },
      button(t("Back"), () => history.back(), { icon: "back" }),
      printButton(),
    ),
    sheet(
      cards.slice(0, ON_A_SHEET),
      h("h2", {}, `${title}: ${steps[step].title}`),
      h("p", {}, rules),
    ),
    sheet(
      cards.slice(ON_A_SHEET),
      h("h2", {}, t("The answers")),
      h("ul", { class: "plain-list deck-answers" }, answers),
    ),
  );
}
