// The lock on the teacher's pages, and the ways back in.

import { thisDevice } from "../me/device.js";
import { showRecoveryKey } from "../me/key.js";
import { get, post, request } from "../shell/api.js";
import { button, field, form } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { go, remount } from "../shell/router.js";

/** @typedef {{teaches: boolean, has_key: boolean, has_pin: boolean, locked: boolean}} Lock */

/** @returns {Promise<Lock>} */
export function lockState() {
  return get("lock");
}

/**
 * Resolves once children can be given this device. If it has classes of its own, that takes a PIN.
 * @param {HTMLElement} panel in which to ask for one
 */
export async function lockBeforeChildren(panel) {
  const lock = await lockState();
  if (lock.teaches && !lock.has_pin) {
    await new Promise((done) =>
      fill(
        panel,
        h("h2", {}, t("Give this device to your teacher first")),
        h("p", {}, t("It holds the teacher's pages. A PIN keeps children out of them.")),
        pinForm(lock, () => done(null)),
      ),
    );
  }
  if (lock.teaches) await post("lock/close", {});
}

/** @param {HTMLElement} root @param {string | null} code of the class that a child was after */
export function askToUnlock(root, code) {
  const pin = pinInput();
  const key = keyInput();
  /** @param {object} secret */
  const open = (secret) => post("lock/open", secret).then(remount);
  const panel = h(
    "div",
    { class: "panel stack" },
    h("p", {}, t("The teacher's pages are locked on this device.")),
    form(field(t("PIN"), pin), t("Unlock"), () =>
      open({ pin: pin.value }).finally(() => (pin.value = "")),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("I have forgotten the PIN")),
      form(field(t("Recovery key"), key), t("Use the key"), () => open({ key: key.value })),
    ),
  );
  fill(frame(root, t("For the teacher"), "narrow stack"), panel, code && backToClass(code));
  pin.focus();
}

/** On a device that does not know the teacher. @param {HTMLElement} root @param {string} code */
export function askForKey(root, code) {
  const key = keyInput();
  const link = () => post("me/link", { ...thisDevice(), code: key.value }).then(remount);
  const panel = h(
    "div",
    { class: "panel stack" },
    h("p", {}, t("Only the teacher can open this page. If that is you, enter your recovery key.")),
    form(field(t("Recovery key"), key), t("Use the key"), link),
  );
  fill(frame(root, t("For the teacher"), "narrow stack"), panel, backToClass(code));
}

/** @param {Lock} lock */
export function lockPanel(lock) {
  const choose = () => openDialog(t("Lock the teacher's pages"), pinForm(lock, remount));
  const remove = () => request("DELETE", "lock").then(remount);
  const help = lock.has_pin
    ? t("This device locks when a child signs in, and five minutes after you leave these pages.")
    : t("Do children use this device too? Then give it a PIN.");
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("Lock the teacher's pages")),
    h("p", { class: "soft" }, help),
    h(
      "div",
      { class: "cluster" },
      button(lock.has_pin ? t("Change the PIN") : t("Set a PIN"), choose),
      lock.has_pin && button(t("Remove the PIN"), remove),
    ),
    h("p", { class: "soft" }, t("Your recovery key opens this class on any other device.")),
    h(
      "div",
      { class: "cluster" },
      button(t("Recovery key"), () => showRecoveryKey().then(remount)),
    ),
  );
}

/** A PIN can be forgotten, so it comes with a recovery key. @param {Lock} lock @param {() => unknown} done */
function pinForm(lock, done) {
  const [pin, repeated] = [pinInput(), pinInput()];
  async function save() {
    if (pin.value !== repeated.value) throw new Error(t("The two PINs differ. Type them again."));
    await request("PUT", "lock", { pin: pin.value });
    if (!lock.has_key) await showRecoveryKey();
    done();
  }
  const fields = [
    field(t("New PIN"), pin, t("A PIN has 4 to 12 digits.")),
    field(t("The same again"), repeated),
  ];
  return form(fields, t("Set a PIN"), save);
}

/** @param {string} code */
function backToClass(code) {
  return button(t("I am a child in this class"), () => go(`/lesson/${code}`), { icon: "person" });
}

/** Not a password field, or the browser would offer to fill it in for whoever holds the tablet. */
function pinInput() {
  return h("input", { class: "pin", inputmode: "numeric", required: true, autocomplete: "off" });
}

function keyInput() {
  return h("input", {
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
}
