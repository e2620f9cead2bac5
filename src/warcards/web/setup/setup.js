// Setting up a game: who plays, for how long, and by which rules.

import { cover } from "../home/covers.js";
import { app, post, Refusal } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, newId, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { findGame, optionsIn, rulesPath } from "../shell/games.js";
import { t } from "../shell/i18n.js";
import { messageOf } from "../shell/notices.js";
import { go, remount } from "../shell/router.js";
import { showRules } from "../shell/rules-sheet.js";
import { anyOrder } from "./any-order.js";
import { houseRulesForm } from "./house-rules.js";
import { lengthChoice } from "./length.js";
import { markFields, showValues } from "./options-form.js";
import { seating } from "./seating.js";
import { seedField } from "./seed.js";

useStyles("setup.css", import.meta.url);

/** @import { Game, Rules } from "../shell/games.js" */
/**
 * All but the rules, which are in the address. It is kept in the browser's history, so that it
 * outlasts Back, a reload, another language, Import and Reset.
 * @typedef {object} Choices
 * @property {import("./seating.js").Seat[]} seats
 * @property {boolean} short
 * @property {string} seed
 * @property {boolean} unfolded
 * @property {import("./any-order.js").Chooser} pickUp
 */

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query, signal, keepInAddress }) {
  const game = await findGame(id);
  const rules = { game: game.id, options: optionsIn(query), name: query.get("name") ?? "" };
  const players = game.options.find(({ name }) => name === "players");
  /** @type {Partial<Choices>} */
  const before = history.state?.setUp ?? {};
  const usual = before.seats ? 0 : players?.default;
  const count = Number(rules.options.players ?? usual) || game.players[0];
  const [seats, { can }] = await Promise.all([
    seating(game, { count, company: query.get("with"), seats: before.seats }, setPlayers),
    app(),
  ]);
  if (signal.aborted) return;

  const length = lengthChoice(rules, before.short);
  const pickUp = anyOrder(rules, before.pickUp, changed);
  const inForce = h("span", { class: "soft" });
  const problem = h("p", { class: "problem", role: "alert", id: newId() });
  let seed = before.seed ?? "";
  let checking = new AbortController();
  let preselecting = Promise.resolve();
  signal.addEventListener("abort", () => checking.abort());

  /** @param {number} seated */
  function setPlayers(seated) {
    if (!players || seated === players.default) delete rules.options.players;
    else rules.options.players = seated;
    changed();
  }

  function changed() {
    if (signal.aborted) return;
    keep(rules);
    check();
  }

  /** @param {Rules} shown */
  function keep(shown) {
    /** @type {Choices} */
    const setUp = {
      seats: seats.seats,
      short: length.wantsShort(),
      seed,
      unfolded: houseRules.open,
      pickUp: shown === rules ? pickUp.chooser() : "nobody",
    };
    keepInAddress(rulesPath("setup", shown), { setUp });
  }

  /** @param {Rules} other */
  function reopen(other) {
    if (signal.aborted) return;
    keep(other);
    remount();
  }

  /** Returns the first field at fault. @param {unknown} [error] none clears the last */
  function showProblem(error) {
    fill(problem, error ? messageOf(error) : null);
    return markFields(houseRules, error instanceof Refusal ? error.fields : [], problem.id);
  }

  async function check() {
    checking.abort();
    const latest = (checking = new AbortController()).signal;
    try {
      await (preselecting = pickUp.check(latest));
      keep(rules);
      showValues(houseRules, game.options, rules.options);
      const { house_rules, to_last_card } = await post("rules", rules, latest);
      fill(inForce, [rules.name, ...house_rules].filter(Boolean).join(" · ") || t("None"));
      showProblem();
      length.nameWholeGame(to_last_card);
      await length.measure(latest);
    } catch (error) {
      if (!latest.aborted) showProblem(error);
    }
  }

  async function start() {
    await preselecting.catch(() => {});
    if (signal.aborted) return;
    keep(rules);
    const setUp = {
      seats: seats.chosen(),
      short: length.isShort(),
      seed: seed.trim() || null,
    };
    try {
      go(`/room/${(await post("rooms", { ...rules, ...setUp })).code}`);
    } catch (error) {
      showProblem(error)?.focus();
    }
  }

  const houseRules = folded(
    [h("h2", {}, t("House rules")), inForce],
    houseRulesForm(game, rules, changed, reopen),
  );
  houseRules.open = before.unfolded ?? matchMedia("(min-width: 820px)").matches;
  const sameDeal = folded(
    [h("h2", {}, t("Repeat a deal"))],
    seedField(seed, (typed) => (seed = typed)),
  );
  fill(
    frame(root, game.title, "setup stack"),
    introduction(game, rules, can.includes("odds")),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, length.element, seats.element, pickUp.element),
      h("div", { class: "stack" }, houseRules, sameDeal),
    ),
    h(
      "div",
      { class: "start-bar" },
      problem,
      button(t("Start"), start, { icon: "play", kind: "primary big" }),
    ),
  );
  root.addEventListener("change", () => signal.aborted || keep(rules));
  setPlayers(seats.seats.length);
}

/** @param {Node[]} heading @param {Node} body */
function folded(heading, body) {
  return h("details", { class: "panel folded" }, h("summary", {}, h("div", {}, heading)), body);
}

/** @param {Game} game @param {Rules} rules @param {boolean} withOdds */
function introduction(game, rules, withOdds) {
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
      withOdds && button(t("Odds"), () => go(rulesPath("odds", rules)), { icon: "chart" }),
      game.practice &&
        button(t("Maths practice"), () => go(`/lessons?game=${game.id}`), { icon: "sums" }),
    ),
  );
}
