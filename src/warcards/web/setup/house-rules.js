// The house rules of a set-up: the form, and saving, exporting and importing them.

import { post, request } from "../shell/api.js";
import { button, field, form } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { download, pickFile } from "../shell/files.js";
import { rulesPath } from "../shell/games.js";
import { t } from "../shell/i18n.js";
import { toast } from "../shell/notices.js";
import { optionsForm } from "./options-form.js";

/** @import { Game, Rules } from "../shell/games.js" */

/**
 * @param {Game} game
 * @param {Rules} rules changed in place
 * @param {() => void} onchange
 * @param {(path: string) => void} reopen shows the set-up of other rules
 */
export function houseRulesForm(game, rules, onchange, reopen) {
  // The seats say how many play, and a round limit is seldom wanted beside "Short".
  const options = game.options
    .filter(({ name }) => name !== "players")
    .map((option) => (option.name === "round_limit" ? { ...option, rare: true } : option));

  function askForName() {
    const name = h("input", { required: true, value: rules.name, autocomplete: "off" });
    async function save() {
      rules.name = (await post("house-rules", { ...rules, name: name.value })).name;
      dialog.close();
      onchange();
      toast(t("Saved. You will find these rules on the home page."));
    }
    const fields = field(t("Name of these rules"), name);
    const dialog = openDialog(t("House rules"), form(fields, t("Save"), save));
    name.focus();
  }

  async function exportFile() {
    const file = await request("POST", "house-rules/export", rules);
    download(`${rules.name || game.id}.toml`, await file.blob());
  }

  async function importFile() {
    const file = await pickFile();
    if (file) reopen(rulesPath("setup", await post("house-rules/import", file)));
  }

  const reset = () => reopen(rulesPath("setup", { game: game.id, options: {} }));
  return h(
    "div",
    { class: "stack" },
    optionsForm(options, rules.options, onchange),
    h(
      "div",
      { class: "house-rule-actions" },
      button(t("Save"), askForName, { icon: "save" }),
      button(t("Reset"), reset, { icon: "replay" }),
      button(t("Export"), exportFile, { icon: "download" }),
      button(t("Import"), importFile, { icon: "upload" }),
    ),
  );
}
