// The screen that a game and a replay share: a top bar, the scene, and a dock for the controls.

import { iconButton } from "../shell/controls.js";
import { h, useStyles } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { setTitle } from "../shell/router.js";
import { recall, remember } from "../shell/storage.js";
import { Director } from "./director.js";
import { Track, drawRanking } from "./plates.js";
import { Scene } from "./scene.js";
import { isMuted, setMuted } from "./sounds.js";

/** @import { Table } from "./protocol.js" */

for (const file of ["table.css", "board.css", "dock.css", "ending.css"])
  useStyles(file, import.meta.url);

const SPEEDS = [1, 2, 4, 10];
const LONG_TITLE = 14;

export class Stage {
  /** The speed that was chosen for cards that play themselves. @type {number} */
  speed = SPEEDS.find((speed) => speed === recall("speed", 1)) ?? 1;
  tools = h("div", { class: "tools" });
  notices = h("div", { class: "notices", role: "status" });
  actions = h("div", { class: "actions" });
  speedButton = h("button", {
    type: "button",
    class: "button round glass",
    onclick: () => this.#speedUp(),
  });
  muteButton = iconButton("sound", t("Mute"), () => this.#showMuted(!isMuted()));

  /** @param {Table} table @param {HTMLElement} leave the button that leaves this screen */
  constructor(table, leave) {
    const title = table.name || table.title;
    const round = h("span", { class: "round-number" });
    const [limit, track] = [table.options.round_limit, new Track()];
    const limited = typeof limit === "number";
    this.scene = new Scene(table);
    this.director = new Director(this.scene);
    const lines = [this.scene.standings.note, limited && track.element, drawRanking(table)];
    this.legend = h("div", { class: "legend" }, lines);
    this.dock = h("div", { class: "dock" }, this.director.story.element, this.actions);
    this.element = h(
      "main",
      { class: "card-table felt", "data-state": "busy" },
      h(
        "div",
        { class: "bar" },
        leave,
        h(
          "div",
          { class: "title" },
          h("h1", { "data-long": title.length > LONG_TITLE }, title),
          round,
        ),
        this.tools,
      ),
      this.notices,
      h("div", { class: "standing" }, this.scene.standings.element, this.scene.counters),
      this.legend,
      this.scene.element,
      this.dock,
    );
    this.scene.onDraw(() => {
      const { rounds, over } = this.scene.model;
      const n = over ? rounds : rounds + 1;
      if (limited) track.show(rounds, limit);
      round.textContent = limited
        ? t("Round {n} of {limit}", { n: Math.min(n, limit), limit })
        : t("Round {n}", { n });
    });
    this.#showMuted(isMuted());
    this.#showSpeed();
    setTitle(title);
  }

  close() {
    this.director.stop();
    this.scene.close();
    this.element.remove();
  }

  #speedUp() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    remember("speed", this.speed);
    this.#showSpeed();
  }

  #showSpeed() {
    this.speedButton.textContent = `${this.speed}×`;
    this.speedButton.setAttribute("aria-label", t("Speed: {speed}×", { speed: this.speed }));
  }

  /** @param {boolean} muted */
  #showMuted(muted) {
    setMuted(muted);
    this.muteButton.setAttribute("aria-pressed", `${muted}`);
    this.muteButton.replaceChildren(icon(muted ? "mute" : "sound"));
  }
}
