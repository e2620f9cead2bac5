// The game's menu: the rules, the log, the players, and the ways to end early.

import { post } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { showRules } from "../shell/rules-sheet.js";
import { showSettings } from "../shell/settings.js";
import { showPlayers } from "./players.js";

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

  function pointAgain() {
    game.pointers.startAgain();
    game.moves.askAgain();
  }

  const rules = async () =>
    showRules(
      (await post("rules", { game: table.game, options: table.options, name: table.name })).page,
    );
  const [skip, finish] = [t("Skip to the end"), t("Finish now")];
  const chances = game.chances.wanted ? t("Hide the chances") : t("Show the chances");
  const items = [
    item("book", t("Rules"), rules),
    item("list", t("What has happened"), () => game.stage.director.story.showLog()),
    table.pointers && phase === "playing" && item("bulb", t("Show the pointers again"), pointAgain),
    phase === "playing" && item("chart", chances, () => game.chances.toggle()),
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
  const { mine, seats } = game.room;
  const { seatsIn } = game.stage.scene.model;
  const playing = mine.filter((seat) => seatsIn.includes(seat) && !seats[seat - 1].stand_in);
  const buttons = playing.map((seat) => {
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
