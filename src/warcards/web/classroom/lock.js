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
import { keyInput, pinInput, unlockFields } from "../shell/unlock.js";

/**
 * @typedef {object} Lock
 * @property {boolean} has_children in any class of this visitor's
 * @property {boolean} has_key
 * @property {boolean} has_pin
 * @property {boolean} has_lock with a PIN or without
 * @property {boolean} locked
 * @property {boolean} shared children have signed in at this device
 */

/** @returns {Promise<Lock>} */
export function lockState() {
  return get("lock");
}

/**
 * Resolves once children can be given this device. If it is their teacher's, that takes a PIN.
 * Another class is never kept out: it may be a child who opened a class here.
 * @param {HTMLElement} panel in which to ask for one
 * @param {boolean} isTheirTeachers
 */
export async function lockBeforeChildren(panel, isTheirTeachers) {
  const lock = await lockState();
  if (lock.has_lock || !(isTheirTeachers || (lock.has_children && !lock.shared))) return;
  await new Promise((done) =>
    fill(
      panel,
      h("h2", {}, t("Give this device to your teacher first")),
      h("p", {}, t("It holds the teacher's pages. A PIN keeps children out of them.")),
      pinForm(lock, () => done(null)),
      !isTheirTeachers && button(t("Go on without a PIN"), () => done(null)),
    ),
  );
}

/** After a teacher has entered a class tablet. Resolves once she has a PIN there, or declines. */
export async function offerPin() {
  const lock = await lockState();
  if (!lock.has_lock || lock.has_pin) return;
  const why = t("Children use this device. Without a PIN, only your recovery key unlocks it.");
  const dialog = openDialog(t("Lock the teacher's pages"), [
    h("p", {}, why),
    pinForm(lock, () => dialog.close()),
  ]);
  await new Promise((closed) => dialog.addEventListener("close", closed));
}

/** @param {HTMLElement} root @param {string | null} code of the class that a child was after */
export async function askToUnlock(root, code) {
  const { has_pin } = await lockState();
  const fields = unlockFields(has_pin, (secret) => post("lock/open", secret).then(remount));
  const panel = h("div", { class: "panel stack" }, fields);
  fill(frame(root, t("For the teacher"), "narrow stack"), panel, code && backToClass(code));
  panel.querySelector("input")?.focus();
}

/** On a device that does not know the teacher. @param {HTMLElement} root @param {string} code */
export function askForKey(root, code) {
  const key = keyInput();
  async function link() {
    // A child may have opened a class here and locked it. Her key opens that lock too.
    if ((await lockState()).locked) await post("lock/open", { key: key.value });
    await post("me/link", { ...thisDevice(), code: key.value });
    key.value = "";
    await offerPin();
    await remount();
  }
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
  const help = lock.has_lock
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
