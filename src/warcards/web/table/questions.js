// The controls for each kind of question: one of several, some cards, an order, an amount.

import { button } from "../shell/controls.js";
import { t } from "../shell/i18n.js";
import { askAmount } from "./amounts.js";
import { askOrder } from "./arranging.js";
import { openChoiceList } from "./choice-list.js";
import { cardName } from "./zones.js";

/** @import { Listed } from "./choice-list.js" */
/** @import { Answer, OneOf, Question, SomeCards } from "./protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Targets } from "./targets.js" */

/**
 * @typedef {object} Asking
 * @property {Scene} scene
 * @property {Targets} targets
 * @property {string} prompt
 * @property {string[]} labels
 * @property {Record<string, string>} lists by name of choice, the button that lists them
 * @property {string | null} really what to ask before the answer 0, which ends the game
 * @property {(answer: Answer) => void} answer
 */
/**
 * @typedef {object} Controls
 * @property {HTMLElement[]} actions for the dock
 * @property {HTMLElement} [tray] lies over the table
 * @property {(answer: any) => string} suggest shows an answer without giving it, and words it
 * @property {HTMLElement} [ending] the one among the actions that ends the game
 * @property {() => void} [close]
 */

const MOST_BUTTONS = 4;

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

/** Whether there is more than one answer. @param {Question} question */
export function isAChoice(question) {
  if (question.kind === "one") return question.choices.length > 1;
  return question.kind !== "some" || question.sets.length > 1;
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
function askOne({ choices }, { scene, targets, prompt, labels, lists, answer }) {
  const all = choices.map((choice, index) => ({ ...choice, index, label: labels[index] }));
  const onTable = all.flatMap(({ zone, ...choice }) => (zone ? [{ ...choice, zone }] : []));
  const tableButtons = targets.offer(
    onTable.map(({ zone, place, card, label, index }) => ({
      zone,
      place,
      label: spokenLabel(label, card ? scene.table.cards[card] : undefined),
      choose: () => answer(index),
    })),
  );
  /** @type {number | null} */
  let hinted = null;
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const groups = groupsOf(all, lists);
  const kind = all.length === 1 ? "primary big" : "primary";
  const buttons = groups.map(({ title, choices }) => {
    const list = () =>
      void (dialog = openChoiceList(scene.table, { title, prompt, choices, hinted }, answer));
    return button(title, choices.length > 1 ? list : () => answer(choices[0].index), { kind });
  });
  return {
    actions: buttons,
    close: () => dialog?.close(),
    suggest(index) {
      hinted = index;
      tableButtons.forEach((one, i) =>
        one.toggleAttribute("data-hinted", onTable[i].index === index),
      );
      buttons.forEach((one, i) =>
        one.toggleAttribute("data-hinted", groups[i].choices.includes(all[index])),
      );
      targets.refresh();
      return labels[index];
    },
  };
}

/** The dock's buttons: each gives one choice, or lists several.
 * @param {Listed[]} all @param {Record<string, string>} lists
 */
function groupsOf(all, lists) {
  const loneCard = all.filter(({ place }) => place !== null).length === 1;
  const worded = all.filter(({ name, place }) => !(name in lists) && (place === null || loneCard));
  const listed = Object.entries(lists).map(([name, title]) => {
    const choices = all.filter((choice) => choice.name === name);
    return { title: choices.length > 1 ? title : choices[0].label, choices };
  });
  if (worded.length > MOST_BUTTONS) return [...listed, { title: t("Choose…"), choices: worded }];
  return [...listed, ...worded.map((choice) => ({ title: choice.label, choices: [choice] }))];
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
  const canLay = sets.some((set) => set.length);
  const kind = canLay ? "glass" : "primary big";
  const passes = labels.map((label) => button(label, () => answer([]), { kind }));
  return {
    actions: canLay ? [lay, ...passes] : passes,
    suggest(/** @type {number[]} */ places) {
      pick(places);
      passes[0]?.toggleAttribute("data-hinted", !places.length);
      return places.map((place) => scene.table.cards[cards[place]].label).join(" ") || labels[0];
    },
  };
}
