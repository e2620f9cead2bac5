// Picking the cards that you hold, to see your chances with them.

import { drawCard, readCard } from "../cards/cards.js";
import { post } from "../shell/api.js";
import { button, field } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { number, t } from "../shell/i18n.js";

useStyles("hand.css", import.meta.url);

/** @import { Rules } from "../shell/games.js" */
/**
 * @typedef {{ranks: [string, number][], share: number, range: [number, number]}} Deck
 * @typedef {object} Hand
 * @property {string[]} holds
 * @property {number | "only" | null} size of the pile: as typed, only these cards, or as dealt
 */

/** @param {string} rank */
export function rankName(rank) {
  return rank === "X" ? t("joker") : readCard(rank).rank;
}

/**
 * One hand serves all the rules that are compared, so that they alone make the difference.
 * @param {Hand} hand changed in place
 * @param {Rules[]} sides
 */
export function handPicker(hand, sides) {
  const element = h("details", { class: "panel odds-hand", hidden: true });
  element.open = hand.holds.length > 0 || hand.size !== null;
  /** @type {Deck | null} */
  let deck = null;
  let latest = 0;

  /** Call it when the rules change. It gives each side's refusal, if it has one. */
  async function refresh() {
    const asked = ++latest;
    const replies = await Promise.allSettled(
      sides.map(({ game, options }) => post("odds/deck", { game, options })),
    );
    const decks = replies.flatMap((one) => (one.status === "fulfilled" ? [one.value.deck] : []));
    if (asked === latest && decks.length === replies.length) {
      deck = decks.reduce(commonDeck);
      keepWithin(hand, deck);
      element.hidden = !deck;
      fill(element, deck && picker(hand, deck));
    }
    return replies.map((one) => (one.status === "rejected" ? one.reason : null));
  }

  /** The hand as the server takes it. */
  const question = () => ({ holds: hand.holds.join(" "), cards: deck && pileSize(hand, deck) });
  return { element, refresh, question };
}

/** @param {Deck | null} one @param {Deck | null} other @returns {Deck | null} */
function commonDeck(one, other) {
  if (!one || !other) return null;
  const copies = new Map(other.ranks);
  /** @type {[string, number][]} */
  const ranks = one.ranks.map(([rank, n]) => [rank, Math.min(n, copies.get(rank) ?? 0)]);
  return {
    ranks: ranks.filter(([, n]) => n > 0),
    share: Math.min(one.share, other.share),
    range: [Math.max(one.range[0], other.range[0]), Math.min(one.range[1], other.range[1])],
  };
}

/** @param {Hand} hand @param {Deck | null} deck */
function keepWithin(hand, deck) {
  hand.holds = (deck?.ranks ?? [])
    .flatMap(([rank, copies]) => hand.holds.filter((held) => held === rank).slice(0, copies))
    .slice(0, deck?.range[1]);
  if (!deck || (hand.size === "only" && !hand.holds.length)) hand.size = null;
}

/** Null for a pile as it is dealt. @param {Hand} hand @param {Deck} deck */
function pileSize({ holds, size }, { share, range: [least, most] }) {
  if (size === null && holds.length <= share) return null;
  return Math.min(Math.max(size === "only" ? 0 : (size ?? 0), least, holds.length), most);
}

/** @param {Hand} hand @param {Deck} deck */
function picker(hand, deck) {
  const summary = h("summary");
  const held = h("div", { class: "hand-cards hand-held", role: "group" });
  held.setAttribute("aria-label", t("Your cards"));
  const [min, max] = deck.range;
  const size = h("input", { type: "number", inputmode: "numeric", min, max, onchange: resize });
  const keys = deck.ranks.map(([rank]) =>
    card(rank, t("Add {card}", { card: rankName(rank) }), () => hand.holds.push(rank)),
  );
  const only = button(t("Only these cards"), () => change({ size: "only" }));
  const clear = button(t("Deal as usual"), () => change({ holds: [], size: null }));

  /** @param {string} rank @param {string} label @param {() => unknown} act */
  function card(rank, label, act) {
    function onclick() {
      act();
      change({});
    }
    return h("button", { type: "button", "aria-label": label, onclick }, drawCard(rank));
  }

  function resize() {
    const cards = Math.round(size.valueAsNumber);
    change({ size: Number.isNaN(cards) || cards === deck.share ? null : cards });
  }

  /** @param {number} place */
  function takeBack(place) {
    const [rank] = hand.holds.splice(place, 1);
    if (!hand.holds.length) hand.size = null;
    keys[deck.ranks.findIndex(([one]) => one === rank)].focus({ preventScroll: true });
  }

  /** @param {Partial<Hand>} changes */
  function change(changes) {
    keepWithin(Object.assign(hand, changes), deck);
    const [{ holds }, cards] = [hand, pileSize(hand, deck)];
    fill(
      summary,
      t("Your cards"),
      holds.length > 0 && ` (${number(holds.length)})`,
      cards !== null && ` · ${t("Cards in your pile")}: ${number(cards)}`,
    );
    deck.ranks.forEach(([rank, copies], place) => {
      const gone = holds.filter((one) => one === rank).length >= copies;
      keys[place].setAttribute("aria-disabled", `${gone}`);
    });
    const picked = holds.map((rank, place) =>
      card(rank, t("Take back {card}", { card: rankName(rank) }), () => takeBack(place)),
    );
    fill(held, picked.length > 0 ? picked : h("p", { class: "soft" }, t("No cards picked yet.")));
    size.value = `${cards ?? deck.share}`;
    only.disabled = holds.length < min;
    clear.disabled = !holds.length && cards === null;
  }

  change({});
  return [
    summary,
    h(
      "div",
      { class: "stack" },
      h("p", { class: "soft" }, t("Tap the cards that you have. The rest are dealt at random.")),
      h("div", { class: "hand-cards" }, keys),
      held,
      h("div", { class: "hand-size" }, field(t("Cards in your pile"), size), only, clear),
    ),
  ];
}
