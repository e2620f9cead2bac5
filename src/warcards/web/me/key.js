// The recovery key: made once, shown once, and kept on paper.

import { app, get, post, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h, useStyles } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { t } from "../shell/i18n.js";
import { thisDevice } from "./device.js";
import { row, when } from "./panel.js";

useStyles("me.css", import.meta.url);

/** @typedef {{id: string, starts: string, created: number}} Key */

/**
 * Make a key and show it. Resolves once it is closed: to whether a key was made.
 * @returns {Promise<boolean>}
 */
export async function showRecoveryKey() {
  const title = t("Recovery key");
  const another = t(
    "You have a key already. It goes on working until you revoke it under “Devices and backup”.",
  );
  const had = (await get("me")).keys.length > 0;
  if (had && !(await confirmed(title, another, t("Make a new key")))) return false;
  const [{ key }, { address }] = await Promise.all([post("me/key", thisDevice()), app()]);
  const lines = [
    t(
      "To get your games, house rules and classes back, open the app at {address} on any " +
        "device, choose “Join by code”, and type this key.",
      { address },
    ),
    t("It is shown only once. Keep it safe: whoever has it gets in as you."),
  ];
  const file = [title, key, ...lines].join("\n\n");
  const dialog = openDialog(
    title,
    [h("p", { class: "code" }, key), lines.map((line) => h("p", {}, line))],
    [
      button(t("Download"), () => download("warcards-key.txt", file), { icon: "download" }),
      button(t("Print"), () => print(), { icon: "print", kind: "accent" }),
    ],
  );
  dialog.classList.add("recovery-key");
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(true)));
}

/** As its owner can tell it from her other keys. @param {Key} key */
export function keyName({ starts, created }) {
  return starts ? `${starts}-…` : when(created);
}

/** @param {Key} key @param {string} maker the device's name @param {() => unknown} onchange */
export function keyRow(key, maker, onchange) {
  async function revoke() {
    const question = t("The key stops working. Devices that are linked stay linked.");
    if (!(await confirmed(keyName(key), question, t("Revoke the key")))) return;
    await request("DELETE", `me/keys/${key.id}`);
    await onchange();
  }
  const notes = [key.starts && when(key.created), maker];
  return row(keyName(key), notes, button(t("Revoke"), revoke));
}
