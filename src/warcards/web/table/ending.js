// The end of a game: who won, how it went, and what to do next.

import { request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { drawChart } from "./chart.js";
import { avatar, seatColour } from "./plates.js";
import { play } from "./sounds.js";

/** @import { End, Result, Update } from "./protocol.js" */
/** @import { Game } from "./table.js" */

const CONFETTI = 36;

export class Ending {
  #game;
  #actions = h("div", { class: "ending-actions" });
  /** @type {HTMLElement | undefined} */
  #element;
  #shown = "";
  #offered = "";
  #closeReplay = () => {};

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {Update} update */
  show({ deal, count, end, view: { result } }) {
    if (!end || !result) return;
    if (this.#shown !== `${deal} ${count}`) {
      this.close();
      this.#shown = `${deal} ${count}`;
      this.#draw(end, result);
    }
    this.#offer(result);
  }

  close() {
    this.#closeReplay();
    this.#element?.remove();
    this.#shown = this.#offered = "";
  }

  /** @param {End} end @param {Result} result */
  #draw({ headline, details, chart, biggest_war }, { winners, seed }) {
    const { seats, mine, table } = this.#game.room;
    const cheer = winners.some((seat) => mine.includes(seat) || !mine.length);
    const heading = h("h2", { tabindex: -1 }, headline);
    const best = seats.filter((one) =>
      winners.length ? winners.includes(one.seat) : !one.resigned,
    );
    const faces = best.map((sitter) =>
      h("span", { class: "winner" }, winners.length > 0 && icon("crown"), avatar(sitter)),
    );
    this.#element = h(
      "section",
      { class: "ending", tabindex: 0, "aria-label": headline },
      cheer && confetti(),
      h("div", { class: "verdict" }, h("div", { class: "winners" }, faces), heading, this.#actions),
      h(
        "div",
        { class: "panel story" },
        h("p", { class: "last-round" }, this.#game.stage.director.story.latest(headline)),
        h("p", {}, details.join(" ")),
        drawChart(chart, table.names),
        biggest_war && h("p", { class: "biggest-war" }, icon("swords"), biggest_war.text),
        h("p", { class: "soft" }, t("Seed: {seed}", { seed })),
      ),
    );
    this.#game.stage.element.append(this.#element);
    if (!document.querySelector("dialog[open]")) heading.focus({ preventScroll: true });
    if (cheer) play("win");
  }

  /** @param {Result} result */
  #offer({ outcome }) {
    const { can } = this.#game.room;
    if (this.#offered === `${outcome} ${can}`) return;
    this.#offered = `${outcome} ${can}`;
    /** @param {string} wish */
    const vote = (wish) => () => this.#game.send({ type: "vote", for: wish });
    const settles = outcome === "endless" && can.includes("finish");
    fill(
      this.#actions,
      settles &&
        button(t("Settle by cards held"), vote("finish"), { kind: "primary big", icon: "crown" }),
      can.includes("rematch") &&
        button(t("Play again"), vote("rematch"), {
          kind: settles ? "glass" : "primary big",
          icon: "replay",
        }),
      button(t("Replay"), () => this.#replay(), { kind: "glass", icon: "eye" }),
      button(t("Download"), () => this.#download(), { kind: "glass", icon: "download" }),
    );
  }

  #record() {
    return request("GET", `rooms/${this.#game.room.code}/record`);
  }

  async #download() {
    const { table, code } = this.#game.room;
    download(`${table.game}-${code}.json`, await (await this.#record()).blob());
  }

  async #replay() {
    const [{ mountReplay }, record] = await Promise.all([import("./replay.js"), this.#record()]);
    const saved = await record.json();
    const { element } = this.#game.stage;
    if (!element.parentElement) return;
    // The room stays open meanwhile, for a rematch. The browser's Back button leads back to it.
    const watching = new AbortController();
    history.pushState(null, "");
    addEventListener("popstate", () => this.#closeReplay(), { signal: watching.signal });
    const unmount = mountReplay(element.parentElement, saved);
    element.hidden = true;
    this.#closeReplay = () => {
      watching.abort();
      unmount();
      element.hidden = false;
      this.#element?.querySelector("h2")?.focus();
      this.#closeReplay = () => {};
    };
  }
}

function confetti() {
  const scraps = Array.from({ length: CONFETTI }, (_, i) => {
    const fall = {
      left: `${Math.random() * 100}%`,
      "--after": `${Math.random() * 1.2}s`,
      "--drift": `${Math.random() - 0.5}`,
    };
    return h("i", { style: { ...fall, ...seatColour((i % 6) + 1) } });
  });
  return h("div", { class: "confetti", "aria-hidden": true }, scraps);
}
