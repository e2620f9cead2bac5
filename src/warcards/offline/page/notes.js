// What Home says about keeping the app on the device. A note never shows during a game.

import { button, iconButton } from "../../web/shell/controls.js";
import { h } from "../../web/shell/dom.js";
import { t } from "../../web/shell/i18n.js";
import { go } from "../../web/shell/router.js";
import { recall, remember } from "../../web/shell/storage.js";

/** @import { Child } from "../../web/shell/dom.js" */

/** @type {any} */
let installPrompt;
addEventListener("beforeinstallprompt", (event) => (installPrompt = event));

export function sayNotStored() {
  note(t("War could not be stored on this device, so it needs the network to start."));
}

export function sayUpdate() {
  const update = button(t("Update"), () => location.reload(), { kind: "accent" });
  note(t("A new version is ready."), update);
}

/** @param {boolean} isNews */
export function sayStored(isNews) {
  const ready = t("War now works without the network.");
  // Only iOS has this, and there the home screen's app shares nothing with Safari.
  const { standalone } = /** @type {any} */ (navigator);
  if (standalone !== undefined && !recall("home screen note read", false)) {
    const backup = button(t("Backup"), () => go("/me"), { kind: "accent" });
    const guide = standalone
      ? h("p", {}, t("To bring your games from Safari, download a backup there and restore it here."))
      : homeScreenSteps();
    note(ready, [guide, backup], () => remember("home screen note read", true));
  } else if (isNews) {
    const add = () => installPrompt.prompt().then(closeNote);
    note(ready, installPrompt && button(t("Add to home screen"), add, { kind: "accent" }));
  }
}

export function closeNote() {
  document.getElementById("offline-note")?.remove();
}

function homeScreenSteps() {
  const steps = [
    t("To keep it, tap Share and then Add to Home Screen."),
    t("Open the new icon once while you are online."),
    t("It starts with no games. Download a backup here, and restore it there."),
  ];
  const items = steps.map((step) => h("li", {}, step));
  return h("ol", {}, items);
}

/** @param {string} text @param {Child} [more] @param {() => void} [onClose] */
function note(text, more, onClose) {
  closeNote();
  const close = iconButton("close", t("Close"), () => (closeNote(), onClose?.()));
  const words = h("div", {}, h("p", { role: "status" }, text), more);
  document.body.append(h("aside", { id: "offline-note", class: "panel" }, words, close));
}
