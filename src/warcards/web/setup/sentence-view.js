// How a sentence looks, and the dialog in which its gaps are filled.

import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h, newId, useStyles } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

useStyles("rule-maker.css", import.meta.url);

/** @import { Choice, Gap, Sentence } from "./sentences.js" */

/** @param {Sentence} sentence */
export function drawSentence({ kind, values }) {
  const parts = kind.text.split(/\{(\w+)\}/).map((part, place) => {
    if (place % 2 === 0) return part;
    const at = kind.gaps.findIndex(({ name }) => name === part);
    const gap = kind.gaps[at];
    const chosen = gap.choices.filter(({ value }) => values[at].includes(value));
    if (!chosen.length) return h("span", { class: "rule-card empty" }, "?");
    if (gap.look !== "cards") return h("b", { class: `rule-word ${gap.look}` }, chosen[0].label);
    return chosen.flatMap((choice) => [drawFace(choice), gap.between]).slice(0, -1);
  });
  return h("span", { class: "sentence" }, parts);
}

/** A rank or a suit as a small card. @param {Choice} choice */
export function drawFace({ face, label }) {
  return h("span", { class: "rule-card", "data-face": face, role: "img", "aria-label": label }, face);
}

/**
 * Each tap changes the sentence at once. Whoever opens the dialog fills its `conflict`.
 * @param {Sentence} sentence changed in place
 * @param {Choice["value"][]} absent what the deck lacks; it is offered only to be taken back
 * @param {() => void} onchange
 */
export function editSentence(sentence, absent, onchange) {
  const shown = h("p", { class: "sentence-preview felt", role: "status" }, drawSentence(sentence));
  const conflict = h("p", { class: "problem", role: "alert" });

  /** @param {Gap} gap @param {number} place */
  function picker(gap, place) {
    const name = newId();
    const isChosen = (/** @type {Choice} */ { value }) => sentence.values[place].includes(value);
    const offered = gap.choices.filter((one) => isChosen(one) || !absent.includes(one.value));
    const type = gap.many ? "checkbox" : "radio";
    const inputs = offered.map((one) =>
      h("input", { type, name, checked: isChosen(one), "aria-label": one.label }),
    );
    function onpick() {
      sentence.values[place] = offered.filter((_, n) => inputs[n].checked).map(({ value }) => value);
      fill(shown, drawSentence(sentence));
      onchange();
    }
    const keys = offered.map(({ face }, n) =>
      h("label", { class: "choice", "data-face": face }, inputs[n], face),
    );
    return h(
      "fieldset",
      { onchange: onpick },
      h("legend", {}, gap.question),
      h("div", { class: `gap-choices ${gap.look}` }, keys),
    );
  }

  const done = button(t("Done"), () => dialog.close(), { icon: "check", kind: "accent" });
  const body = [shown, ...sentence.kind.gaps.map(picker)];
  const dialog = openDialog(t("Your rule"), body, [conflict, done]);
  dialog.classList.add("rule-editor");
  return { dialog, conflict };
}
