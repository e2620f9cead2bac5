import { iconButton } from "./controls.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { go, setTitle } from "./router.js";
import { showSettings } from "./settings.js";

/**
 * Give a screen the usual top bar, and return its empty main part.
 * @param {HTMLElement} root
 * @param {string} title
 * @param {string} [kind] more classes for the main part
 */
export function frame(root, title, kind = "") {
  const main = h("main", { class: `page ${kind}` });
  const bar = h(
    "header",
    { class: "top-bar felt" },
    iconButton("home", t("Home"), () => go("/"), "glass"),
    h("h1", {}, title),
    iconButton("globe", t("Language and theme"), showSettings, "glass"),
  );
  setTitle(title);
  fill(root, bar, main);
  return main;
}
