// Where a link to someone's house rules leads: one tap plays them, and one saves them.

import { cover } from "../home/covers.js";
import { app, post } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { findGame, optionsIn, rulesPath } from "../shell/games.js";
import { t } from "../shell/i18n.js";
import { messageOf, toast } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { showRules } from "../shell/rules-sheet.js";
import { recall } from "../shell/storage.js";
import { drawSentence } from "./sentence-view.js";
import { readSentences } from "./sentences.js";
import { followTrial, trialPanel } from "./trial.js";

useStyles("setup.css", import.meta.url);

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query, signal }) {
  const [game, { bots }] = await Promise.all([findGame(id), app()]);
  const name = query.get("name")?.trim() ?? "";
  const options = optionsIn(query);
  if (query.has("options") && !Object.keys(options).length) {
    const text = t("That is not a whole link to house rules. Ask for it again.");
    return fill(frame(root, t("House rules"), "narrow"), h("p", { class: "problem" }, text));
  }
  const found = await post("rules", { game: game.id, options, name });
  if (signal.aborted) return;
  const rules = { game: game.id, options: found.changed, name };

  async function play() {
    const others = found.chairs.slice(1).map(() => ({ bot: bots[0].id }));
    const seats = [{ name: recall("name", "") }, ...others];
    const room = await post("rooms", { ...rules, seats, short: !rules.options.round_limit });
    go(`/room/${room.code}`);
  }

  async function save() {
    await post("house-rules", { ...rules, name: name || game.title, if_taken: "keep-both" });
    toast(t("Saved. You will find these rules on the home page."));
  }

  const sentences = readSentences(game, rules.options);
  const inSentences = new Set(sentences.map(({ kind }) => kind.option));
  const settings = Object.keys(found.settings).filter((option) => !inSentences.has(option));
  const lines = [
    ...sentences.map(drawSentence),
    ...settings.map((option) => h("span", { class: "sentence" }, found.settings[option])),
  ];
  const trial = trialPanel();
  fill(
    frame(root, t("House rules"), "narrow stack shared-rules"),
    h(
      "section",
      { class: "introduction" },
      cover(game.id),
      h("div", {}, h("h2", {}, name || game.title), h("p", { class: "soft" }, name ? game.title : "")),
    ),
    h(
      "section",
      { class: "panel stack" },
      h("ul", { class: "plain-list own-rules" }, lines.map((line) => h("li", {}, line))),
      button(t("Play"), play, { icon: "play", kind: "primary big" }),
      h(
        "div",
        { class: "house-rule-actions" },
        button(t("Save"), save, { icon: "save" }),
        button(t("Rules"), () => showRules(found.page), { icon: "book" }),
        button(t("Choose players, or change the rules"), () => go(rulesPath("setup", rules)), {
          icon: "pencil",
        }),
      ),
    ),
    h("div", { class: "panel" }, trial.element),
  );
  followTrial(rules, signal, (found) => {
    const findings = found.findings.filter(({ rule, warning }) => warning || !rule);
    trial.show({ ...found, findings });
  }).catch((error) => fill(trial.element, messageOf(error)));
}
