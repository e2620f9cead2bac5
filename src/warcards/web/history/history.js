// All finished games with the tally between the same players, or the review of one of them.

import { shelf } from "../home/shelf.js";
import { get } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, useStyles, withStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { number, t, tn } from "../shell/i18n.js";
import { finishedItem } from "./items.js";

useStyles("history.css", import.meta.url);

/** @import { Finished, History, Tally } from "./items.js" */

const AT_A_TIME = 30;
const TALLIES_SHOWN = 6;

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query, signal }) {
  if (id) {
    const record = await get(`history/${encodeURIComponent(id)}/record`);
    const { mountReview } = await withStyles(import("../review/review.js"));
    const seat = Number(query.get("seat")) || 1;
    if (!signal.aborted) signal.addEventListener("abort", mountReview(root, record, seat));
    return;
  }
  const main = frame(root, t("Finished games"), "history stack");
  /** @type {Finished[]} */
  let games = [];

  /** Fetch more games, and the tallies as they are now. @param {number} count */
  async function draw(count) {
    /** @type {History} */
    const history = await get(`history?start=${games.length}&count=${count}`);
    games = [...games, ...history.games];
    const footer = games.length < history.total && button(t("Show more"), () => draw(AT_A_TIME));
    const items = games.map((game) =>
      finishedItem(game, () => {
        games = games.filter((other) => other !== game);
        return draw(1);
      }),
    );
    const heading = tn("{n} game", "{n} games", history.total);
    fill(
      main,
      history.total === 0 && h("p", { class: "panel" }, t("Games that you finish are kept here.")),
      history.tallies.length > 0 && tallies(history.tallies),
      shelf(heading, items, { shown: Infinity, footer }),
    );
  }

  await draw(AT_A_TIME);
}

/** @param {Tally[]} all */
function tallies(all) {
  /** @param {Tally[]} some */
  const list = (some) => h("div", { class: "tallies" }, some.map(tally));
  const older = all.slice(TALLIES_SHOWN);
  const more = h("summary", {}, t("More: {n}", { n: older.length }));
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, t("Who has won how often")),
    list(all.slice(0, TALLIES_SHOWN)),
    older.length > 0 && h("details", {}, more, list(older)),
  );
}

/** @param {Tally} tally */
function tally({ games, players }) {
  const rows = players.map(({ name, wins }) =>
    h("div", {}, h("dt", {}, h("bdi", {}, name)), h("dd", {}, number(wins))),
  );
  const played = h("p", { class: "soft" }, tn("{n} game", "{n} games", games));
  return h("div", { class: "panel tally" }, h("dl", {}, rows), played);
}
