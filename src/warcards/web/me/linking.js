// Making several devices one visitor, and taking one away again.

import { get, post, request } from "../shell/api.js";
import { button, field, form } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { shortDate, t } from "../shell/i18n.js";
import { invitation } from "../shell/invitation.js";
import { toast } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { thisDevice } from "./device.js";

/** @typedef {{id: string, name: string, linked: number, this: boolean}} Device */

const LOOK_EVERY_MS = 2000;

/** Resolves once the code is no longer shown. */
export async function showLinkCode() {
  const { code } = await post("me/code", thisDevice());
  const count = async () => (await get("me")).devices.length;
  const [before, invite] = await Promise.all([count(), invitation(`/me/${code}`, code)]);
  async function revoke() {
    await request("DELETE", "me/code");
    dialog.close();
  }
  const limits = t("The code works once, for ten minutes. Give it only to a device of your own.");
  const dialog = openDialog(
    t("Link another device"),
    [invite, h("p", { class: "soft" }, limits)],
    [button(t("Revoke the code"), revoke)],
  );
  const looking = setInterval(async () => {
    if ((await count().catch(() => before)) <= before || !dialog.open) return;
    dialog.close();
    toast(t("The devices are linked."));
  }, LOOK_EVERY_MS);
  await new Promise((closed) => dialog.addEventListener("close", closed));
  clearInterval(looking);
}

/** A code that came in a link is only filled in: a stranger may have sent it. */
export function askForCodeOrKey(given = "") {
  const code = h("input", {
    value: given,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  async function link() {
    await post("me/link", { code: code.value.trim().split("/").pop(), ...thisDevice() });
    go("/", { replace: true });
    dialog.close();
    toast(t("The devices are linked."));
  }
  const help = t(
    "All that this device has is put together with all that the code's owner has, and both see " +
      "everything. Use only a code or key of your own.",
  );
  const fields = field(t("Code or recovery key"), code, help);
  const dialog = openDialog(t("Link this device"), form(fields, t("Link this device"), link));
  if (!given) code.focus();
}

/** @param {Device} device @param {() => unknown} onchange */
export function deviceRow(device, onchange) {
  const name = device.name || t("A device");
  async function revoke() {
    const question = t("It will no longer see your things. They stay on your other devices.");
    if (!(await confirmed(name, question, t("Unlink")))) return;
    await request("DELETE", `me/devices/${device.id}`);
    await onchange();
  }
  const note = device.this ? t("This device") : shortDate(device.linked);
  const words = h("div", {}, h("b", {}, name), h("p", { class: "soft" }, note));
  return h("li", {}, words, button(t("Unlink"), revoke));
}
