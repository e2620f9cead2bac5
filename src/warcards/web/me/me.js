// Keeping one's things: on other devices, by a key on paper, and in a file.

import { app, get, post, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { download, pickFile } from "../shell/files.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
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
  if (!linkable) return fill(main, backupPanel());

  async function draw() {
    const { devices, keys } = await get("me");
    fill(main, devicesPanel(devices, keys, draw), keyPanel(devices, keys, draw), backupPanel());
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

function backupPanel() {
  const limits = t(
    "Restoring only adds: nothing is replaced. A game on several devices is included once it " +
      "is over.",
  );
  return panel(
    t("Backup"),
    t("One file takes your games and house rules to another server, or to the offline app."),
    h("p", { class: "soft" }, limits),
    button(t("Download a backup"), saveBackup, { icon: "download", kind: "accent" }),
    button(t("Restore a backup"), restoreBackup, { icon: "upload" }),
  );
}

async function saveBackup() {
  const day = new Date().toLocaleDateString("sv"); // year, month, day
  download(`warcards-${day}.json`, await (await request("GET", "backup")).blob());
}

async function restoreBackup() {
  const file = await pickFile();
  if (!file) return;
  const { added, damaged } = await post("backup", file);
  const lines = Object.values(added).some(Boolean)
    ? [
        t("Games in progress added: {n}", { n: added.unfinished }),
        t("Finished games added: {n}", { n: added.finished }),
        t("House rules added: {n}", { n: added.house_rules }),
      ]
    : [t("There is nothing new in this backup.")];
  const lost = t("Damaged, and left out: {n}", { n: damaged });
  openDialog(
    t("Restore a backup"),
    [lines.map((line) => h("p", {}, line)), damaged > 0 && h("p", { class: "problem" }, lost)],
    [button(t("Home"), () => go("/"), { icon: "home", kind: "accent" })],
  );
}
