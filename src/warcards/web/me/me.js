// Keeping one's things: on other devices, by a key on paper, and in a file.

import { app, get } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { backupPanel } from "./backup.js";
import { keyRow, showRecoveryKey } from "./key.js";
import { askForCodeOrKey, deviceName, deviceRow, showLinkCode } from "./linking.js";
import { panel } from "./panel.js";

useStyles("me.css", import.meta.url);

/** @import { Key } from "./key.js" */
/** @import { Device } from "./linking.js" */

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit `id` is a link code or a key
 */
export async function mount(root, { id, signal, keepInAddress }) {
  if (id) keepInAddress("/me");
  const linkable = (await app()).can.includes("devices");
  const main = frame(root, linkable ? t("Devices and backup") : t("Backup"), "me narrow stack");
  if (!linkable) return fill(main, backupPanel(false));

  async function draw() {
    const { devices, keys } = await get("me");
    fill(main, devicesPanel(devices, keys, draw), keyPanel(devices, keys, draw), backupPanel(true));
  }

  await draw();
  if (id && !signal.aborted) askForCodeOrKey(decodeURIComponent(id));
}

/** @param {Device[]} devices @param {Key[]} keys @param {() => unknown} redraw */
function devicesPanel(devices, keys, redraw) {
  const rows = devices.map((device) => deviceRow(device, keys, redraw));
  const another = () => showLinkCode().then(redraw);
  return panel(
    t("Your devices"),
    t("Linked devices share their games, history, house rules and classes."),
    rows.length > 1 && h("ul", { class: "plain-list devices" }, rows),
    button(t("Link another device"), another, { icon: "devices", kind: "accent" }),
    button(t("Enter a code or key"), () => askForCodeOrKey()),
  );
}

/** @param {Device[]} devices @param {Key[]} keys @param {() => unknown} redraw */
function keyPanel(devices, keys, redraw) {
  const rows = keys.map((key) => {
    const makers = devices.filter((device) => device.keys.includes(key.id));
    return keyRow(key, makers.length === 1 ? deviceName(makers[0]) : "", redraw);
  });
  const label = keys.length ? t("Make a new key") : t("Make a key");
  return panel(
    t("Recovery key"),
    t("Print a key, and you get everything back after a lost phone or a new Wi-Fi address."),
    rows.length > 0 && h("ul", { class: "plain-list devices" }, rows),
    button(label, () => showRecoveryKey().then(redraw), { icon: "print", kind: "accent" }),
  );
}
