// The controls for each kind of question: one of several, some cards, an order, an amount.

import { button, iconButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { number, t } from "../shell/i18n.js";
import { askOrder } from "./arranging.js";
import { clamp } from "./boxes.js";
import { cardName } from "./zones.js";

/** @import { Amount, Answer, OneOf, Question, SomeCards } from "./protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Targets } from "./targets.js" */

/**
 * @typedef {object} Asking
 * @property {Scene} scene
 * @property {Targets} targets
 * @property {string} prompt
 * @property {string[]} labels
 * @property {(answer: Answer) => void} answer
 */
/**
 * @typedef {object} Controls
 * @property {HTMLElement[]} actions for the dock
 * @property {HTMLElement} [tray] lies over the table
 * @property {(answer: any) => string} suggest shows an answer without giving it, and words it
 */

const MOST_BUTTONS = 4;
/** People tend to stake the same again. @type {Map<string, number>} */
const lastAmounts = new Map();

/** @param {Question} question @param {Asking} asking @returns {Controls} */
export function controlsFor(question, asking) {
  switch (question.kind) {
    case "one":
      return askOne(question, asking);
    case "some":
      return askSome(question, asking);
    case "order":
      return askOrder(question, asking);
    case "amount":
      return askAmount(question, asking);
  }
}

/** The zones whose cards a question chooses among. @param {Question} question */
export function zonesAskedAbout(question) {
  if (question.kind === "some") return [question.zone];
  if (question.kind !== "one") return [];
  return question.choices.flatMap(({ zone, place }) => (zone && place !== null ? zone : []));
}

/** Cards and piles are chosen on the table. All else, and a lone card, also has a button.
 * @param {OneOf} question @param {Asking} asking @returns {Controls}
 */
function askOne({ choices }, { scene, targets, labels, answer }) {
  const all = choices.map((choice, index) => ({ ...choice, index, label: labels[index] }));
  const onTable = all.flatMap(({ zone, ...choice }) => (zone ? [{ ...choice, zone }] : []));
  const cards = onTable.filter(({ place }) => place !== null);
  const worded = all.filter(({ place }) => place === null || cards.length === 1);
  const tableButtons = targets.offer(
    onTable.map(({ zone, place, card, label, index }) => ({
      zone,
      place,
      label: spokenLabel(label, card ? scene.table.cards[card] : undefined),
      choose: () => answer(index),
    })),
  );
  const list = h(
    "select",
    { "aria-label": t("Your choice") },
    worded.map(({ label, index }) => h("option", { value: index }, label)),
  );
  const kind = all.length === 1 ? "primary big" : "primary";
  const buttons = worded.map(({ label, index }) => button(label, () => answer(index), { kind }));
  const listed = [
    list,
    button(t("OK"), () => answer(Number(list.value)), { kind: "primary", icon: "check" }),
  ];
  return {
    actions: worded.length > MOST_BUTTONS ? listed : buttons,
    suggest(index) {
      tableButtons.forEach((one, i) =>
        one.toggleAttribute("data-hinted", onTable[i].index === index),
      );
      buttons.forEach((one, i) => one.toggleAttribute("data-hinted", worded[i].index === index));
      if (worded.some((choice) => choice.index === index)) list.value = `${index}`;
      targets.refresh();
      return labels[index];
    },
  };
}

/** @param {string} label @param {{label: string, name: string}} [card] */
function spokenLabel(label, card) {
  return card ? label.replace(card.label, card.name) : label;
}

/** @param {SomeCards} question @param {Asking} asking @returns {Controls} */
function askSome({ zone, cards, sets }, { scene, targets, labels, answer }) {
  /** @type {number[]} */
  let picked = [];
  /** @param {number[]} places */
  const setsWith = (places) => sets.filter((set) => places.every((place) => set.includes(place)));
  const lay = button(t("Play these cards"), () => answer(picked), {
    kind: "primary",
    icon: "check",
  });
  const buttons = targets.offer(
    cards.map((card, place) => ({
      zone,
      place,
      label: cardName(scene.table, card),
      choose: () => toggle(place),
    })),
  );

  /** A card that does not go with those picked so far starts afresh. @param {number} place */
  function toggle(place) {
    if (picked.includes(place)) pick(picked.filter((other) => other !== place));
    else pick([[...picked, place], [place]].find((places) => setsWith(places).length) ?? picked);
  }

  /** @param {number[]} places */
  function pick(places) {
    picked = [...places].sort((a, b) => a - b);
    buttons.forEach((one, place) => {
      one.setAttribute("aria-pressed", `${picked.includes(place)}`);
      one.setAttribute("aria-disabled", `${!setsWith([place]).length}`);
    });
    lay.disabled = !picked.length || !setsWith(picked).some((set) => set.length === picked.length);
    targets.refresh();
  }

  pick([]);
  const passes = labels.map((label) => button(label, () => answer([]), { kind: "glass" }));
  return {
    actions: [lay, ...passes],
    suggest(/** @type {number[]} */ places) {
      pick(places);
      passes[0]?.toggleAttribute("data-hinted", !places.length);
      return places.map((place) => scene.table.cards[cards[place]].label).join(" ") || labels[0];
    },
  };
}

/** @param {Amount & {topic: string}} question @param {Asking} asking @returns {Controls} */
function askAmount({ topic, low, high, step }, { prompt, labels, answer }) {
  const bounds = { min: low, max: high, step, "aria-label": prompt };
  const typed = h("input", { type: "number", inputmode: "numeric", ...bounds });
  const slider = h("input", { type: "range", ...bounds, oninput: () => set(slider.valueAsNumber) });

  /** The nearest amount that is allowed. @param {number} amount */
  function set(amount) {
    const allowed = clamp(low + Math.round(((amount || low) - low) / step) * step, low, high);
    typed.value = slider.value = `${allowed}`;
    return allowed;
  }

  function confirm() {
    const wanted = typed.valueAsNumber;
    // A mistyped stake is put right and shown, never played unseen.
    if (set(wanted) !== wanted) return;
    lastAmounts.set(topic, wanted);
    answer(wanted);
  }

  typed.addEventListener("input", () => (slider.value = typed.value));
  for (const input of [typed, slider])
    input.addEventListener("keydown", ({ key, repeat }) => key === "Enter" && !repeat && confirm());
  set(lastAmounts.get(topic) ?? low);
  const less = iconButton("minus", t("Less"), () => set(typed.valueAsNumber - step), "glass");
  const more = iconButton("plus", t("More"), () => set(typed.valueAsNumber + step), "glass");
  const zeros = labels.map((label) => button(label, () => answer(0), { kind: "glass" }));
  return {
    actions: [
      h("div", { class: "amount" }, less, typed, more, slider),
      button(t("OK"), confirm, { kind: "primary", icon: "check" }),
      ...zeros,
    ],
    suggest(amount) {
      const declines = amount === 0 && zeros.length > 0;
      zeros[0]?.toggleAttribute("data-hinted", declines);
      return declines ? labels[0] : number(set(amount));
    },
  };
}
