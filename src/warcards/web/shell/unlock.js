// Asking for the teacher's PIN or recovery key, on a device that is locked.

import { field, form } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";

/** @typedef {(secret: {pin: string} | {key: string}) => Promise<unknown>} Open */

/** @param {boolean} hasPin without one, only the key opens the lock @param {Open} open */
export function unlockFields(hasPin, open) {
  const [pin, key] = [pinInput(), keyInput()];
  const byKey = form(field(t("Recovery key"), key), t("Use the key"), () =>
    open({ key: key.value }),
  );
  const byPin = form(field(t("PIN"), pin), t("Unlock"), () =>
    open({ pin: pin.value }).finally(() => (pin.value = "")),
  );
  const forgotten = () => h("details", {}, h("summary", {}, t("I have forgotten the PIN")), byKey);
  const why = h("p", {}, t("The teacher's pages are locked on this device."));
  return hasPin ? [why, byPin, forgotten()] : [why, byKey];
}

/**
 * A dialog that hides the page behind it. Resolves to whether the lock was opened.
 * @param {boolean} hasPin
 * @param {Open} open
 * @returns {Promise<boolean>}
 */
export function askToOpen(hasPin, open) {
  const fields = unlockFields(hasPin, (secret) => open(secret).then(() => dialog.close("open")));
  const dialog = openDialog(t("For the teacher"), fields);
  const page = document.getElementById("screen");
  page?.style.setProperty("visibility", "hidden");
  dialog.querySelector("input")?.focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      page?.style.removeProperty("visibility");
      resolve(dialog.returnValue === "open");
    });
  });
}

/** Not a password field, or the browser would offer to fill it in for whoever holds the tablet. */
export function pinInput() {
  const style = { "-webkit-text-security": "disc", "letter-spacing": "0.3em" };
  return h("input", { style, inputmode: "numeric", required: true, autocomplete: "off" });
}

export function keyInput() {
  return h("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
}
