// Who is in the room, and how seats change hands once the game has started.

import { app } from "../shell/api.js";
import { button, field, form } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t, tn } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";
import { avatar } from "./plates.js";

/** @import { Seat, Watcher } from "./protocol.js" */
/** @import { Game } from "./table.js" */

/** @param {Game} game */
export function showPlayers(game) {
  const { seats, spectators, watchers, code, seed_chosen } = game.room;

  /** @param {Node | null} face @param {string} name @param {string | false} note @param {HTMLElement | false} action */
  function row(face, name, note, action) {
    if (action) action.addEventListener("click", () => dialog.close());
    return h("li", {}, face, h("b", {}, name), note && h("span", { class: "soft" }, note), action);
  }

  const rows = [
    ...seats.map((seat) => {
      const note = seat.resigned ? t("Resigned") : seat.away && t("Away");
      return row(avatar(seat), seat.name, note, standInButton(game, seat, ""));
    }),
    ...watchers.map((one) => row(null, watcherName(one), false, giveSeatButton(game, one, ""))),
  ];
  const dialog = openDialog(t("Players"), [
    h("ul", { class: "table-players plain-list" }, rows),
    h("p", {}, t("Room code: {code}", { code })),
    spectators > 0 &&
      h("p", {}, tn("{n} person is watching.", "{n} people are watching.", spectators)),
    seed_chosen &&
      h("p", { class: "soft" }, t("The host chose this deal, and could know the cards.")),
  ]);
}

/** Hands a seat to a bot or back, for whoever may. @param {Game} game @param {Seat} seat */
export function standInButton(game, { seat, name, stand_in, can_hand_over }, kind = "glass") {
  if (!can_hand_over || game.room.phase !== "playing") return false;
  const question = t(
    "A bot plays this seat until its player is back. The game then counts in no tally.",
  );
  async function change() {
    if (!stand_in && !(await confirmed(`${t("Let a bot play")}: ${name}`, question, t("Yes"))))
      return;
    const bot = stand_in ? null : (await app()).bots[0].id;
    await game.send({ type: "stand-in", seat, bot });
  }
  const back = game.room.mine.includes(seat) ? t("Play on myself") : t("Give the seat back");
  return button(stand_in ? back : t("Let a bot play"), change, {
    kind,
    icon: stand_in ? "person" : "bot",
  });
}

/** @param {Watcher} watcher */
export function watcherName({ name }) {
  return name || t("Someone who is watching");
}

/** Gives a bot's seat away, and asks which if there are several.
 * @param {Game} game @param {Watcher} watcher @param {string} kind
 */
export function giveSeatButton(game, { id }, kind) {
  /** @param {number} seat */
  const give = (seat) => game.send({ type: "give-seat", to: id, seat });
  function choose() {
    const { seats_to_give, seats } = game.room;
    if (seats_to_give.length === 1) return give(seats_to_give[0]);
    const buttons = seats_to_give.map((seat) => {
      const made = button(seats[seat - 1].name, () => {
        dialog.close();
        return give(seat);
      });
      made.prepend(avatar(seats[seat - 1]));
      return made;
    });
    const dialog = openDialog(t("Which bot's seat?"), h("div", { class: "table-menu" }, buttons));
  }
  return game.room.seats_to_give.length > 0 && button(t("Give a seat"), choose, { kind });
}

/** @param {Game} game */
export async function askForSeat(game) {
  const [value, maxlength] = [recall("name", ""), (await app()).max_name];
  const name = h("input", { maxlength, value, autocomplete: "given-name" });
  async function ask() {
    if (!(await game.send({ type: "ask-seat", name: name.value }))) return;
    remember("name", name.value);
    dialog.close();
  }
  const help = t("The host can give you a bot's seat.");
  const title = t("Ask for a seat");
  const dialog = openDialog(title, form(field(t("Your name"), name, help), title, ask));
}
