// Setting up a game: who plays, for how long, and by which rules.

import { cover } from "../home/covers.js";
import { app, post, Refusal } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, newId, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { findGame, optionsIn, rulesPath, sameOptions } from "../shell/games.js";
import { t } from "../shell/i18n.js";
import { messageOf } from "../shell/notices.js";
import { go, remount } from "../shell/router.js";
import { showRules } from "../shell/rules-sheet.js";
import { anyOrder } from "./any-order.js";
import { houseRulesPanel } from "./house-rules.js";
import { lengthChoice } from "./length.js";
import { markFields, showValues } from "./options-form.js";
import { seating } from "./seating.js";
import { seedField } from "./seed.js";
import { followTrial } from "./trial.js";

useStyles("setup.css", import.meta.url);

/** @import { Game, Options, Rules } from "../shell/games.js" */
/**
 * All but the rules, which are in the address. It is kept in the browser's history, so that it
 * outlasts Back, a reload, another language, Import and Reset.
 * @typedef {object} Choices
 * @property {import("./seating.js").Seat[]} seats
 * @property {import("./length.js").Wish} length
 * @property {string} seed
 * @property {boolean} unfolded
 * @property {import("./any-order.js").Chooser} [pickUp]
 * @property {Options} kept the rules as they were opened, or last saved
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

  const length = lengthChoice(rules, before.length);
  const pickUp = anyOrder(rules, before.pickUp, changed);
  const houseRules = houseRulesPanel(game, rules, changed, { hasUnsavedChanges, onkept, reopen });
  const problem = h("p", { class: "problem", role: "alert", id: newId() });
  let seed = before.seed ?? "";
  let kept = before.kept ?? { ...rules.options };
  let checking = new AbortController();
  let preselecting = Promise.resolve();
  let measuring = Promise.resolve();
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
      length: length.wish(),
      seed,
      unfolded: houseRules.element.open,
      pickUp: shown === rules ? pickUp.chooser() : undefined,
      kept: shown === rules ? kept : shown.options,
    };
    keepInAddress(rulesPath("setup", shown), { setUp });
  }

  /** @param {Rules} other */
  function reopen(other) {
    if (signal.aborted) return;
    keep(other);
    remount();
  }

  function onkept() {
    kept = { ...rules.options };
    changed();
  }

  /** The seats outlast Import and Reset, and what the set-up chose it would choose again. */
  function hasUnsavedChanges() {
    /** @type {Options} */
    const byItself = pickUp.chooser() === "set-up" ? { pickup: null } : {};
    /** @param {Options} options */
    const own = (options) => ({ ...options, players: null, ...byItself });
    return [kept, {}].every((other) => !sameOptions(own(rules.options), own(other)));
  }

  /** Returns the first control at fault. @param {unknown} [error] none clears the last */
  function showProblem(error) {
    const fields = error instanceof Refusal ? error.fields : [];
    const marked = markFields(houseRules.element, fields, problem.id);
    fill(problem, error ? messageOf(error) : null);
    if (fields.length) houseRules.element.open = true;
    return (fields.length > 0 && houseRules.atFault()) || marked;
  }

  async function check() {
    checking.abort();
    const latest = (checking = new AbortController()).signal;
    houseRules.outdate();
    // The game's own length and share of endless games are known, and need no more games.
    const isChanged = Object.keys(rules.options).some((name) => name !== "players");
    const wantsTrial = isChanged || houseRules.isTrialInView();
    try {
      // The first findings do not wait for the games that decide how to start.
      const first = wantsTrial && post("trial", rules, latest);
      const shown = first && first.then((trial) => latest.aborted || houseRules.showTrial(trial));
      preselecting = pickUp.check(latest);
      measuring = preselecting.then(() => measure(latest));
      await Promise.all([shown, measuring]);
      if (wantsTrial) await followTrial(rules, latest, (trial) => sharpen(trial, latest));
    } catch (error) {
      if (latest.aborted) return;
      showProblem(error);
      houseRules.showNoTrial();
    }
  }

  /** @param {AbortSignal} latest */
  async function measure(latest) {
    keep(rules);
    showValues(houseRules.element, game.options, rules.options);
    const { house_rules, to_last_card } = await post("rules", rules, latest);
    latest.throwIfAborted();
    houseRules.sumUp(house_rules);
    showProblem();
    length.nameWholeGame(to_last_card);
    length.wait();
    const found = await post("length", rules, latest);
    latest.throwIfAborted();
    length.show(found);
  }

  /** More games may show up endless ones that the first few missed.
   * @param {import("./trial.js").Trial} trial @param {AbortSignal} latest */
  async function sharpen(trial, latest) {
    houseRules.showTrial(trial);
    if (trial.length) length.show(trial.length);
    if (!trial.length?.endless) return;
    const order = rules.options.pickup;
    await pickUp.check(latest);
    if (rules.options.pickup !== order) changed();
  }

  async function start() {
    await (length.isShort() ? preselecting : measuring).catch(() => {});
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

  houseRules.element.open = before.unfolded ?? houseRules.element.open;
  const sameDeal = h(
    "details",
    { class: "panel folded" },
    h("summary", {}, h("h2", {}, t("Repeat a deal"))),
    seedField(seed, (typed) => (seed = typed)),
  );
  fill(
    frame(root, game.title, "setup stack"),
    introduction(game, rules, can.includes("odds")),
    h(
      "div",
      { class: "columns" },
      h("div", { class: "stack" }, length.element, seats.element, pickUp.element, houseRules.beside),
      h("div", { class: "stack" }, houseRules.element, sameDeal),
    ),
    h(
      "div",
      { class: "start-bar" },
      problem,
      button(t("Start"), start, { icon: "play", kind: "primary big" }),
    ),
  );
  root.addEventListener("change", () => signal.aborted || keep(rules));
  houseRules.element.querySelector("summary")?.addEventListener("click", () => setTimeout(changed));
  setPlayers(seats.seats.length);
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
