// Keeping the app on the device: the service worker, its updates, and the home screen.

import { button, iconButton } from "../../web/shell/controls.js";
import { h } from "../../web/shell/dom.js";
import { t } from "../../web/shell/i18n.js";
import { HOME } from "./site.js";

/** @type {any} */
let installPrompt;
addEventListener("beforeinstallprompt", (event) => (installPrompt = event));

/** Change to a version that has arrived whole. Only the tab that has the database may call it. */
export async function useUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration(HOME).catch(() => null);
  const update = registration?.waiting;
  if (!update || registration.scope !== HOME.href || !registration.active) return;
  await new Promise((resolve) => {
    update.onstatechange = () => update.state !== "activating" && resolve(null);
    update.postMessage("take over");
  });
  location.reload();
  await new Promise(() => {});
}

/** Store all the files for use with no network, and look for a new version now and then. */
export async function install() {
  const notKept = () =>
    note(t("War could not be stored on this device, so it needs the network to start."));
  if (!navigator.serviceWorker) return notKept();
  const registering = navigator.serviceWorker.register(new URL("service-worker.js", HOME));
  const registration = await registering.catch(() => null);
  if (!registration) return navigator.serviceWorker.controller ? undefined : notKept();

  const follow = () => {
    const worker = registration.installing;
    const isFirst = !registration.active;
    worker?.addEventListener("statechange", () => {
      if (isFirst && worker.state === "activated") offerHomeScreen();
      else if (isFirst && worker.state === "redundant" && !registration.active) notKept();
      else if (!isFirst && worker.state === "installed") offerUpdate();
    });
  };
  follow();
  registration.addEventListener("updatefound", follow);
  if (registration.waiting && registration.active) offerUpdate();
  // On a home screen the page may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function offerUpdate() {
  note(t("A new version is ready."), button(t("Update"), useUpdate, { kind: "accent" }));
}

function offerHomeScreen() {
  const ready = t("War now works without the network.");
  if (installPrompt) {
    const add = () => installPrompt.prompt().then(closeNote);
    note(ready, button(t("Add to home screen"), add, { kind: "accent" }));
  } else if (/** @type {any} */ (navigator).standalone === false) {
    note(`${ready} ${t("To keep it, tap Share and then Add to Home Screen.")}`);
  } else note(ready);
}

/** It shows on Home only, and so never during a game. @param {string} text @param {Node} [action] */
function note(text, action) {
  closeNote();
  const close = iconButton("close", t("Close"), closeNote);
  const words = h("p", { role: "status" }, text);
  document.body.append(h("aside", { id: "offline-note", class: "panel" }, words, action, close));
}

function closeNote() {
  document.getElementById("offline-note")?.remove();
}
