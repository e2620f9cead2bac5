// The fields that set a lesson.

import { choices, field, tick } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { lessonCover, lessonsOnOffer } from "./lesson.js";

/** @import { Lesson } from "./lesson.js" */

/**
 * @param {Lesson} lesson which the fields change in place
 * @param {() => void} [changed]
 */
export async function lessonFields(lesson, changed = () => {}) {
  const { games: topics, max_questions, questions: usual } = await lessonsOnOffer();
  if (lesson.path.length) Object.assign(lesson, { questions: usual, adaptive: true });
  const decks = h("div");
  const tables = h("div");
  const largestResult = h("p", { class: "note", role: "status" });
  const questions = h("input", {
    type: "number",
    required: true,
    min: 1,
    max: max_questions,
    value: lesson.questions,
    oninput: () => change({ questions: Number(questions.value) }),
  });
  const topic = () => topics.find(({ id }) => id === lesson.game) ?? topics[0];
  const deck = () => topic().decks.find(({ largest }) => largest === lesson.largest);

  /** @param {Partial<Lesson>} part */
  function change(part) {
    Object.assign(lesson, part);
    if ("game" in part) drawDecks();
    if ("game" in part || "largest" in part) drawTables();
    if ("game" in part || "path" in part) drawKind();
    changed();
  }

  function drawDecks() {
    lesson.game = topic().id;
    if (!deck()) lesson.largest = 10;
    const offered = topic().decks.map(({ largest, tables }) => ({
      value: largest,
      label: largest ? `${Math.max(...tables)}` : t("The usual cards"),
    }));
    fill(
      decks,
      choices(t("Largest card"), offered, lesson.largest, (largest) => change({ largest })),
    );
  }

  function drawTables() {
    const { tables: numbers = [], largest_result: n = null } = deck() ?? {};
    lesson.tables = lesson.tables.filter((table) => numbers.includes(table));
    const timesTables = ["product", "quotient"].includes(topic().operation);
    const legend = timesTables ? t("Only these tables") : t("Only with these cards");
    const options = numbers.map((value) => ({ value, label: `${value}` }));
    fill(
      tables,
      ticks(legend, options, lesson.tables, (chosen) => change({ tables: chosen })),
      h("p", { class: "soft" }, t("Choose none to practise them all.")),
    );
    largestResult.hidden = n === null;
    fill(largestResult, n !== null && t("Largest result that can come up: {n}", { n }));
  }

  function drawKind() {
    [ofPath.hidden, ofGame.hidden] = [!onPath, onPath];
    questions.disabled = onPath;
  }

  /** @param {string | null} game null is the path */
  function chooseGame(game) {
    onPath = game === null;
    change(game === null ? { path: ticked } : { game, path: [] });
  }

  function isValid() {
    const first = ofPath.querySelector("input");
    first?.setCustomValidity(onPath && !ticked.length ? t("Choose at least one.") : "");
    return Boolean(first?.reportValidity()) && questions.reportValidity();
  }

  const paths = topics.filter(({ steps }) => steps.length);
  let onPath = lesson.path.length > 0;
  let ticked = onPath ? lesson.path : paths.map(({ id }) => id);
  /** @type {Record<string, string>} */
  const operations = {
    sum: t("Addition"),
    difference: t("Subtraction"),
    product: t("Multiplication"),
    quotient: t("Division"),
  };
  const ofPath = h(
    "div",
    { class: "stack" },
    h(
      "p",
      { class: "note" },
      t(
        "A first game finds each child's step. After that, children play about five minutes a day, and move on when they are ready.",
      ),
    ),
    ticks(
      t("One after another"),
      paths.map(({ id, operation }) => ({ value: id, label: operations[operation] })),
      ticked,
      (path) => change({ path: (ticked = path) }),
    ),
  );
  const ofGame = h(
    "div",
    { class: "stack" },
    decks,
    largestResult,
    tables,
    field(t("Number of questions"), questions),
    tick(t("Adaptive: weak facts come more often"), lesson.adaptive, (adaptive) =>
      change({ adaptive }),
    ),
  );
  /** @type {import("../shell/controls.js").Choice<string | null>[]} */
  const games = [
    {
      value: null,
      label: t("The path: step by step"),
      note: await lessonCover({ game: "", path: [paths[0].id] }),
    },
  ];
  for (const { id, title } of topics)
    games.push({ value: id, label: title, note: await lessonCover({ game: id }) });
  drawDecks();
  drawTables();
  drawKind();
  const what = choices(t("What to practise"), games, onPath ? null : lesson.game, chooseGame);
  return { element: h("div", { class: "stack lesson-choices" }, what, ofPath, ofGame), isValid };
}

/**
 * Check boxes, as a row of keys.
 * @template T
 * @param {string} legend
 * @param {{value: T, label: string}[]} options
 * @param {T[]} chosen
 * @param {(values: T[]) => unknown} choose
 */
export function ticks(legend, options, chosen, choose) {
  const ticked = options.map(({ value }) => chosen.includes(value));
  const keys = options.map(({ label }, index) =>
    tick(label, ticked[index], (on) => {
      ticked[index] = on;
      choose(options.filter((_, at) => ticked[at]).map(({ value }) => value));
    }),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choices ticks" }, keys));
}
