// The teacher's set-up.

import { cover } from "../home/covers.js";
import { post } from "../shell/api.js";
import { button, choices, field, form } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { invitation } from "../shell/invitation.js";
import { go, keepInAddress } from "../shell/router.js";
import { describe, lessonIn, lessonQuery, lessonsOnOffer } from "./lesson.js";

useStyles("lessons.css", import.meta.url);

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { query }) {
  const [offer, lesson] = await Promise.all([lessonsOnOffer(), lessonIn(query)]);
  const largestResult = h("p", { class: "note", role: "status" });
  const className = h("input", { autocomplete: "off" });
  const questions = h("input", {
    type: "number",
    required: true,
    min: 1,
    max: offer.max_questions,
    value: lesson.questions,
    oninput: () => change({ questions: Number(questions.value) }),
  });

  /** @param {Partial<import("./lesson.js").Lesson>} part */
  function change(part) {
    Object.assign(lesson, part);
    keepInAddress(`/lessons?${lessonQuery(lesson)}`);
    showLargestResult();
  }

  function showLargestResult() {
    const game = offer.games.find(({ id }) => id === lesson.game);
    const deck = game?.decks.find(({ largest }) => largest === lesson.largest);
    fill(
      largestResult,
      deck && t("Largest result that can come up: {n}", { n: deck.largest_result }),
    );
  }

  async function practise() {
    if (questions.reportValidity()) go(`/practice/${(await post("practice", lesson)).id}`);
  }

  async function share() {
    if (!questions.reportValidity()) return;
    const help = t("This link opens just this practice. The results stay with the child.");
    const link = await invitation(`/lesson?${lessonQuery(lesson)}`);
    openDialog(describe(lesson), [h("p", {}, help), link]);
  }

  async function openClass() {
    if (!questions.reportValidity()) return;
    go(`/class/${(await post("classes", { ...lesson, name: className.value })).code}`);
  }

  const games = offer.games.map(({ id, title }) => ({ value: id, label: title, note: cover(id) }));
  const decks = offer.games[0].decks.map(({ largest }) => ({
    value: largest,
    label: largest ? `${largest}` : t("The usual cards"),
  }));
  const what = h(
    "section",
    { class: "panel stack lesson-choices" },
    choices(t("What to practise"), games, lesson.game, (game) => change({ game })),
    h(
      "div",
      {},
      choices(t("Largest card"), decks, lesson.largest, (largest) => change({ largest })),
    ),
    largestResult,
    field(t("Number of questions"), questions),
  );
  const alone = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("For one child")),
    button(t("Practise now"), practise, { icon: "play", kind: "accent big" }),
    button(t("Get a link"), share, { icon: "copy" }),
  );
  const together = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("For a class")),
    h(
      "p",
      { class: "soft" },
      t("Children join with a code. You see their progress and mistakes as they come."),
    ),
    form(field(t("Name of the class"), className), t("Open a class"), openClass),
  );
  showLargestResult();
  fill(
    frame(root, t("Maths practice"), "columns"),
    what,
    h("div", { class: "stack" }, alone, together),
  );
}
