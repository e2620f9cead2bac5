// What the class knows, who needs help with what, and a sheet for each parent.

import { equation } from "../practice/lesson.js";
import { printButton, printedOn } from "../practice/sheets.js";
import { get } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { ruleInWords } from "./changes.js";
import { childSheet } from "./child.js";
import {
  allSheetButtons,
  count,
  factGrid,
  gameChoice,
  gameTitle,
  helpChips,
  legend,
  stateBar,
  weekTable,
} from "./mastery.js";
import { byName, childrenOf, factChip, factChips, panel } from "./visit.js";

/** @import { Learner, Mastery } from "./mastery.js" */

const HARDEST = 8;

/** @param {import("./visit.js").ClassVisit} visit */
export async function factsPage({ title, route, path, query }) {
  /** @type {Mastery} */
  const mastery = await get(
    `${route}/mastery?${new URLSearchParams({ game: query.get("game") ?? "" })}`,
  );
  const { game, children } = mastery;
  const parents = () => go(`${path}?tab=parents`);

  /** @param {Learner} child */
  function row(child) {
    const fluent = t("Fluent: {n} of {total}", {
      n: count(child.states, "fluent"),
      total: child.states.length,
    });
    return h(
      "li",
      {},
      h("h3", {}, h("a", { href: `#/child/${child.id}?game=${game}` }, child.name)),
      stateBar(child.states),
      h("p", { class: "soft" }, fluent),
      helpChips(mastery, child),
    );
  }

  const neediest = byName(children).sort(
    (a, b) => count(b.states, "learning") - count(a.states, "learning"),
  );
  const hardest = hardestFacts(mastery);
  const grid = panel(
    gameTitle(mastery),
    gameChoice(mastery, `${path}?tab=facts&`),
    h("p", { class: "soft" }, t("The bar under each fact shows how the children know it.")),
    legend(),
    factGrid(mastery),
    h("p", { class: "soft" }, ruleInWords(mastery.fluency)),
  );
  const keeping = h(
    "div",
    { class: "cluster" },
    printButton(),
    children.length > 0 && button(t("Pages for parents"), parents, { icon: "people" }),
  );
  return [
    printedOn(),
    keeping,
    h(
      "div",
      {
        class:
          mastery.blocks[0].numbers.length > 12 || mastery.blocks.length > 1 ? "stack" : "columns",
      },
      h(
        "div",
        { class: "stack" },
        grid,
        hardest && panel(t("Hardest for the class"), hardest),
        panel(t("Week by week"), weekTable(mastery)),
      ),
      panel(
        t("Who needs help with what"),
        h("ul", { class: "plain-list learners" }, neediest.map(row)),
      ),
    ),
    h("div", { class: "cluster" }, allSheetButtons(route, game, title)),
  ];
}

/** Each child's sheet is of the game that it played last. @param {import("./visit.js").ClassVisit} visit */
export async function parentsPage({ title, route }) {
  const [sheets, without] = [/** @type {HTMLElement[]} */ ([]), /** @type {string[]} */ ([])];
  for (const { id, name } of await childrenOf(route)) {
    /** @type {Mastery} */
    const mastery = await get(`children/${id}/mastery`);
    if (mastery.weeks.length) sheets.push(await childSheet(mastery, title));
    else without.push(name);
  }
  const names = without.join(", ");
  return [
    h(
      "div",
      { class: "cluster no-print" },
      printButton(),
      h("p", {}, t("Each child has a sheet of its own.")),
      names && h("p", { class: "soft" }, t("No answers yet, so no sheet: {names}", { names })),
    ),
    ...sheets,
  ];
}

/** With the children who are still learning each. @param {Mastery} mastery */
function hardestFacts({ facts, children }) {
  const all = facts.map((fact, place) => ({
    fact,
    names: byName(children.filter(({ states }) => states[place] === "learning")).map(
      ({ name }) => name,
    ),
  }));
  const worst = all
    .filter(({ names }) => names.length)
    .sort((a, b) => b.names.length - a.names.length);
  return factChips(
    worst.slice(0, HARDEST).map(({ fact, names }) => factChip(equation(fact), names.join(", "))),
  );
}
