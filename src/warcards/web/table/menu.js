// The game's menu: the rules, the log, the players, and the ways to end early.

import { post } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t, tn } from "../shell/i18n.js";
import { showRules } from "../shell/rules-sheet.js";
import { showSettings } from "../shell/settings.js";
import { standInButton } from "./company.js";
import { avatar } from "./plates.js";

/** @import { IconName } from "../shell/icons.js" */
/** @import { Game } from "./table.js" */

/** @param {Game} game */
export function showMenu(game) {
  const { table, can, shared, phase } = game.room;

  /** @param {IconName} icon @param {string} label @param {() => unknown} action */
  function item(icon, label, action) {
    function choose() {
      dialog.close();
      return action();
    }
    return button(label, choose, { icon });
  }

  /** @param {string} wish @param {string} label @param {string} warning */
  async function vote(wish, label, warning) {
    if (await confirmed(label, warning, t("Yes"))) await game.send({ type: "vote", for: wish });
  }

  const rules = async () =>
    showRules((await post("rules", { game: table.game, options: table.options })).page);
  const [skip, finish] = [t("Skip to the end"), t("Finish now")];
  const items = [
    item("book", t("Rules"), rules),
    item("list", t("What has happened"), () => game.stage.showLog()),
    shared && item("people", t("Players"), () => showPlayers(game)),
    item("settings", t("Settings"), showSettings),
    can.includes("skip") &&
      item("skip", skip, () =>
        vote("skip", skip, t("The computer plays the rest of the game for everyone.")),
      ),
    can.includes("finish") &&
      phase === "playing" &&
      item("clock", finish, () =>
        vote(
          "finish",
          finish,
          t("Whoever is ahead wins. In most games, that is whoever holds the most cards."),
        ),
      ),
    can.includes("resign") && item("flag", t("Resign"), () => resign(game)),
  ];
  const dialog = openDialog(t("Menu"), h("div", { class: "table-menu" }, items));
}

/** On a shared device, it asks who. @param {Game} game */
function resign(game) {
  const { mine } = game.room;
  const buttons = mine.map((seat) => {
    function giveUp() {
      dialog.close();
      return game.send({ type: "resign", seat });
    }
    return button(mine.length > 1 ? game.names([seat]) : t("Yes"), giveUp, {
      kind: "danger",
      icon: "flag",
    });
  });
  const question = mine.length > 1 ? t("Who gives up?") : t("Give up this game?");
  const dialog = openDialog(t("Resign"), h("p", {}, question), [
    button(t("Cancel"), () => dialog.close()),
    ...buttons,
  ]);
}

/** @param {Game} game */
function showPlayers(game) {
  const { seats, table, spectators, code, seed_chosen } = game.room;
  const rows = seats.map((seat) => {
    const change = standInButton(game, seat, "");
    if (change) change.addEventListener("click", () => dialog.close());
    const name = h("b", {}, table.names[seat.seat - 1]);
    return h(
      "li",
      {},
      avatar(seat),
      name,
      seat.away && h("span", { class: "soft" }, t("Away")),
      change,
    );
  });
  const dialog = openDialog(t("Players"), [
    h("ul", { class: "table-players plain-list" }, rows),
    h("p", {}, t("Room code: {code}", { code })),
    spectators > 0 &&
      h("p", {}, tn("{n} person is watching.", "{n} people are watching.", spectators)),
    seed_chosen &&
      h("p", { class: "soft" }, t("The host chose this deal, and could know the cards.")),
  ]);
}
