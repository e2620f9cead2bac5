// Each player's costliest moves, shown as the host finds them.

import { drawCard, rankOf } from "../cards/cards.js";
import { post } from "../shell/api.js";
import { button, choices, iconButton } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { number, t, tn } from "../shell/i18n.js";
import { messageOf } from "../shell/notices.js";
import { go } from "../shell/router.js";

/** @import { Table, View, ZoneView } from "../table/protocol.js" */
/**
 * @typedef {{index: number, seat: number, step: number, title: string, lines: string[],
 *   view: View}} Move
 * @typedef {{next: number | null, mistakes: unknown[], costliest: Move[],
 *   accounts?: string[][]}} Judged
 * @typedef {object} Context
 * @property {any} record
 * @property {Table} table
 * @property {number} seat whose moves are shown first
 * @property {AbortSignal} signal
 * @property {(step: number, seat: number) => void} onwatch
 * @property {(accounts: string[][]) => void} ondone
 */

export class Moves {
  #context;
  #seat;
  /** @type {Judged} */
  #judged = { next: 0, mistakes: [], costliest: [] };
  #status = h("div", { class: "stack" });
  #list = h("ol", { class: "plain-list stack" });
  #shown = "";

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    const chairs = context.table.names.slice(0, context.record.seats.length);
    this.#seat = chairs[context.seat - 1] ? context.seat : 1;
    const players = chairs.map((label, i) => ({ label, value: i + 1 }));
    const whose = choices(t("Whose moves"), players, this.#seat, (seat) => {
      this.#seat = seat;
      this.#draw();
    });
    this.element = h(
      "section",
      { class: "panel stack moves" },
      h("h2", {}, t("The costliest moves")),
      players.length > 1 && whose,
      this.#status,
      this.#list,
    );
    this.#judge();
  }

  /** @returns {Promise<void>} */
  async #judge() {
    const { record, signal, ondone } = this.#context;
    const bar = h("progress", { max: record.answers.length || 1 });
    fill(this.#status, h("label", { class: "working" }, t("Weighing the moves…"), bar));
    try {
      while (this.#judged.next !== null && !signal.aborted) {
        const { next, mistakes } = this.#judged;
        bar.value = next;
        this.#judged = await post("review/moves", { record, next, mistakes }, signal);
        this.#draw();
      }
    } catch (error) {
      const problem = h("p", { class: "problem", role: "alert" }, messageOf(error));
      return fill(this.#status, problem, button(t("Try again"), () => this.#judge()));
    }
    fill(this.#status);
    if (this.#judged.accounts) ondone(this.#judged.accounts);
  }

  /** Only a change is drawn, so that nothing moves under a finger. */
  #draw() {
    const moves = this.#judged.costliest.filter(({ seat }) => seat === this.#seat);
    const flawless = !moves.length && this.#judged.next === null;
    const shown = `${flawless} ${moves.map(({ index }) => index)}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    const none = h("li", {}, t("No other choice would have been clearly better."));
    fill(this.#list, flawless ? none : moves.map((move) => this.#item(move)));
  }

  /** @param {Move} move */
  #item({ index, seat, step, title, lines: [asked, chosen, better], view }) {
    const { record, table, onwatch } = this.#context;
    async function tryAgain() {
      const { code } = await post(`rooms/second-try?answer=${index}`, record);
      go(`/room/${code}`);
    }
    return h(
      "li",
      { class: "move stack" },
      h("h3", {}, title),
      drawTable(view, table),
      h(
        "div",
        {},
        h("p", { class: "soft" }, asked),
        h("p", { class: "chosen" }, chosen),
        h("p", { class: "better" }, better),
      ),
      h(
        "div",
        { class: "cluster" },
        button(t("Try again from here"), tryAgain, { kind: "accent", icon: "replay" }),
        iconButton("eye", t("Watch"), () => onwatch(step, seat), ""),
      ),
    );
  }
}

/** The table as the seat saw it, with a row for each player.
 * @param {View} view @param {Table} table
 */
function drawTable({ zones, counters, scores }, table) {
  const rows = [null, ...table.names.map((_, i) => i + 1)].map((owner) => {
    const own = zones.filter(({ seat, cards }) => seat === owner && cards.length);
    const readings = counters
      .filter(({ seat, value }) => seat === owner && value)
      .map(({ name, value, style }) =>
        style === "flag" ? table.labels[name] : `${table.labels[name]}: ${number(value)}`,
      );
    const score = owner && scores && !readings.length && number(scores[owner - 1]);
    const heading = [owner && table.names[owner - 1], score, ...readings].filter(Boolean);
    return (
      (own.length > 0 || readings.length > 0) &&
      h("div", {}, h("strong", {}, heading.join(" · ")), own.map((zone) => drawZone(zone, table)))
    );
  });
  return h("div", { class: "little-table felt" }, rows);
}

/** Face-down cards are only counted. @param {ZoneView} zone @param {Table} table */
function drawZone({ name, layout, cards }, table) {
  const seen = (layout === "heap" ? cards.slice(-1) : cards).filter((card) => card !== null);
  const { strengths } = table;
  if (layout === "fan") seen.sort((a, b) => strengths[rankOf(a)] - strengths[rankOf(b)]);
  const faces = layout === "row" ? cards : seen;
  const label = seen.map((card) => table.cards[card]?.name).join(", ");
  const count = tn("{n} card", "{n} cards", cards.length);
  return h(
    "div",
    { class: "little-zone", style: { order: faces.length ? 1 : 0 } },
    h("small", {}, `${table.labels[name]}: ${count}`),
    h("div", label ? { role: "img", "aria-label": label } : {}, faces.map(drawCard)),
  );
}
