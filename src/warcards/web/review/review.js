// The review of a finished game: how the chances went, the costliest moves, and the replay.

import { post } from "../shell/api.js";
import { button, iconButton } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { messageOf } from "../shell/notices.js";
import { go, setTitle } from "../shell/router.js";
import { mountReplay } from "../table/replay.js";
import { Graph } from "./graph.js";
import { Moves } from "./moves.js";

useStyles("review.css", import.meta.url);

/** @import { End, Table } from "../table/protocol.js" */
/** @typedef {{round: number, title: string, lines: string[]}} Moment */
/**
 * What `POST /api/review` gives.
 * @typedef {object} Course
 * @property {Table} table
 * @property {End} end
 * @property {number[][]} percents
 * @property {number[]} steps
 * @property {Moment[]} moments
 * @property {boolean} has_moves
 * @property {string[][] | null} accounts
 */

/**
 * Show a record's review until the returned function is called.
 * @param {HTMLElement} element
 * @param {any} record the saved game's JSON
 * @param {number} seat from whose side the game is told
 */
export function mountReview(element, record, seat = 1) {
  const review = new Review(element, record, seat);
  return () => review.close();
}

class Review {
  #parent;
  #record;
  #seat;
  #leaving = new AbortController();
  #main = h("main", { class: "page" });
  #heading = h("h1", { tabindex: -1 }, t("Review"));
  #element;
  #closeReplay = () => {};

  /** @param {HTMLElement} parent @param {any} record @param {number} seat */
  constructor(parent, record, seat) {
    this.#parent = parent;
    this.#record = record;
    this.#seat = seat;
    const leave = () => (history.length > 1 ? history.back() : go("/"));
    const close = iconButton("close", t("Close"), leave, "glass");
    const bar = h("header", { class: "top-bar felt" }, close, this.#heading);
    this.#element = h("div", { class: "review" }, bar, this.#main);
    parent.append(this.#element);
    setTitle(t("Review"));
    this.#heading.focus();
    this.#load();
  }

  close() {
    this.#leaving.abort();
    this.#closeReplay();
    this.#element.remove();
  }

  async #load() {
    const { signal } = this.#leaving;
    const label = t("Working out the chances…");
    fill(this.#main, h("label", { class: "panel working" }, label, h("progress")));
    try {
      this.#draw(await post(`review?seat=${this.#seat}`, this.#record, signal));
    } catch (error) {
      const problem = h("p", { class: "problem", role: "alert" }, messageOf(error));
      const retry = button(t("Try again"), () => this.#load(), { icon: "replay" });
      const actions = h("div", { class: "cluster" }, retry, this.#downloadButton());
      fill(this.#main, h("div", { class: "panel stack" }, problem, actions));
    }
  }

  /** @param {Course} course */
  #draw({ table, end, percents, steps, moments, has_moves, accounts }) {
    const graph = new Graph(percents, table.names, moments);
    const watch = () => this.#watch(steps[graph.round], this.#seat);
    const luck = h("section", { class: "panel stack", hidden: true });
    /** @param {string[][]} rows */
    function ondone(rows) {
      const title = has_moves ? t("Luck and choices") : t("Luck");
      fill(luck, h("h2", {}, title), accountTable(rows, table));
      luck.hidden = false;
    }
    const [record, seat, { signal }] = [this.#record, this.#seat, this.#leaving];
    const onwatch = this.#watch.bind(this);
    const moves = has_moves && new Moves({ record, table, seat, signal, onwatch, ondone });
    if (accounts) ondone(accounts);

    const chances = h(
      "section",
      { class: "panel stack" },
      h("h2", {}, end.headline),
      graph.element,
      button(t("Watch from this round"), watch, { icon: "eye" }),
      h("ol", { class: "plain-list moments" }, moments.map((one, n) => momentItem(one, n, graph))),
    );
    const facts = h(
      "section",
      { class: "panel stack facts" },
      h("h2", {}, table.name || table.title),
      h("p", {}, end.details.join(" ")),
      end.biggest_war && h("p", { class: "biggest-war" }, icon("swords"), end.biggest_war.text),
      h("p", { class: "soft" }, t("Seed: {seed}", { seed: record.seed })),
      h(
        "div",
        { class: "cluster" },
        button(t("Replay"), () => this.#watch(0, seat), { icon: "play" }),
        this.#downloadButton(),
      ),
    );
    const parts = moves
      ? [chances, moves.element, luck, facts]
      : [chances, h("div", { class: "stack" }, luck, facts)];
    fill(this.#main, h("div", { class: "columns" }, parts));
  }

  #downloadButton() {
    const { game, seed } = this.#record;
    const save = () => download(`${game}-${seed}.json`, JSON.stringify(this.#record));
    return button(t("Download"), save, { icon: "download" });
  }

  /** The browser's Back button leads from the replay to the review, and no further.
   * @param {number} step @param {number} seat
   */
  #watch(step, seat) {
    const [opener, scrolled, watching] = [document.activeElement, scrollY, new AbortController()];
    history.pushState(null, "");
    /** @param {Event} event */
    const back = (event) => {
      event.stopImmediatePropagation();
      this.#closeReplay();
      setTitle(t("Review"));
      scrollTo(0, scrolled);
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
    addEventListener("popstate", back, { capture: true, signal: watching.signal });
    const unmount = mountReplay(this.#parent, this.#record, seat, step);
    this.#element.hidden = true;
    this.#closeReplay = () => {
      watching.abort();
      unmount();
      this.#element.hidden = false;
      this.#closeReplay = () => {};
    };
  }
}

/** @param {Moment} moment @param {number} number 0 for the deal @param {Graph} graph */
function momentItem({ round, title, lines }, number, graph) {
  const mark = h("span", { class: "mark", "aria-hidden": true }, number || icon("shuffle"));
  const words = h("span", {}, h("strong", {}, title), lines.join(" "));
  const onclick = () => graph.show(round);
  return h("li", {}, h("button", { type: "button", onclick }, mark, words));
}

/** @param {string[][]} rows @param {Table} table */
function accountTable(rows, { names }) {
  const head = names.map((name) => h("th", { scope: "col" }, h("bdi", {}, name)));
  const body = rows.map(([label, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, label), cells.map((cell) => h("td", {}, cell))),
  );
  const label = t("Chance to win");
  return h(
    "div",
    { class: "accounts", tabindex: 0, role: "region", "aria-label": t("Luck") },
    h(
      "table",
      { class: "data-table" },
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, label), head)),
      h("tbody", {}, body),
    ),
  );
}
