// Making several devices one visitor, and taking one away again.

import { offerPin } from "../classroom/lock.js";
import { get, post, request } from "../shell/api.js";
import { button, field, form, iconButton } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { invitation } from "../shell/invitation.js";
import { toast } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { remember } from "../shell/storage.js";
import { keyInput } from "../shell/unlock.js";
import { thisDevice } from "./device.js";
import { keyName } from "./key.js";
import { row, when } from "./panel.js";

/** @typedef {{id: string, name: string, linked: number, this: boolean, keys: string[]}} Device */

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
  const code = keyInput();
  code.value = given;
  async function link() {
    await post("me/link", { code: code.value, ...thisDevice() });
    dialog.close();
    await offerPin();
    go("/", { replace: true });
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

/** @param {Device} device */
export function deviceName({ name }) {
  return name || t("A device");
}

/** @param {Device} device @param {import("./key.js").Key[]} keys @param {() => unknown} onchange */
export function deviceRow(device, keys, onchange) {
  const name = deviceName(device);
  const route = `me/devices/${device.id}`;

  function rename() {
    const typed = h("input", { required: true, autocomplete: "off", value: device.name });
    async function save() {
      await request("PATCH", route, { name: typed.value });
      dialog.close();
      await onchange();
    }
    const dialog = openDialog(name, form(field(t("Name"), typed), t("Rename"), save));
    typed.select();
  }

  async function unlink() {
    const loses = device.this
      ? t(
          "This is the device in your hand. It will lose your games, history, house rules, " +
            "children's results and classes. They stay on your other devices.",
        )
      : t("It will no longer see your things. They stay on your other devices.");
    const made = keys.filter(({ id }) => device.keys.includes(id)).map(keyName);
    const revoked = t("These recovery keys stop working too: {keys}", { keys: made.join("; ") });
    if (!(await confirmed(name, made.length ? `${loses} ${revoked}` : loses, t("Unlink")))) return;
    await request("DELETE", route);
    if (device.this) remember("practice", null);
    await onchange();
  }

  return row(
    name,
    [device.this && t("This device"), when(device.linked)],
    iconButton("pencil", t("Change: {name}", { name }), rename),
    button(t("Unlink"), unlink),
  );
}
