// How to bring in another device: a QR code, a short code and a link.

import { app, request } from "./api.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { toast } from "./notices.js";

/**
 * @param {string} path such as "/join/KQ7M2X"
 * @param {string} [code]
 */
export async function invitation(path, code) {
  const { address } = await app();
  const qr = await qrCode(path);
  const link = h("input", {
    readonly: true,
    value: `${address}/#${path}`,
    "aria-label": t("Link"),
  });
  const byCode = code && [
    h(
      "p",
      { class: "soft" },
      t("Scan the picture, or open {address} and enter this code:", {
        address: address.replace(/^https?:\/\//, ""),
      }),
    ),
    h("p", { class: "code" }, code),
  ];
  return h(
    "div",
    { class: "invitation stack" },
    await unreachableNote(),
    h("div", { class: "invitation-codes" }, qr, byCode && h("div", {}, byCode)),
    h(
      "div",
      { class: "invitation-link" },
      link,
      button(t("Copy"), () => copy(link), { icon: "copy" }),
    ),
  );
}

/**
 * A picture that leads another device to a screen of this app.
 * @param {string} path such as "/join/KQ7M2X"
 */
export async function qrCode(path) {
  const picture = await request("GET", `qr?${new URLSearchParams({ path: `/#${path}` })}`);
  const src = `data:image/svg+xml,${encodeURIComponent(await picture.text())}`;
  return h("img", { src, alt: t("QR code of the link") });
}

/** Null if other devices can reach the server. */
export async function unreachableNote() {
  if ((await app()).reachable) return null;
  const text = t(
    "Other devices cannot reach this computer yet. Stop the app, and start it like this:",
  );
  return h("p", { class: "note" }, text, " ", h("code", {}, "war serve --lan"));
}

/** @param {HTMLInputElement} link */
async function copy(link) {
  link.select();
  // On plain http there is no navigator.clipboard.
  if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
  else if (!document.execCommand("copy")) return;
  toast(t("The link is copied."));
}
