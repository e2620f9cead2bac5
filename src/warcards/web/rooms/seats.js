// What the set-up and the lobby share about seats.

import { app } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";

/** @typedef {"person" | "bot" | "open"} Kind */

/** @param {number} seat @param {Kind} kind */
export function seatBadge(seat, kind) {
  const props = { class: "seat-badge", style: { "--seat": `var(--seat-${seat})` } };
  return h("span", props, icon(kind === "open" ? "devices" : kind));
}

/**
 * The bots worth choosing between. Where a game has no choices, they all play alike.
 * @param {import("../shell/games.js").Entry} game
 */
export async function botsFor(game) {
  const { bots } = await app();
  return game.choices ? bots : [{ id: bots[0].id, name: t("Computer"), help: "" }];
}
