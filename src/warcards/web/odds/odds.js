// "What are the odds?": the server plays many games by one or two sets of rules.

import { markFields, optionsForm, showValues } from "../setup/options-form.js";
import { ruleMaker } from "../setup/rule-maker.js";
import { seedField } from "../setup/seed.js";
import { get, post, Refusal } from "../shell/api.js";
import { button, choices, field, iconButton, select } from "../shell/controls.js";
import { fill, h, reducedMotion, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { allGames, findGame, optionsIn } from "../shell/games.js";
import { number, t } from "../shell/i18n.js";
import { messageOf } from "../shell/notices.js";
import { recall, remember } from "../shell/storage.js";
import { handPicker } from "./hand.js";
import { results } from "./results.js";
import { LETTERS, letter } from "./sides.js";

useStyles("odds.css", import.meta.url);

/** @import { Rules } from "../shell/games.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Odds } from "./sides.js" */

const BATCHES = [1000, 10_000, 100_000, 1_000_000];
const READY_EVERY_MS = 1500;

/**
 * It is remembered, so that it is all still there after a reload or watching the longest game.
 * @typedef {{sides: Rules[], hand: Hand, games: number, seed: string, answer: Odds[]}} Study
 */

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query, signal, keepInAddress }) {
  /** @type {Study} */
  const study = { sides: [], hand: noHand(), games: 10_000, seed: "", answer: [] };
  Object.assign(study, recall("odds", {}));
  const known = (await allGames()).map((game) => game.id);
  if (id || !study.sides.length || !study.sides.every(({ game }) => known.includes(game))) {
    const game = await findGame(id || known[0]);
    study.sides = [{ game: game.id, options: optionsIn(query) }];
    Object.assign(study, { hand: noHand(), answer: [] });
  }
  const keep = () => remember("odds", study);
  for (const event of ["click", "change", "input"]) root.addEventListener(event, keep);
  const pickers = h("div", { class: "columns" });
  const status = h("p", { class: "soft", role: "status" });
  const problem = h("p", { class: "problem", role: "alert", id: "odds-problem" });
  const output = h("div", { class: "stack odds-results", tabindex: -1 });
  const hand = handPicker(study.hand, study.sides);
  let showing = new AbortController(); // ends the work for the results that are shown
  signal.addEventListener("abort", () => showing.abort());

  function onchange() {
    keep();
    return hand.refresh();
  }

  async function drawPickers() {
    const add = button(t("Compare with other rules"), addSide, { icon: "plus", kind: "odds-add" });
    const panels = await Promise.all(
      study.sides.map((side, place) => picker(side, place, onchange, removeSide)),
    );
    fill(pickers, panels, panels.length < LETTERS.length && add);
    await onchange();
  }

  async function addSide() {
    study.sides.push(structuredClone(study.sides[0]));
    await drawPickers();
    pickers.lastElementChild?.querySelector("select")?.focus();
  }

  function removeSide() {
    study.sides.pop();
    return drawPickers();
  }

  /** Mark the fields of rules that are refused, and throw the first refusal. */
  async function checkRules() {
    const refusals = await hand.refresh();
    refusals.forEach((error, place) => {
      const houseRules = pickers.children[place]?.querySelector("details");
      const names = error instanceof Refusal ? error.fields : [];
      if (houseRules) markFields(houseRules, names, problem.id)?.focus();
    });
    if (refusals.some(Boolean)) throw refusals.find(Boolean);
  }

  /** @param {object} question @param {AbortSignal} stopped @returns {Promise<boolean>} warming */
  async function ask(question, stopped) {
    const found = await post("odds", question, stopped);
    study.answer = found.variants ?? [found];
    keep();
    fill(output, results(study.answer, found.warming, stopped));
    return found.warming;
  }

  async function run() {
    showing.abort();
    const stopped = (showing = new AbortController()).signal;
    fill(problem);
    fill(status, h("span", { class: "spinner" }), t("Playing the games…"));
    try {
      await checkRules();
      const [first, against] = study.sides.map(({ game, options }) => ({ game, options }));
      const how = { games: study.games, seed: study.seed.trim() || null, ...hand.question() };
      const question = structuredClone({ ...first, against, ...how });
      const warming = await ask(question, stopped);
      output.focus({ preventScroll: true });
      output.scrollIntoView({ behavior: reducedMotion() ? "auto" : "smooth" });
      if (warming) askAgainWhenReady({ ...question, seed: study.answer[0].seed }, stopped);
    } catch (error) {
      if (!stopped.aborted) fill(problem, messageOf(error));
    }
    fill(status);
  }

  /** @param {object} question @param {AbortSignal} stopped */
  async function askAgainWhenReady(question, stopped) {
    try {
      do await new Promise((resolve) => setTimeout(resolve, READY_EVERY_MS));
      while (!stopped.aborted && !(await get("odds/ready")).ready);
      if (!stopped.aborted) await ask(question, stopped);
    } catch (error) {
      if (!stopped.aborted) fill(problem, messageOf(error));
    }
  }

  await drawPickers();
  if (signal.aborted) return;
  keepInAddress("/odds");
  const batches = BATCHES.map((value) => ({ value, label: number(value) }));
  fill(output, study.answer.length > 0 && results(study.answer, false, showing.signal));
  fill(
    frame(root, t("What are the odds?"), "stack odds"),
    h(
      "p",
      {},
      t("Pick the rules. The computer plays thousands of games, and shows how they went."),
    ),
    pickers,
    hand.element,
    h(
      "div",
      { class: "odds-run" },
      choices(t("Number of games"), batches, study.games, (games) => (study.games = games)),
      seedField(study.seed, (seed) => (study.seed = seed)),
      button(t("Find out"), run, { icon: "dice", kind: "primary big" }),
    ),
    status,
    problem,
    output,
  );
}

/** @returns {Hand} */
function noHand() {
  return { holds: [], size: null };
}

/**
 * @param {Rules} side changed in place
 * @param {number} place @param {() => unknown} onchange @param {() => unknown} remove
 */
async function picker(side, place, onchange, remove) {
  const houseRules = h("details");

  async function drawOptions() {
    const { options, rule_maker } = await findGame(side.game);
    const summary = h("summary");
    const maker = ruleMaker(side, changed);
    const form = optionsForm(options, side.options, changed);
    const others = () =>
      h(
        "details",
        { open: Boolean(form.querySelector(".changed")) },
        h("summary", {}, t("Deck, wars and winning")),
        form,
      );
    function showCount() {
      const n = Object.keys(side.options).length;
      fill(summary, t("House rules"), n > 0 && ` (${n})`);
    }
    function changed() {
      showCount();
      showValues(form, options, side.options);
      maker.refresh();
      return onchange();
    }
    showCount();
    const fields = rule_maker ? [maker.element, others()] : form;
    fill(houseRules, summary, h("div", { class: "stack" }, fields));
  }

  const games = (await allGames()).map(({ id, title }) => ({ value: id, label: title }));
  const choice = select(games, side.game, async (game) => {
    Object.assign(side, { game, options: {} });
    await drawOptions();
    await onchange();
  });
  await drawOptions();
  return h(
    "section",
    { class: "panel odds-picker", "data-side": LETTERS[place] },
    h(
      "div",
      { class: "odds-game" },
      letter(place),
      field(t("Game"), choice),
      place > 0 && iconButton("close", t("Remove"), remove),
    ),
    houseRules,
  );
}
