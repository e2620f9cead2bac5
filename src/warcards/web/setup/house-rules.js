// The house rules of a set-up: the form, and saving, exporting and importing them.

import { post, Refusal, request } from "../shell/api.js";
import { button, field, form } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { download, pickFile } from "../shell/files.js";
import { t } from "../shell/i18n.js";
import { toast } from "../shell/notices.js";
import { optionsForm } from "./options-form.js";

/** @import { Game, Rules } from "../shell/games.js" */

/**
 * @param {Game} game
 * @param {Rules} rules changed in place
 * @param {() => void} onchange
 * @param {(rules: Rules) => void} reopen shows the set-up of other rules
 */
export function houseRulesForm(game, rules, onchange, reopen) {
  // The seats say how many play, and a round limit is seldom wanted beside "Short".
  const options = game.options
    .filter(({ name }) => name !== "players")
    .map((option) => (option.name === "round_limit" ? { ...option, rare: true } : option));

  function askForName() {
    const name = h("input", { required: true, value: rules.name, autocomplete: "off" });
    const taken = h("div", { class: "stack", role: "status" });
    name.addEventListener("input", () => fill(taken));

    /** @param {"refuse" | "replace" | "keep-both"} if_taken */
    async function save(if_taken) {
      try {
        rules.name = (await post("house-rules", { ...rules, name: name.value, if_taken })).name;
      } catch (error) {
        if (!(error instanceof Refusal && error.status === 409)) throw error;
        const both = button(t("Keep both"), () => save("keep-both"), { kind: "accent" });
        const replace = button(t("Replace them"), () => save("replace"), { kind: "danger" });
        const answers = h("div", { class: "house-rule-actions" }, both, replace);
        return fill(taken, h("p", { class: "note" }, error.message), answers);
      }
      dialog.close();
      onchange();
      toast(t("Saved. You will find these rules on the home page."));
    }

    const fields = [field(t("Name of these rules"), name), taken];
    const dialog = openDialog(
      t("House rules"),
      form(fields, t("Save"), () => save("refuse")),
    );
    name.focus();
  }

  async function exportFile() {
    const file = await request("POST", "house-rules/export", rules);
    download(`${rules.name || game.id}.toml`, await file.blob());
  }

  async function importFile() {
    const file = await pickFile();
    if (file) reopen(await post("house-rules/import", file));
  }

  const reset = () => reopen({ game: game.id, options: {} });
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
