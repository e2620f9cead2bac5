// Notices about the others in a room: who is away or has resigned, who asks for what, and a lost connection.

import { button, iconButton } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { later, t } from "../shell/i18n.js";
import { dodgeFinger } from "./finger.js";
import { askForSeat, giveSeatButton, standInButton, watcherName } from "./players.js";

/** @import { Seat } from "./protocol.js" */
/** @import { Game } from "./table.js" */

/** For each wish: its votes, and its refusal. */
const WISHES = {
  skip: [later("Votes to skip to the end: {names}"), later("No to skipping, from: {names}")],
  finish: [later("Votes to finish now: {names}"), later("No to finishing, from: {names}")],
  rematch: [later("Votes to play again: {names}"), later("No to playing again, from: {names}")],
};

export class Company {
  connected = true;
  #game;
  #shown = "";
  /** News that has been read, for as long as it holds. @type {Set<string>} */
  #read = new Set();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  show() {
    const notices = this.connected
      ? this.#notices()
      : [notice(t("The connection is lost. Trying again…"))];
    const words = `${notices.map((one) => one.textContent)}`;
    if (words === this.#shown) return;
    this.#shown = words;
    fill(this.#game.stage.notices, notices);
    for (const one of notices) {
      const ending = one.querySelector(".ends-game");
      if (ending) dodgeFinger(ending, one);
    }
  }

  #notices() {
    const { room } = this.#game;
    const playing = room.phase === "playing" ? room.seats : [];
    const voting = Object.keys(room.votes).length > 0;
    // One absence or request at a time: there is little room, and the menu shows them all.
    const away = (voting ? room.seats : playing).filter((seat) => seat.away && !seat.stand_in);
    const asking = room.watchers.filter(({ asking }) => asking && room.seats_to_give.length);
    const replaced = playing.filter(({ stand_in, resigned }) => stand_in && !resigned);
    /** @param {string} words @param {Seat} seat */
    const aboutSeat = (words, seat) => notice(words, standInButton(this.#game, seat));
    return [
      ...this.#watching(),
      ...away.slice(0, 1).map((seat) => aboutSeat(t("{name} is away.", { name: seat.name }), seat)),
      ...replaced.map((seat) =>
        room.mine.includes(seat.seat)
          ? aboutSeat(t("A bot plays for you."), seat)
          : aboutSeat(t("A bot plays for: {name}", { name: seat.name }), seat),
      ),
      ...asking.slice(0, 1).map((watcher) => {
        const refuse = () => this.#game.send({ type: "give-seat", to: watcher.id, seat: null });
        const words = t("{name} would like to play.", { name: watcherName(watcher) });
        const give = giveSeatButton(this.#game, watcher, "glass");
        return notice(words, give, iconButton("close", t("No"), refuse));
      }),
      ...this.#news(),
      ...Object.entries(WISHES).flatMap(([wish, [words]]) => this.#vote(wish, words)),
    ];
  }

  #watching() {
    const { shared, mine, host, removed, asking, seats_to_give } = this.#game.room;
    if (!shared || mine.length) return [];
    const words = [t("You are watching.")];
    if (asking) words.push(t("The host has been asked for a seat."));
    else if (removed) words.push(t("The host has taken your seat away."));
    else if (!host) words.push(t("The game has started without you."));
    const ask = () => askForSeat(this.#game);
    const mayAsk = !host && !asking && seats_to_give.length > 0;
    return [notice(words.join(" "), mayAsk && button(t("Ask for a seat"), ask, { kind: "glass" }))];
  }

  /** Resignations, farewells and refusals, until they are dismissed. */
  #news() {
    const { seats, phase, declined, mine, skip_stopped } = this.#game.room;
    const resignations = seats
      .filter(({ resigned }) => resigned && phase === "playing")
      .map(({ name }) => t("{name} resigns. A bot plays on, but cannot win.", { name }));
    const refusals = Object.entries(WISHES).flatMap(([wish, [, words]]) => {
      const against = declined[wish]?.filter((seat) => !mine.includes(seat)) ?? [];
      return against.length ? t(words, { names: this.#game.names(against) }) : [];
    });
    const farewells = seats.flatMap(({ left_by: name }) =>
      name === null ? [] : t("{name} has left the game. A bot takes the seat.", { name }),
    );
    const news = [...resignations, ...farewells, ...refusals];
    if (skip_stopped && phase === "playing")
      news.push(t("Skipping took too long, and has stopped. The game goes on from here."));
    this.#read = new Set(news.filter((words) => this.#read.has(words)));
    return news
      .filter((words) => !this.#read.has(words))
      .map((words) => {
        const dismiss = () => {
          this.#read.add(words);
          this.show();
        };
        return notice(words, iconButton("close", t("Close"), dismiss));
      });
  }

  /** @param {string} wish @param {string} words */
  #vote(wish, words) {
    const game = this.#game;
    const { votes, voters, mine, can } = game.room;
    const inFavour = votes[wish] ?? [];
    if (!inFavour.length) return [];
    /** @param {string} label @param {string} type @param {boolean} [on] */
    const answer = (label, type, on) =>
      button(label, () => game.send({ type, for: wish, on }), {
        kind: on ? "glass ends-game" : "glass",
      });
    const said = t(words, { names: game.names(inFavour) });
    if (!can.includes(wish)) return [notice(said)];
    if (!inFavour.some((seat) => mine.includes(seat)))
      return [notice(said, answer(t("No"), "decline"), answer(t("Agree"), "vote", true))];
    const undecided = voters.filter((seat) => !inFavour.includes(seat));
    const waiting = undecided.length && t("Waiting for: {names}", { names: game.names(undecided) });
    return [notice(waiting ? `${said}. ${waiting}` : said, answer(t("Cancel"), "vote", false))];
  }
}

/** @param {string} words @param {(HTMLElement | false)[]} actions */
function notice(words, ...actions) {
  return h("div", { class: "notice" }, h("span", {}, words), actions);
}
