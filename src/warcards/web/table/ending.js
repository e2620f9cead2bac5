// The end of a game: who won, and what to do next.

import { get } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, withStyles } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { dodgeFinger } from "./finger.js";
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
  #closeReview = () => {};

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
    this.#closeReview();
    this.#element?.remove();
    this.#shown = this.#offered = "";
  }

  /** @param {End} end @param {Result} result */
  #draw({ headline, details }, { winners, outcome, cut_short }) {
    const { seats, mine, played_by_bots } = this.#game.room;
    const played = mine.filter((seat) => !played_by_bots.includes(seat));
    const cheer = winners.some((seat) => played.includes(seat) || !mine.length);
    const heading = h("h2", { tabindex: -1 }, headline);
    const best = seats.filter((one) =>
      winners.length ? winners.includes(one.seat) : !one.resigned,
    );
    // A seat may have changed hands since: the face is that of whoever played it.
    const faces = best.map(({ seat, kind }) => {
      const player = played_by_bots.includes(seat) ? "bot" : "person";
      const face = avatar({ seat, kind: kind === "house" ? kind : player });
      return h("span", { class: "winner" }, winners.length > 0 && icon("crown"), face);
    });
    const unusual = outcome === "endless" || (cut_short && cut_short !== "round_limit");
    this.#element = h(
      "section",
      { class: "ending", tabindex: 0, "aria-label": headline },
      cheer && confetti(),
      h(
        "div",
        { class: "verdict" },
        h("div", { class: "winners" }, faces),
        heading,
        unusual && h("p", {}, details[0]),
      ),
      this.#actions,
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
      button(t("Review"), () => this.#review(), { kind: "glass", icon: "chart" }),
    );
    if (this.#element) dodgeFinger(this.#actions, this.#element);
  }

  async #review() {
    const { code, mine } = this.#game.room;
    const [{ mountReview }, record] = await Promise.all([
      withStyles(import("../review/review.js")),
      get(`rooms/${code}/record`),
    ]);
    const { element } = this.#game.stage;
    if (!element.parentElement) return;
    // The room stays open meanwhile, for a rematch. The browser's Back button leads back to it.
    const watching = new AbortController();
    history.pushState("review", "");
    const back = () => history.state !== "review" && this.#closeReview();
    addEventListener("popstate", back, { signal: watching.signal });
    const unmount = mountReview(element.parentElement, record, mine[0] ?? 1);
    element.hidden = true;
    this.#closeReview = () => {
      watching.abort();
      unmount();
      element.hidden = false;
      this.#element?.querySelector("h2")?.focus();
      this.#closeReview = () => {};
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
