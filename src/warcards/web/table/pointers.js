// The first time that a game with choices is played here: its aim, and then what to do and why.

import { button, iconButton } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";
import { FINGER, SMALLEST_READABLE } from "./placing.js";

/** @import { Question } from "./protocol.js" */
/** @import { Stage } from "./stage.js" */

// Stored beside the topics that have been explained, which have no spaces.
const [AIM, ALL] = ["the aim", "all of them"];
const WANTED_IN_SIGHT = ".target, .tray, .card[data-face]";

export class Pointers {
  #stage;
  /** @type {{about: string, element: HTMLElement} | undefined} */
  #shown;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    stage.scene.onDraw(() => this.#keepOutOfTheWay());
  }

  get #table() {
    return this.#stage.scene.table;
  }

  /** @returns {string[]} */
  get #seen() {
    return recall(`pointers.${this.#table.game}`, []);
  }

  /**
   * Show the next that has not been seen, if there is one for this moment.
   * @param {Question} [question]
   * @param {() => unknown} [hint] asks the game's advice what it would answer
   */
  offer(question, hint) {
    this.withdraw();
    const [words, seen] = [this.#table.pointers, this.#seen];
    if (!words || seen.includes(ALL)) return;
    const next = () => {
      this.heeded();
      this.offer(question, hint);
    };
    if (words.aim && !seen.includes(AIM)) {
      const label = question && !seen.includes(question.topic) ? t("Next") : t("Got it");
      this.#show(AIM, [words.aim], [button(label, next, { kind: "accent" })]);
    } else if (question && !seen.includes(question.topic)) {
      const explained = seen.some((about) => about !== AIM);
      const general = words.rule || t("The light bulb suggests a move.");
      const why = words.tips[question.topic] ?? (explained ? "" : general);
      const example = () => {
        this.heeded();
        return hint?.();
      };
      const actions = [
        hint && button(t("Show me"), example, { icon: "bulb" }),
        button(t("Got it"), next, { kind: "accent" }),
      ];
      const how = howToAnswer(question);
      if (how || why) this.#show(question.topic, [how && h("b", {}, how), " ", why], actions);
    }
  }

  /** Whoever makes a move has no more need of the pointer to it. */
  heeded() {
    if (this.#shown?.element.offsetParent) this.#note(this.#shown.about);
  }

  withdraw() {
    this.#shown?.element.remove();
    this.#shown = undefined;
  }

  startAgain() {
    remember(`pointers.${this.#table.game}`, null);
  }

  /** @param {string} about */
  #note(about) {
    remember(`pointers.${this.#table.game}`, [...this.#seen, about]);
    this.withdraw();
  }

  /** @param {string} about @param {(string | Node)[]} words @param {(Node | undefined)[]} actions
   */
  #show(about, words, actions) {
    const element = h(
      "aside",
      { class: "tip", "aria-label": t("Pointer") },
      h("p", {}, words),
      h(
        "div",
        {},
        iconButton("close", t("No more pointers"), () => this.#note(ALL)),
        actions,
      ),
    );
    this.#shown = { about, element };
    this.#stage.element.append(element);
    this.#keepOutOfTheWay();
  }

  /** It lies over the far seats if it hides nothing there, and else in the dock.
   * If the cards then get too small to tap or to read, it waits for another time.
   */
  #keepOutOfTheWay() {
    const { scene, dock } = this.#stage;
    const element = this.#shown?.element;
    if (!element) return;
    /** @param {string} selector */
    const boxes = (selector) =>
      [...scene.element.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
    if (element.parentElement === dock) {
      const tappable = boxes(".target").every(
        (box) => Math.min(box.width, box.height) > FINGER - 0.5,
      );
      const readable = [...scene.pieces.lying.values()].every(
        ({ face, buried, w }) => !face || buried || w >= SMALLEST_READABLE - 1,
      );
      if (tappable && readable) return;
      this.withdraw();
    } else {
      const { bottom, left, right } = element.getBoundingClientRect();
      const seen = boxes(WANTED_IN_SIGHT);
      if (!seen.some((box) => box.top < bottom && box.left < right && box.right > left)) return;
      dock.append(element);
    }
    scene.draw();
  }
}

/** Buttons and the tray explain themselves. @param {Question} question */
function howToAnswer(question) {
  if (question.kind === "amount") return t("Set the number, and press OK.");
  if (question.kind === "some")
    return question.sets.some((set) => set.length) ? t("Tap the cards, and then play them.") : "";
  const onTable = question.kind === "one" && question.choices.some(({ zone }) => zone);
  return onTable ? t("Tap a card with a gold edge.") : "";
}
