// Keeping the app on the device: the service worker, its cache and its updates. The page never
// waits for any of it. An update takes over in the background, and the next load runs it.

import { closeNote, sayNotStored, sayStored, sayUpdate } from "./notes.js";
import { APP, HOME } from "./site.js";

const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 600_000;
let hasBegun = false;

/** Store all the files, and go on seeing to it. Only the tab that has the database may call it. */
export function keepStored() {
  if (hasBegun) return;
  hasBegun = true;
  if (!navigator.serviceWorker) return sayNotStored();
  /** @type {"stored" | "update" | "not-stored" | undefined} */
  let state = navigator.serviceWorker.controller ? "stored" : undefined;
  let line = Promise.resolve();
  let retry = 0;
  let pause = FIRST_RETRY_MS;

  async function check() {
    const stored = await store().catch(() => null);
    const now = !stored?.isWhole ? "not-stored" : stored.app === APP ? "stored" : "update";
    clearTimeout(retry);
    if (now === "not-stored") {
      retry = setTimeout(checkSoon, pause);
      pause = Math.min(2 * pause, LAST_RETRY_MS);
    }
    if (now !== state) closeNote();
    if (now === "stored") sayStored(now !== state);
    else if (now !== state) (now === "update" ? sayUpdate : sayNotStored)();
    state = now;
  }
  const checkSoon = () => void (line = line.then(check));

  checkSoon();
  addEventListener("online", checkSoon);
  navigator.serviceWorker.addEventListener("controllerchange", checkSoon);
  // On a home screen the page may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || checkSoon());
}

/** @returns {Promise<{app: string, isWhole: boolean} | null>} the version that is in charge */
async function store() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker
    .register(new URL("service-worker.js", HOME))
    .catch(() => serviceWorker.getRegistration(HOME));
  if (registration?.scope !== HOME.href) return null;
  if (!registration.installing) await registration.update().catch(() => {});
  await leaves(registration.installing, "installing");
  const newest = registration.waiting ?? registration.active;
  if (!newest) return null;
  newest.postMessage("take over");
  await leaves(newest, "installed");
  await leaves(newest, "activating");
  return ask(newest);
}

/** @param {ServiceWorker | null} worker @param {ServiceWorkerState} state */
async function leaves(worker, state) {
  while (worker?.state === state) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Have it fetch what its cache lacks. @param {ServiceWorker} worker @returns {Promise<any>} */
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, LAST_RETRY_MS, null); // the browser may stop it before it answers
    worker.postMessage(APP, [port2]);
  });
}
