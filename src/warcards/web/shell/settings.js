// The language and the theme.

import { app, get } from "./api.js";
import { choices } from "./controls.js";
import { openDialog } from "./dialog.js";
import { language, t, useCatalogue } from "./i18n.js";
import { messageOf, toast } from "./notices.js";
import { remount } from "./router.js";
import { recall, remember } from "./storage.js";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

export function followTheme() {
  darkSystem.addEventListener("change", applyTheme);
  applyTheme();
}

export async function loadLanguage() {
  // With an empty code the server chooses, by the browser's languages.
  useCatalogue(await get(`strings?lang=${encodeURIComponent(recall("language", ""))}`));
}

function applyTheme() {
  const system = darkSystem.matches ? "dark" : "light";
  document.documentElement.dataset.theme = recall("theme", "") || system;
}

/** @param {string} theme */
function chooseTheme(theme) {
  remember("theme", theme);
  applyTheme();
}

/** @param {string} code */
async function chooseLanguage(code) {
  try {
    useCatalogue(await get(`strings?lang=${code}`));
    remember("language", code);
    await remount();
    await showSettings();
  } catch (error) {
    toast(messageOf(error));
  }
}

/** Choosing another language mounts the screen again. */
export async function showSettings() {
  const languages = (await app()).languages.map(({ code, name }) => ({ value: code, label: name }));
  const themes = [
    { value: "", label: t("Automatic") },
    { value: "light", label: t("Light") },
    { value: "dark", label: t("Dark") },
  ];
  const dialog = openDialog(t("Language and theme"), [
    choices(t("Language"), languages, language().code, chooseLanguage),
    choices(t("Theme"), themes, recall("theme", ""), chooseTheme),
  ]);
  dialog.classList.add("settings");
  dialog.querySelector(/** @type {"input"} */ ("input:checked"))?.focus();
}
