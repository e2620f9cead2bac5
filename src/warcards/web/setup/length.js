// A short game or a full one, with how long these rules take.

import { post } from "../shell/api.js";
import { choices } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t, tn } from "../shell/i18n.js";

/** @param {import("../shell/games.js").Rules} rules */
export function lengthChoice(rules, short = true) {
  const shortNote = h("span");
  const fullLabel = h("span", {}, t("To the end"));
  const fullNote = h("span");
  const usual = h("p", { class: "soft", role: "status" });
  const options = [
    { value: true, label: t("Short"), note: shortNote },
    { value: false, label: fullLabel, note: fullNote },
  ];
  const keys = choices(t("How long?"), options, short, (chosen) => (short = chosen));

  /** @param {AbortSignal} signal */
  async function measure(signal) {
    const limit = rules.options.round_limit;
    keys.disabled = Boolean(limit);
    fill(usual, t("Working out how long these rules take…"));
    const length = await post("length", rules, signal).catch(() => null);
    if (signal.aborted) return;
    const rounds = Number(limit ?? length?.short_limit);
    fill(shortNote, length && tn("Up to {n} round", "Up to {n} rounds", rounds));
    fill(fullNote, length && !limit && t("About {n} min", { n: length.minutes }));
    fill(usual, length?.text);
  }

  return {
    element: h("section", { class: "panel stack length" }, keys, usual),
    measure,
    /** @param {boolean} toLastCard */
    nameWholeGame: (toLastCard) =>
      fill(fullLabel, toLastCard ? t("To the last card") : t("To the end")),
    wantsShort: () => short,
    isShort: () => short && !rules.options.round_limit,
  };
}
