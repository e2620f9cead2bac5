// The rule maker: well-known rules in a tap, and a family's own as sentences with cards.

import { post } from "../shell/api.js";
import { button, iconButton } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { findGame } from "../shell/games.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { messageOf } from "../shell/notices.js";
import { drawFace, drawSentence, editSentence } from "./sentence-view.js";
import * as spelling from "./sentences.js";

/** @import { Game, Rules } from "../shell/games.js" */
/** @import { Kind, Sentence, WellKnown } from "./sentences.js" */
/** @import { Finding } from "./trial.js" */
/** @typedef {{text: string, fields: string[], entries: string[]}} Conflict */

/**
 * It stays empty for a game without special cards. Call `refresh` whenever an option has changed.
 * @param {Rules} rules changed in place
 * @param {() => unknown} onchange
 */
export function ruleMaker(rules, onchange) {
  const maker = new RuleMaker(rules, onchange);
  maker.refresh();
  return maker;
}

class RuleMaker {
  element = h("div", { class: "rule-maker stack", hidden: true });
  #rules;
  #onchange;
  /** @type {Game | undefined} once the sentences have been read */
  #game;
  /** @type {Sentence[]} */
  #sentences = [];
  /** @type {Record<string, string[]>} */
  #absent = {};
  /** @type {Conflict | null} */
  #conflict = null;
  /** @type {Finding[]} */
  #findings = [];
  /** @type {{sentence: Sentence, conflict: HTMLElement} | null} */
  #editing = null;
  /** @type {Map<Sentence, HTMLElement>} */
  #rows = new Map();
  /** @type {Map<WellKnown, HTMLElement>} */
  #chips = new Map();
  #list = h("ul", { class: "plain-list own-rules" });
  #add = button(t("Make up a rule"), () => this.#chooseKind(), { icon: "plus", kind: "accent" });
  #asked = "";

  /** @param {Rules} rules @param {() => unknown} onchange */
  constructor(rules, onchange) {
    this.#rules = rules;
    this.#onchange = onchange;
  }

  async refresh() {
    const { game: id, options } = this.#rules;
    const asked = JSON.stringify(options);
    if (asked === this.#asked) return;
    this.#asked = asked;
    try {
      const game = await findGame(id);
      const found = game.rule_maker && (await post("sentences", { game: id, options }));
      if (!found || asked !== this.#asked) return;
      this.#absent = found.absent;
      this.#conflict = found.conflict;
      if (!this.#game) this.#build(game, found.options);
      this.#annotate();
    } catch (error) {
      this.#asked = "";
      if (this.#game) return;
      fill(this.element, h("p", { class: "problem" }, messageOf(error)));
      this.element.hidden = false;
    }
  }

  /** Say beside each rule how often it came up. @param {Finding[]} findings */
  showFindings(findings) {
    this.#findings = findings;
    this.#annotate();
  }

  /** The button of the rule beside which a conflict is explained, if there is one. */
  atFault() {
    return this.#rows.get(this.#culprits().slice(-1)[0])?.querySelector("button");
  }

  /** @param {Game} game @param {Rules["options"]} readable in their normal form */
  #build(game, readable) {
    this.#game = game;
    this.#sentences = spelling.readSentences(game, { ...this.#rules.options, ...readable });
    for (const rule of game.rule_maker?.well_known ?? []) this.#chips.set(rule, this.#chip(game, rule));
    const heading = t("Well-known rules");
    const chips = h("div", { class: "well-known" }, [...this.#chips.values()]);
    const wellKnown = h("fieldset", {}, h("legend", {}, heading), chips);
    fill(this.element, this.#chips.size > 0 && wellKnown, this.#list, this.#add);
    this.element.hidden = false;
    this.#draw();
  }

  /** @param {Game} game @param {WellKnown} rule */
  #chip(game, rule) {
    const parts = spelling.readSentences(game, rule.options);
    const [gap] = parts[0].kind.gaps;
    const first = gap.choices.find(({ value }) => value === parts[0].values[0][0]);
    const picture = gap.look === "cards" && first ? drawFace(first) : icon("swords");
    picture.setAttribute("aria-hidden", "true");
    const chip = button(rule.name, () => {
      const on = chip.getAttribute("aria-pressed") !== "true";
      for (const part of parts) this.#sentences = spelling.switched(this.#sentences, part, on);
      this.#changed(parts[0].kind);
    });
    chip.prepend(picture);
    return chip;
  }

  #chooseKind() {
    const kinds = this.#game?.rule_maker?.kinds ?? [];
    const offers = kinds.map((kind) => {
      const example = { kind, values: kind.gaps.map((gap) => gap.example) };
      const onclick = () => {
        dialog.close();
        this.#edit(this.#newSentence(kind));
      };
      return h("li", {}, h("button", { type: "button", class: "rule", onclick }, drawSentence(example)));
    });
    const list = h("ul", { class: "plain-list rule-kinds" }, offers);
    const hint = h("p", { class: "soft" }, t("Pick a kind of rule. Then choose your own cards."));
    const dialog = openDialog(t("Make up a rule"), [hint, list]);
  }

  /** An option that holds only one sentence gives the one that it has. @param {Kind} kind */
  #newSentence(kind) {
    const old = this.#sentences.find((one) => one.kind === kind && !spelling.repeats(kind));
    if (old) return old;
    const values = kind.gaps.map(({ look, example }) => (look === "cards" ? [] : example));
    const sentence = { kind, values };
    this.#sentences.push(sentence);
    this.#changed(kind);
    return sentence;
  }

  /** @param {Sentence} sentence */
  #edit(sentence) {
    const absent = this.#absent[sentence.kind.option] ?? [];
    const { dialog, conflict } = editSentence(sentence, absent, () => this.#changed(sentence.kind));
    this.#editing = { sentence, conflict };
    this.#annotate();
    dialog.addEventListener("close", () => {
      this.#editing = null;
      if (!spelling.isComplete(sentence)) return this.#remove(sentence);
      this.#annotate();
      this.#rows.get(sentence)?.querySelector("button")?.focus();
    });
  }

  /** @param {Sentence} sentence */
  #remove(sentence) {
    this.#sentences = this.#sentences.filter((one) => one !== sentence);
    this.#changed(sentence.kind);
    this.#add.focus();
  }

  /** @param {Kind} kind */
  #changed({ option }) {
    const { options } = this.#rules;
    const before = JSON.stringify(options);
    if (this.#game) spelling.writeOption(this.#game, this.#sentences, option, options);
    const isNew = JSON.stringify(options) !== before;
    if (isNew) this.#findings = [];
    this.#draw();
    if (!isNew) return;
    this.refresh();
    this.#onchange();
  }

  #draw() {
    this.#rows = new Map(this.#sentences.map((sentence) => [sentence, this.#row(sentence)]));
    fill(this.#list, [...this.#rows.values()]);
    for (const [rule, chip] of this.#chips) {
      const parts = this.#game ? spelling.readSentences(this.#game, rule.options) : [];
      const isOn = parts.every((part) => spelling.includes(this.#sentences, part));
      chip.setAttribute("aria-pressed", `${isOn}`);
    }
    this.#annotate();
  }

  /** @param {Sentence} sentence */
  #row(sentence) {
    const onclick = () => this.#edit(sentence);
    return h(
      "li",
      {},
      h("button", { type: "button", class: "rule", onclick }, drawSentence(sentence)),
      iconButton("close", t("Remove this rule"), () => this.#remove(sentence)),
      h("p", { class: "problem", role: "alert" }),
      h("p", { class: "finding" }),
    );
  }

  #culprits() {
    const { fields = [], entries = [] } = this.#conflict ?? {};
    return this.#sentences.filter(
      (one) =>
        fields.includes(one.kind.option) &&
        (!spelling.repeats(one.kind) || !entries.length || entries.includes(`${spelling.spelled(one)}`)),
    );
  }

  /** It leaves the rows in place, so that an answer that comes late takes nobody's focus. */
  #annotate() {
    const culprits = this.#culprits();
    const text = this.#conflict?.text;
    for (const [sentence, row] of this.#rows) {
      const [, , problem, note] = row.children;
      const finding = this.#findings.find(({ rule }) => rule === spelling.keyOf(sentence));
      row.classList.toggle("at-fault", culprits.includes(sentence));
      say(problem, sentence === culprits[culprits.length - 1] ? text : "");
      say(note, finding?.text);
      note.classList.toggle("warning", Boolean(finding?.warning));
    }
    if (this.#editing) say(this.#editing.conflict, culprits.includes(this.#editing.sentence) ? text : "");
  }
}

/** A screen reader would read the same words out again. @param {Element} element */
function say(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
}
