// The chances to win, for whoever asks to see them, from what this screen's seat can know.

import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";

/** @import { Connection } from "./connection.js" */
/** @import { Odds, Update } from "./protocol.js" */
/** @import { Game } from "./table.js" */

export class Chances {
  #element = h("p", { class: "chances", hidden: true });
  #game;
  #connection;
  /** The deal and round of the last request. */
  #asked = "";
  #waiting = false;

  /** @param {Game} game @param {Connection} connection */
  constructor(game, connection) {
    this.#game = game;
    this.#connection = connection;
    game.stage.legend.append(this.#element);
  }

  get wanted() {
    return recall("chances", false);
  }

  toggle() {
    remember("chances", !this.wanted);
    this.#asked = "";
    this.#element.hidden = true;
    this.#game.refresh();
  }

  /** Once a round, and one request at a time. @param {Update} update */
  async ask({ deal, view, end }) {
    const secret = this.#isSecret(view.seat);
    const round = `${deal} ${view.rounds}`;
    if (end) this.#element.hidden = true;
    if (!this.wanted || end || secret || this.#waiting || this.#asked === round) return;
    [this.#asked, this.#waiting] = [round, true];
    await this.#connection.send({ type: "chances" }).catch(() => (this.#waiting = false));
  }

  /** The answer to a request would have come on the old socket. */
  reconnected() {
    [this.#asked, this.#waiting] = ["", false];
  }

  /** @param {Odds} message */
  show({ seat, chances }) {
    const { mine, seats } = this.#game.room;
    this.#waiting = false;
    this.#game.refresh();
    if (!chances) this.#element.hidden = true;
    if (!chances || !this.wanted || this.#isSecret(seat)) return;
    const shown = seats.filter((one) => mine.includes(one.seat) || !mine.length);
    const shares = shown.map(({ seat }) => {
      const percent = Math.min(99, Math.max(1, Math.round(100 * chances[seat - 1])));
      const share = t("{percent}%", { percent });
      return shown.length > 1 ? `${this.#game.names([seat])} ${share}` : share;
    });
    fill(this.#element, t("Chance to win: {chances}", { chances: shares.join(" · ") }));
    this.#element.hidden = false;
  }

  /** On a shared screen, a figure from one seat's hidden cards would stay for the others to see.
   * @param {number} seat
   */
  #isSecret(seat) {
    const { mine, table } = this.#game.room;
    return mine.length > 1 && table.private && seat > 0;
  }
}
