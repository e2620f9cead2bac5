// Every child's step on the path, on one screen, with who is stuck and on what.

import { badge } from "../practice/badges.js";
import { equation, lessonsOnOffer } from "../practice/lesson.js";
import { button } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { shortDate, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { moveChild } from "./moving.js";
import { isToday } from "./rounds.js";
import { byName, factChip, factChips } from "./visit.js";

useStyles("board.css", import.meta.url);

/** @import { Place, Topic } from "../practice/lesson.js" */
/** @typedef {import("./rounds.js").Pupil & {place: Place}} Walker */

/** The board, and how to draw it for these children. @param {string[]} games of the lesson's path */
export async function pathBoard(games) {
  const topics = (await lessonsOnOffer()).games.filter(({ id }) => games.includes(id));
  const [stuck, notBegun] = [h("div", { class: "stuck" }), h("div", { class: "board-row" })];
  // They stay while they are drawn again, so that one which the teacher has opened stays open.
  const paths = topics.map((topic) => ({ topic, count: -1, element: h("details") }));

  /** @param {Walker} child */
  function chip(child) {
    const { place } = child;
    const latest = child.again ?? child;
    const total = place.fluent + place.to_learn;
    const away = latest.round > 0 && !isToday(latest);
    const notes = [
      place.placing ? latest.round > 0 && t("first game") : total > 0 && `${place.fluent}/${total}`,
      away && shortDate(latest.updated),
    ];
    const made = button("", () => moveChild(child, topics), {
      kind: place.stuck_on?.length ? "walker is-stuck" : "walker",
    });
    const today = latest.finished ? t("Done for today") : t("Practising today");
    fill(
      made,
      h("bdi", {}, child.name),
      h("small", {}, notes.filter(Boolean).join(" · ")),
      isToday(latest) &&
        h("span", { role: "img", "aria-label": today }, icon(latest.finished ? "check" : "clock")),
    );
    return made;
  }

  /** @param {Topic} topic @param {Walker[]} children */
  function steps({ id, steps }, children) {
    const at = (/** @type {number} */ n) => children.filter(({ place }) => place.step === n);
    const rows = steps.map(({ title }, step) => {
      const label = t("Cards to print: {title}", { title });
      const deck = { href: `#/deck/${id}?step=${step}`, title: label, "aria-label": label };
      return h(
        "li",
        { class: "board-row" },
        h("h4", {}, badge(id, steps, step), `${step + 1}. ${title}`),
        h("div", { class: "walkers" }, at(step).map(chip)),
        h("a", { class: "no-print", ...deck }, icon("print")),
      );
    });
    const through = at(steps.length).map(chip);
    const done = [
      h("h4", {}, t("The whole path is done!")),
      h("div", { class: "walkers" }, through),
    ];
    return h(
      "ol",
      { class: "plain-list" },
      rows,
      through.length > 0 && h("li", { class: "board-row" }, done),
    );
  }

  /** @param {import("./rounds.js").Pupil[]} pupils */
  function draw(pupils) {
    const children = /** @type {Walker[]} */ (byName(pupils));
    const held = children.filter(({ place }) => place.stuck_on?.length);
    const waiting = children.filter(
      ({ place, round }) => place.placing && place.game === games[0] && !round,
    );
    fill(stuck, h("h3", {}, t("Stuck for three days or more")), held.map(stuckOn));
    fill(notBegun, h("h3", {}, t("Not begun")), h("div", { class: "walkers" }, waiting.map(chip)));
    [stuck.hidden, notBegun.hidden] = [!held.length, !waiting.length];
    for (const path of paths) {
      const here = children.filter(
        (one) => one.place.game === path.topic.id && !waiting.includes(one),
      );
      if (path.count <= 0 && here.length > 0) path.element.open = true;
      path.count = here.length;
      const heading = h("h3", {}, `${path.topic.title} (${here.length})`);
      fill(path.element, h("summary", {}, heading), steps(path.topic, here));
    }
  }

  const help = t("The numbers are the step's fluent facts. Tap a name to move that child.");
  const all = h(
    "div",
    { class: "board-paths" },
    paths.map(({ element }) => element),
  );
  const element = h(
    "div",
    { class: "stack board" },
    stuck,
    notBegun,
    all,
    h("p", { class: "soft no-print" }, help),
  );
  return { element, draw };
}

/** @param {Walker} child */
function stuckOn({ id, name, place }) {
  return h(
    "div",
    { class: "board-row" },
    h("a", { href: `#/child/${id}?game=${place.game}` }, name),
    stuckChips(place),
  );
}

/** @param {Place} place */
export function stuckChips({ stuck_on = [] }) {
  return factChips(
    stuck_on.map((fact) =>
      factChip(equation(fact), fact.wrong ? t("Often wrong") : t("Right, but slow")),
    ),
  );
}
