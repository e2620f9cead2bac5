// Picking the cards that you hold, to see your chances with them.

import { drawCard, readCard } from "../cards/cards.js";
import { post } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { number, t } from "../shell/i18n.js";

useStyles("hand.css", import.meta.url);

/** @typedef {import("../shell/games.js").Rules & {holds: string[], cards: number | null}} Side */
/** @typedef {{ranks: [string, number][], share: number, range: [number, number]}} Deck */

/** @param {string} rank */
export function rankName(rank) {
  return rank === "X" ? t("joker") : readCard(rank).rank;
}

/**
 * @param {Side} side changed in place
 * @returns {{element: HTMLElement, refresh: () => Promise<void>}} refresh it when the rules change
 */
export function handPicker(side) {
  const element = h("details", { class: "odds-hand", hidden: true, open: side.holds.length > 0 });
  let latest = 0;

  async function refresh() {
    const asked = ++latest;
    const { game, options } = side;
    // Rules that do not go together are explained when the games are asked for.
    const reply = await post("odds/deck", { game, options }).catch(() => null);
    if (!reply || asked !== latest) return;
    keepWithin(side, reply.deck);
    element.hidden = !reply.deck;
    fill(element, reply.deck && picker(side, reply.deck));
  }
  return { element, refresh };
}

/** @param {Side} side @param {Deck | null} deck */
function keepWithin(side, deck) {
  const [least, most] = deck?.range ?? [0, 0];
  side.holds = (deck?.ranks ?? [])
    .flatMap(([rank, copies]) => side.holds.filter((held) => held === rank).slice(0, copies))
    .slice(0, most);
  const cards = side.cards ?? deck?.share ?? 0;
  const fitting = Math.min(Math.max(cards, least, side.holds.length), most);
  side.cards = !deck || fitting === deck.share ? null : fitting;
}

/** @param {Side} side @param {Deck} deck */
function picker(side, deck) {
  const summary = h("summary");
  const held = h("div", { class: "hand-cards hand-held", role: "group" });
  held.setAttribute("aria-label", t("Your cards"));
  const [min, max] = deck.range;
  const size = h("input", { type: "number", inputmode: "numeric", min, max, onchange: resize });
  const keys = deck.ranks.map(([rank]) =>
    card(rank, t("Add {card}", { card: rankName(rank) }), () => side.holds.push(rank)),
  );
  const only = button(t("Only these cards"), () => resize(null, side.holds.length));

  /** @param {string} rank @param {string} label @param {() => unknown} change */
  function card(rank, label, change) {
    function onclick() {
      change();
      draw();
    }
    return h("button", { type: "button", "aria-label": label, onclick }, drawCard(rank));
  }

  /** @param {unknown} _ @param {number} cards */
  function resize(_, cards = Math.round(size.valueAsNumber)) {
    side.cards = Number.isNaN(cards) ? null : cards;
    draw();
  }

  /** @param {number} place */
  function takeBack(place) {
    const [rank] = side.holds.splice(place, 1);
    keys[deck.ranks.findIndex(([one]) => one === rank)].focus({ preventScroll: true });
  }

  function draw() {
    keepWithin(side, deck);
    const { holds } = side;
    fill(summary, t("Your cards"), holds.length > 0 && ` (${number(holds.length)})`);
    deck.ranks.forEach(([rank, copies], place) => {
      const gone = holds.filter((one) => one === rank).length >= copies;
      keys[place].setAttribute("aria-disabled", `${gone}`);
    });
    const cards = holds.map((rank, place) =>
      card(rank, t("Take back {card}", { card: rankName(rank) }), () => takeBack(place)),
    );
    fill(held, cards.length > 0 ? cards : h("p", { class: "soft" }, t("No cards picked yet.")));
    size.value = `${side.cards ?? deck.share}`;
    only.disabled = holds.length < min;
  }

  draw();
  return [
    summary,
    h(
      "div",
      { class: "stack" },
      h("p", { class: "soft" }, t("Tap the cards that you have. The rest are dealt at random.")),
      h("div", { class: "hand-cards" }, keys),
      held,
      h("div", { class: "hand-size" }, field(t("Cards in your pile"), size), only),
    ),
  ];
}
