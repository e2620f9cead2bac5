// The house rules of a set-up: the rule maker, what a trial finds, and all the other options.

import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { keepingButtons } from "./keeping.js";
import { optionsForm } from "./options-form.js";
import { ruleMaker } from "./rule-maker.js";
import { trialPanel } from "./trial.js";

/** @import { Game, Rules } from "../shell/games.js" */

/**
 * @param {Game} game
 * @param {Rules} rules changed in place
 * @param {() => void} onchange
 * @param {import("./keeping.js").SetUp} setUp
 */
export function houseRulesPanel(game, rules, onchange, setUp) {
  // The seats say how many play, and a round limit is seldom wanted beside "Short".
  const options = game.options
    .filter(({ name }) => name !== "players")
    .map((option) => (option.name === "round_limit" ? { ...option, rare: true } : option));
  const form = optionsForm(options, rules.options, onchange);
  const others = h(
    "details",
    { open: Boolean(form.querySelector(".changed")) },
    h("summary", {}, t("Deck, wars and winning")),
    form,
  );
  const maker = ruleMaker(rules, onchange);
  const trial = trialPanel();
  const isWide = matchMedia("(min-width: 820px)").matches;
  const inForce = h("span", { class: "soft in-force" });
  const element = h(
    "details",
    { class: "panel folded", open: isWide },
    h("summary", {}, h("div", {}, h("h2", {}, t("House rules")), inForce)),
    h(
      "div",
      { class: "stack" },
      game.rule_maker ? [maker.element, others] : form,
      !isWide && trial.element,
      keepingButtons(rules, setUp),
    ),
  );

  return {
    element,
    /** A wide screen has room for the findings beside the rules. */
    beside: isWide && h("div", { class: "panel trial-beside" }, trial.element),
    isTrialInView: () => isWide || element.open,
    atFault: () => maker.atFault(),
    /** The rules have changed, so what was found of them no longer holds. */
    outdate() {
      maker.refresh();
      maker.showFindings([]);
      trial.outdate();
    },
    showNoTrial: trial.showNone,
    /** @param {string[]} lines */
    sumUp: (lines) => fill(inForce, [rules.name, ...lines].filter(Boolean).join(" · ") || t("None")),
    /** @param {import("./trial.js").Trial} found */
    showTrial(found) {
      const kinds = game.rule_maker?.kinds ?? [];
      const hasSentence = (/** @type {string | null} */ rule) =>
        kinds.some(({ option }) => option === rule?.split(" ")[0]);
      maker.showFindings(found.findings);
      trial.show({ ...found, findings: found.findings.filter(({ rule }) => !hasSentence(rule)) });
    },
  };
}
