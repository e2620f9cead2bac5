// A short game or a full one, with how long these rules take.

import { choices } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t, tn } from "../shell/i18n.js";

/**
 * @typedef {object} Length
 * @property {number} minutes
 * @property {number} endless
 * @property {boolean} hardly_ends
 * @property {string} text
 * @property {number} short_limit
 * @property {string | null} about the minutes in words, once they can be told
 */
/**
 * "full-anyway" was chosen in spite of the warning that games hardly end.
 * @typedef {"short" | "full" | "full-anyway"} Wish
 */

/** @param {import("../shell/games.js").Rules} rules @param {Wish} [wish] */
export function lengthChoice(rules, wish = "short") {
  let hardlyEnds = false;
  const shortNote = h("span");
  const fullLabel = h("span", {}, t("To the end"));
  const fullNote = h("span");
  const usual = h("p", { class: "soft" });
  const warning = h("p", { class: "note", role: "status", hidden: true });
  const options = [
    { value: true, label: t("Short"), note: shortNote },
    { value: false, label: fullLabel, note: fullNote },
  ];
  const keys = choices(t("How long?"), options, wish === "short", (short) => {
    wish = short ? "short" : hardlyEnds ? "full-anyway" : "full";
  });
  const wantsShort = () => wish === "short" || (wish === "full" && hardlyEnds);

  function wait() {
    keys.disabled = Boolean(rules.options.round_limit);
    fill(usual, t("Working out how long these rules take…"));
  }

  /** @param {Length} length */
  function show(length) {
    const limit = rules.options.round_limit;
    fill(shortNote, tn("Up to {n} round", "Up to {n} rounds", Number(limit ?? length.short_limit)));
    fill(fullNote, !limit && length.about);
    fill(usual, !limit && `${fullLabel.textContent}: `, length.text);
    if (hardlyEnds === length.hardly_ends) return;
    hardlyEnds = length.hardly_ends;
    warning.hidden = !hardlyEnds;
    fill(warning, hardlyEnds && t("Many games would not end by these rules, so a short one is best."));
    keys.querySelectorAll("input")[wantsShort() ? 0 : 1].checked = true;
  }

  return {
    element: h("section", { class: "panel stack length" }, keys, usual, warning),
    wait,
    show,
    /** @param {boolean} toLastCard */
    nameWholeGame: (toLastCard) =>
      fill(fullLabel, toLastCard ? t("To the last card") : t("To the end")),
    wish: () => wish,
    isShort: () => wantsShort() && !rules.options.round_limit,
  };
}
