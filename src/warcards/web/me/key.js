// The recovery key: made once, shown once, and kept on paper.

import { app, get, post } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h, useStyles } from "../shell/dom.js";
import { download } from "../shell/files.js";
import { t } from "../shell/i18n.js";
import { thisDevice } from "./device.js";

useStyles("me.css", import.meta.url);

/**
 * Make a key and show it. Resolves once it is closed: to whether a key was made.
 * @returns {Promise<boolean>}
 */
export async function showRecoveryKey() {
  const title = t("Recovery key");
  const replacing = t("You have a key already. It stops working when you make a new one.");
  const had = (await get("me")).keys.length > 0;
  if (had && !(await confirmed(title, replacing, t("Make a new key")))) return false;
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
