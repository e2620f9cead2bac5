// Finished games as the items of a shelf.

import { listed } from "../home/shelf.js";
import { request } from "../shell/api.js";
import { iconButton } from "../shell/controls.js";
import { download } from "../shell/files.js";
import { shortDate, t } from "../shell/i18n.js";

/**
 * @typedef {{id: string, ended: number, problem: string | null, game: string, title: string,
 *   name: string, names: string[], mine: number[], headline: string | null,
 *   tallied: boolean}} Finished
 * @typedef {{games: number, players: {name: string, wins: number}[]}} Tally
 * @typedef {{games: Finished[], total: number, tallies: Tally[]}} History
 */

/**
 * @param {Finished} game
 * @param {() => unknown} ondelete
 * @returns {import("../home/shelf.js").Item}
 */
export function finishedItem(game, ondelete) {
  const { id, problem, mine } = game;
  const title = problem ? t("A game that cannot be opened") : game.name || game.title;
  const date = shortDate(game.ended);

  async function save() {
    const file = await request("GET", `history/${id}/record`);
    const day = new Date(game.ended * 1000).toLocaleDateString("sv"); // year, month, day
    download(`${game.game ?? "game"}-${day}.json`, await file.blob());
  }

  async function run() {
    await request("DELETE", `history/${id}`);
    await ondelete();
  }

  const extra = iconButton("download", t("Download: {name}", { name: title }), save);
  const question = t("Delete this game from your history for good?");
  const item = { game: game.game, title, extra, discard: { run, question } };
  if (problem) return { ...item, lines: [problem, date] };
  const when = game.tallied ? date : `${date} · ${t("Not in the tally")}`;
  const lines = [game.headline, listed(game.names), when];
  const path = `/history/${id}?seat=${mine[0] ?? 1}`;
  return { ...item, path, lines: lines.filter((line) => line !== null) };
}
