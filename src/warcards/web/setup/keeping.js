// What can be done with house rules as a whole: save, share, export, import and reset them.

import { post, Refusal, request } from "../shell/api.js";
import { button, field, form } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { download, pickFile } from "../shell/files.js";
import { rulesPath } from "../shell/games.js";
import { t } from "../shell/i18n.js";
import { invitation } from "../shell/invitation.js";
import { messageOf, toast } from "../shell/notices.js";

/** @import { Rules } from "../shell/games.js" */
/**
 * @typedef {object} SetUp
 * @property {() => boolean} hasUnsavedChanges
 * @property {() => void} onkept the rules have been saved, or written to a file
 * @property {(rules: Rules) => void} reopen shows the set-up of other rules
 */

const LONGEST_NAME = 100;

/** @param {Rules} rules its name is changed in place @param {SetUp} setUp */
export function keepingButtons(rules, { hasUnsavedChanges, onkept, reopen }) {
  async function exportFile() {
    const file = await request("POST", "house-rules/export", rules);
    download(`${rules.name || rules.game}.toml`, await file.blob());
    onkept();
  }

  async function importFile() {
    const file = await pickFile();
    if (file) await replaceWith(await post("house-rules/import", file));
  }

  /** @param {Rules} other */
  async function replaceWith(other) {
    const text = t("You have changed these rules and not saved them.");
    const mayDrop = () => confirmed(t("Drop your changes?"), text, t("Drop them"));
    if (!hasUnsavedChanges() || (await mayDrop())) reopen(other);
  }

  return h(
    "div",
    { class: "house-rule-actions" },
    button(t("Save"), () => askForName(rules, onkept), { icon: "save" }),
    button(t("Share"), () => share(rules), { icon: "people" }),
    button(t("Export"), exportFile, { icon: "download" }),
    button(t("Import"), importFile, { icon: "upload" }),
    button(t("Reset"), () => replaceWith({ game: rules.game, options: {} }), { icon: "replay" }),
  );
}

/** @param {Rules} rules */
function nameInput(rules) {
  return h("input", { value: rules.name, maxlength: LONGEST_NAME, autocomplete: "off" });
}

/** @param {Rules} rules @param {() => void} onsaved */
function askForName(rules, onsaved) {
  const name = nameInput(rules);
  const taken = h("div", { class: "stack", role: "status" });
  name.required = true;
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
    onsaved();
    toast(t("Saved. You will find these rules on the home page."));
  }

  const fields = [field(t("Name of these rules"), name), taken];
  const dialog = openDialog(
    t("House rules"),
    form(fields, t("Save"), () => save("refuse")),
  );
  name.focus();
}

/** The link holds the rules themselves, so nothing is stored for it. @param {Rules} rules */
async function share(rules) {
  const { changed } = await post("rules", rules);
  const name = nameInput(rules);
  const link = h("div");
  async function drawLink() {
    const typed = name.value;
    const path = rulesPath("rules", { game: rules.game, options: changed, name: typed.trim() });
    const drawn = await invitation(path).catch((error) =>
      h("p", { class: "problem" }, messageOf(error)),
    );
    if (typed === name.value) fill(link, drawn);
  }
  name.addEventListener("input", drawLink);
  await drawLink();
  const help = t(
    "Send the link, or let them scan the picture. If it does not open where they are, they " +
      "press “Open shared rules” on the home page of their own app, and paste the link.",
  );
  const content = [field(t("Name of these rules"), name), link, h("p", { class: "soft" }, help)];
  openDialog(t("Share these rules"), content);
}
