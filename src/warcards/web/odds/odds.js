// "What are the odds?": the server plays many games by one or two sets of rules.

import { markFields, optionsForm } from "../setup/options-form.js";
import { seedField } from "../setup/seed.js";
import { post, Refusal } from "../shell/api.js";
import { button, choices, field, iconButton, select } from "../shell/controls.js";
import { fill, h, reducedMotion, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { allGames, findGame, optionsIn } from "../shell/games.js";
import { number, t } from "../shell/i18n.js";
import { messageOf } from "../shell/notices.js";
import { recall, remember } from "../shell/storage.js";
import { handPicker } from "./hand.js";
import { LETTERS, letter, results } from "./results.js";

useStyles("odds.css", import.meta.url);

/** @import { Side } from "./hand.js" */
/** @import { Odds } from "./results.js" */

const BATCHES = [1000, 10_000, 100_000, 1_000_000];

/**
 * It is remembered, so that it is all still there after a reload or watching the longest game.
 * @typedef {{sides: Side[], games: number, seed: string, found: Odds[]}} Study
 */

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query, signal, keepInAddress }) {
  /** @type {Study} */
  const study = { sides: [], games: 10_000, seed: "", found: [], ...recall("odds", {}) };
  const known = (await allGames()).map((game) => game.id);
  if (id || !study.sides.length || !study.sides.every(({ game }) => known.includes(game))) {
    const game = await findGame(id || known[0]);
    study.sides = [{ game: game.id, options: optionsIn(query), holds: [], cards: null }];
    study.found = [];
  }
  const keep = () => remember("odds", study);
  for (const event of ["click", "change", "input"]) root.addEventListener(event, keep);
  const pickers = h("div", { class: "columns" });
  const status = h("p", { class: "soft", role: "status" });
  const problem = h("p", { class: "problem", role: "alert", id: "odds-problem" });
  const output = h("div", { class: "stack odds-results", tabindex: -1 });

  async function drawPickers() {
    const add = button(t("Compare with other rules"), addSide, { icon: "plus", kind: "odds-add" });
    const panels = await Promise.all(
      study.sides.map((side, place) => picker(side, place, removeSide)),
    );
    fill(pickers, panels, panels.length < LETTERS.length && add);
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

  /** @param {number} place @param {unknown} [error] none clears the side's marks */
  function markFault(place, error) {
    const houseRules = pickers.children[place]?.querySelector("details");
    const names = error instanceof Refusal ? error.fields : [];
    if (houseRules) markFields(houseRules, names, problem.id)?.focus();
  }

  async function run() {
    fill(problem);
    for (const place of study.sides.keys()) markFault(place);
    fill(
      status,
      h("span", { class: "spinner" }),
      t("Playing the games… The first time can take a minute."),
    );
    try {
      study.found = await simulate(structuredClone(study), signal, markFault);
      keep();
      fill(output, results(study.found));
      output.focus({ preventScroll: true });
      output.scrollIntoView({ behavior: reducedMotion() ? "auto" : "smooth" });
    } catch (error) {
      fill(problem, messageOf(error));
    }
    fill(status);
  }

  await drawPickers();
  if (signal.aborted) return;
  keep();
  keepInAddress("/odds");
  const batches = BATCHES.map((value) => ({ value, label: number(value) }));
  fill(output, study.found.length > 0 && results(study.found));
  fill(
    frame(root, t("What are the odds?"), "stack odds"),
    h(
      "p",
      {},
      t("Pick the rules. The computer plays thousands of games, and shows how they went."),
    ),
    pickers,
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

/**
 * Both sides play the same deals: where the time allows one of them fewer, so does the other.
 * @param {Study} study @param {AbortSignal} signal
 * @param {(place: number, error: unknown) => void} onrefused
 */
async function simulate({ sides, games: asked, seed }, signal, onrefused) {
  /** @type {Odds[]} */
  const found = [];
  /** @param {number} place */
  async function play(place) {
    const { holds, ...side } = sides[place];
    const games = Math.min(asked, ...found.map((odds) => odds.games));
    const question = { games, holds: holds.join(" "), seed: found[0]?.seed ?? (seed.trim() || null) };
    const odds = await post("odds", { ...side, ...question }, signal).catch((error) => {
      onrefused(place, error);
      throw error;
    });
    found[place] = { ...odds, asked, chairs: (await findGame(side.game)).players[1] };
  }
  for (const place of sides.keys()) await play(place);
  if (found[0].games > found[found.length - 1].games) await play(0);
  return found;
}

/** @param {Side} side changed in place @param {number} place @param {() => unknown} remove */
async function picker(side, place, remove) {
  const hand = handPicker(side);
  const houseRules = h("details");

  async function drawOptions() {
    const { options } = await findGame(side.game);
    const count = h("span");
    function showChanges() {
      const n = Object.keys(side.options).length;
      fill(count, t("House rules"), n > 0 && ` (${n})`);
      return hand.refresh();
    }
    const shown = showChanges();
    fill(houseRules, h("summary", {}, count), optionsForm(options, side.options, showChanges));
    await shown;
  }

  const games = (await allGames()).map(({ id, title }) => ({ value: id, label: title }));
  const choice = select(games, side.game, (game) => {
    Object.assign(side, { game, options: {} });
    return drawOptions();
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
    hand.element,
  );
}
