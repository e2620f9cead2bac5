// The games that go on. While others play in them, the list is kept up to date.

import { waysBack } from "../practice/way-back.js";
import { app, get, request } from "../shell/api.js";
import { fill, h } from "../shell/dom.js";
import { later, shortDate, t, tn } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { setTitle } from "../shell/router.js";
import { Track, avatar } from "../table/plates.js";
import { listed, shelf } from "./shelf.js";

/**
 * @typedef {{code: string, game: string, title: string, name: string, updated: number}} Named
 * @typedef {Named & {names: string[], bots: number[], mine: number[], phase: string,
 *   shared: boolean, host: boolean, your_turn: boolean, wanted: keyof WANTED | null,
 *   to_move: number[], rounds: number, round_limit: number | null}} Room
 * @typedef {{code: string, updated: number, problem: string}} Problem
 * @typedef {{rooms: Room[], unopenable: Problem[], ended: (Named & Problem)[]}} Listing
 */

const [REFRESH_MS, HIDDEN_REFRESH_MS] = [4000, 20_000];
const MOST_FACES = 4;
const WANTED = {
  move: later("Your turn"),
  vote: later("Your vote is wanted"),
  start: later("Waiting for you to start"),
  rematch: later("Play again?"),
};

/**
 * Returns the shelf.
 * @param {HTMLElement} picture is given a picture of the game that is to be played next
 * @param {() => unknown} onfewer is called when a game is no longer being played
 * @param {AbortSignal} signal of the screen
 */
export async function unfinishedGames(picture, onfewer, signal) {
  const place = h("div", { class: "shelf-place" });
  let [shown, timer] = ["", 0];
  /** @type {string[]} */
  let playing = [];

  async function refresh() {
    /** @type {Listing} */
    const listing = await get("rooms");
    // The dialog of a bin is about the list as it stood.
    const held = shown && document.querySelector("dialog[open]");
    if (held || shown === JSON.stringify(listing)) return;
    const rooms = [...listing.rooms].sort((one, other) => urgency(other) - urgency(one));
    const waiting = rooms.filter((room) => room.shared && room.your_turn).length;
    const items = [
      ...rooms.slice(0, waiting).map(roomItem),
      ...listing.ended.map((room) => closedItem(room, room.game, room.name || room.title)),
      ...(await waysBack()),
      ...rooms.slice(waiting).map(roomItem),
      ...listing.unopenable.map((room) => closedItem(room, "", t("A game that cannot be opened"))),
    ];
    if (signal.aborted) return;
    shown = JSON.stringify(listing);
    const before = playing;
    playing = rooms.filter(({ phase }) => phase === "playing").map(({ code }) => code);
    if (before.some((code) => !playing.includes(code))) onfewer();
    const open = place.querySelector("details")?.open;
    fill(place, shelf(t("Continue a game"), items, { shown: Math.max(3, waiting), open }));
    const moving = rooms.filter(({ wanted }) => wanted === "move");
    const next = moving.find(({ shared }) => !shared) ?? moving[0];
    fill(picture, next && pictureOf(next));
    setTitle(waiting ? `(${waiting}) ${t("Your turn")} · ${t("War")}` : t("War"));
  }

  /** A failure leaves the list as it was, until the next time. */
  function keepUp() {
    clearTimeout(timer);
    if (signal.aborted) return;
    const again = () => refresh().then(keepUp, keepUp);
    timer = setTimeout(again, document.hidden ? HIDDEN_REFRESH_MS : REFRESH_MS);
  }

  /** @param {Room} room */
  function roomItem(room) {
    const { code, game, phase, shared, wanted, names, bots, mine, to_move } = room;
    const progress = {
      lobby: t("Waiting for players"),
      playing: tn("{n} round played", "{n} rounds played", room.rounds),
    }[phase];
    const others = listed(to_move.map((seat) => names[seat - 1]));
    const standIn = phase === "playing" && mine.some((seat) => bots.includes(seat));
    const status = standIn
      ? t("A bot plays for you.")
      : !wanted && others && t("Waiting for: {names}", { names: others });
    const when = [(phase !== "lobby" || !wanted) && progress, shortDate(room.updated)];
    return {
      game,
      path: `/room/${code}`,
      title: room.name || room.title,
      call: shared && wanted ? t(WANTED[wanted]) : undefined,
      lines: [listed(names), ...(status ? [status] : []), when.filter(Boolean).join(" · ")],
      discard: { ...leaving(room), run: () => discard(code) },
    };
  }

  /** @param {Problem} room @param {string} game @param {string} title */
  function closedItem({ code, problem, updated }, game, title) {
    const lines = [problem, shortDate(updated)];
    return { game, title, lines, discard: { run: () => discard(code) } };
  }

  /** @param {string} code */
  async function discard(code) {
    await request("DELETE", `rooms/${code}`);
    await refresh();
  }

  await refresh();
  if ((await app()).can.includes("devices")) {
    const look = () => document.hidden || refresh().then(keepUp, keepUp);
    document.addEventListener("visibilitychange", look, { signal });
    signal.addEventListener("abort", () => clearTimeout(timer));
    keepUp();
  }
  return place;
}

/** First come the games in which other people wait. @param {Room} room */
function urgency({ your_turn, shared }) {
  return your_turn ? 1 + Number(shared) : 0;
}

/** The faces and the track that the table shows, by which a child knows her game.
 * @param {Room} room
 */
function pictureOf({ code, names, bots, rounds, round_limit }) {
  const faces = names
    .slice(0, MOST_FACES)
    .map((_, i) => avatar({ seat: i + 1, kind: bots.includes(i + 1) ? "bot" : "person" }));
  return h(
    "a",
    { class: "go-on", href: `#/room/${code}` },
    h("span", { class: "faces" }, faces),
    h("b", {}, icon("play"), t("Go on playing")),
    round_limit && new Track().show(rounds, round_limit),
  );
}

/** What the bin does to a game that others may be in. @param {Room} room */
function leaving({ shared, host, phase }) {
  if (!shared) return {};
  if (host) {
    const question = t("This ends the game for everyone in it, and deletes it for good.");
    return { question, verb: t("End for everyone") };
  }
  const question =
    phase === "playing"
      ? t("You leave this game for good. A bot takes your seat, and the others play on.")
      : t("You give up your seat. The others can play without you.");
  return { question, verb: t("Leave the game") };
}
