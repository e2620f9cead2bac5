// Setting up a game: who plays, for how long, and by which rules.

import { cover } from "../home/covers.js";
import { post } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { findGame, optionsIn, rulesPath } from "../shell/games.js";
import { t } from "../shell/i18n.js";
import { messageOf } from "../shell/notices.js";
import { go, keepInAddress } from "../shell/router.js";
import { showRules } from "../shell/rules-sheet.js";
import { houseRulesForm } from "./house-rules.js";
import { lengthChoice } from "./length.js";
import { seating } from "./seating.js";
import { seedField } from "./seed.js";

useStyles("setup.css", import.meta.url);

/** @import { Game, Rules } from "../shell/games.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query, signal }) {
  const game = await findGame(id);
  const rules = { game: game.id, options: optionsIn(query), name: query.get("name") ?? "" };
  const players = game.options.find(({ name }) => name === "players");
  const count = Number(rules.options.players ?? players?.default) || game.players[0];
  const seats = await seating(game, { count, apart: query.get("with") === "devices" }, setPlayers);
  if (signal.aborted) return;

  const length = lengthChoice(rules);
  const inForce = h("span", { class: "soft" });
  const problem = h("p", { class: "problem", role: "alert" });
  let seed = "";
  let checking = new AbortController();
  signal.addEventListener("abort", () => checking.abort());

  /** @param {number} seated */
  function setPlayers(seated) {
    if (seated === players?.default) delete rules.options.players;
    else rules.options.players = seated;
    changed();
  }

  function changed() {
    if (signal.aborted) return;
    keepInAddress(rulesPath("setup", rules));
    check();
  }

  async function check() {
    checking.abort();
    const latest = (checking = new AbortController()).signal;
    try {
      const { house_rules } = await post("rules", rules, latest);
      fill(inForce, [rules.name, ...house_rules].filter(Boolean).join(" · ") || t("None"));
      fill(problem);
      await length.measure(latest);
    } catch (error) {
      if (!latest.aborted) fill(problem, messageOf(error));
    }
  }

  async function start() {
    const setUp = {
      seats: seats.chosen(),
      short: length.isShort(),
      seed: seed.trim() || null,
    };
    try {
      go(`/room/${(await post("rooms", { ...rules, ...setUp })).code}`);
    } catch (error) {
      fill(problem, messageOf(error));
    }
  }

  const houseRules = folded(
    [h("h2", {}, t("House rules")), inForce],
    houseRulesForm(game, rules, changed, (path) => go(path, { replace: true })),
  );
  houseRules.open = matchMedia("(min-width: 820px)").matches;
  const sameDeal = folded(
    [h("h2", {}, t("Repeat a deal"))],
    seedField(seed, (typed) => (seed = typed)),
  );
  fill(
    frame(root, game.title, "setup stack"),
    introduction(game, rules),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, length.element, seats.element),
      h("div", { class: "stack" }, houseRules, sameDeal),
    ),
    h(
      "div",
      { class: "start-bar" },
      problem,
      button(t("Start"), start, { icon: "play", kind: "primary big" }),
    ),
  );
  check();
}

/** @param {Node[]} heading @param {Node} body */
function folded(heading, body) {
  return h("details", { class: "panel folded" }, h("summary", {}, h("div", {}, heading)), body);
}

/** @param {Game} game @param {Rules} rules */
function introduction(game, rules) {
  const read = async () => showRules((await post("rules", rules)).page);
  return h(
    "section",
    { class: "introduction" },
    cover(game.id),
    h("div", {}, h("p", {}, game.summary), h("p", { class: "soft" }, game.origin)),
    h(
      "div",
      { class: "cluster" },
      button(t("Rules"), read, { icon: "book" }),
      button(t("Odds"), () => go(rulesPath("odds", rules)), { icon: "chart" }),
      game.practice &&
        button(t("Maths practice"), () => go(`/lessons?game=${game.id}`), { icon: "sums" }),
    ),
  );
}
