// Choosing a game for several people.

import { app } from "../shell/api.js";
import { fill } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { allGames } from "../shell/games.js";
import { t } from "../shell/i18n.js";
import { gallery, noSearch } from "./gallery.js";

/** @param {HTMLElement} root */
export async function mount(root) {
  const [games, { can }] = await Promise.all([allGames(), app()]);
  const forSeveral = games.filter(({ players }) => players[1] > 1);
  const company = can.includes("devices") ? "devices" : "people";
  fill(frame(root, t("Play together")), gallery(forSeveral, noSearch(), `?with=${company}`));
}
