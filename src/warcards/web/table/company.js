// Notices about the others in a room: who is away, who asks for what, and a lost connection.

import { app } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { later, t } from "../shell/i18n.js";

/** @import { Seat } from "./protocol.js" */
/** @import { Game } from "./table.js" */

const WISHES = {
  skip: later("Votes to skip to the end: {names}"),
  finish: later("Votes to finish now: {names}"),
  rematch: later("Votes to play again: {names}"),
};

export class Company {
  connected = true;
  #game;
  #shown = "";

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  show() {
    const notices = this.connected
      ? this.#notices()
      : [notice(t("The connection is lost. Trying again…"))];
    const words = `${notices.map((one) => one.textContent)}`;
    if (words !== this.#shown) fill(this.#game.stage.notices, notices);
    this.#shown = words;
  }

  #notices() {
    const { room } = this.#game;
    const playing = room.phase === "playing" ? room.seats : [];
    // One absence at a time: there is little room, and the plates and the menu show them all.
    const away = playing.filter((seat) => seat.away && !seat.stand_in).slice(0, 1);
    const replaced = playing.filter(({ seat, stand_in }) => stand_in && room.mine.includes(seat));
    return [
      ...(room.shared && !room.mine.length ? [notice(t("You are watching."))] : []),
      ...away.map((seat) =>
        notice(t("{name} is away.", { name: seat.name }), standInButton(this.#game, seat)),
      ),
      ...replaced.map((seat) => notice(t("A bot plays for you."), standInButton(this.#game, seat))),
      ...Object.entries(WISHES).flatMap(([wish, words]) => this.#vote(wish, words)),
    ];
  }

  /** @param {string} wish @param {string} words */
  #vote(wish, words) {
    const { room } = this.#game;
    const voters = room.votes[wish] ?? [];
    if (!voters.length) return [];
    const voted = voters.some((seat) => room.mine.includes(seat));
    const vote = () => this.#game.send({ type: "vote", for: wish, on: !voted });
    const action =
      room.mine.length > 0 && button(voted ? t("Cancel") : t("Agree"), vote, { kind: "glass" });
    return [notice(t(words, { names: this.#game.names(voters) }), action)];
  }
}

/** Hands a seat to a bot or back, for whoever may. @param {Game} game @param {Seat} seat */
export function standInButton(game, { seat, stand_in, can_hand_over }, kind = "glass") {
  if (!can_hand_over) return false;
  async function change() {
    const bot = stand_in ? null : (await app()).bots[0].id;
    await game.send({ type: "stand-in", seat, bot });
  }
  const back = game.room.mine.includes(seat) ? t("Play on myself") : t("Give the seat back");
  return button(stand_in ? back : t("Let a bot play"), change, {
    kind,
    icon: stand_in ? "person" : "bot",
  });
}

/** @param {string} words @param {HTMLElement | false} [action] */
function notice(words, action) {
  return h("div", { class: "notice" }, h("span", {}, words), action);
}
