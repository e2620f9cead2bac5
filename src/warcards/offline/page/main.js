// The offline app's start. It runs before the page's own main.js, and puts the host in a worker.

import { h } from "../../web/shell/dom.js";
import { t } from "../../web/shell/i18n.js";
import { useTransport } from "../../web/shell/transport.js";
import { downloadParts } from "./download.js";
import { keepStored } from "./installing.js";
import { beTheOnlyTab } from "./one-tab.js";
import { showProblem } from "./problems.js";
import { ADDRESS, NAME, SITE } from "./site.js";
import { workerTransport } from "./worker-transport.js";

const DOWNLOADS_SHARE = 0.85; // of the progress bar; the rest is Python's start
const AFTER_FIRST_SCREEN_MS = 1000; // storing the other files must not hold it up

/** @type {Worker | undefined} */
let worker;

/** Whatever waits for the host goes on waiting. @param {import("./problems.js").Problem} problem */
function stop(problem) {
  worker?.terminate();
  if (problem !== "other-tab") keepStored(); // an update may be what mends it
  showProblem(problem);
  return /** @type {Promise<never>} */ (new Promise(() => {}));
}

/** @param {Promise<void>} mayStart */
async function startHost(mayStart) {
  const words = h("span");
  const bar = h("progress", { max: 1, value: 0 });
  const loading = h("aside", { id: "loading", class: "panel" }, h("label", {}, words, bar));
  document.body.append(loading);
  await mayStart;
  const parts = await downloadParts((share) => {
    words.textContent = t("Getting the games ready…");
    bar.value = share * DOWNLOADS_SHARE;
  }).catch(() => stop("download"));
  // Another tab may have taken over during the download.
  if (document.body.dataset.problem) return stop("other-tab");
  const running = await run(parts);
  loading.remove();
  setTimeout(keepStored, AFTER_FIRST_SCREEN_MS);
  return running;
}

/** @param {Record<string, ArrayBuffer>} parts @returns {Promise<Worker>} */
function run(parts) {
  const made = (worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  const { version, lock } = SITE;
  const isWebKit = navigator.vendor.startsWith("Apple"); // which a worker cannot see
  const start = { parts, lock, version, address: ADDRESS, storage: NAME, isWebKit };
  made.postMessage({ type: "start", ...start }, Object.values(parts));
  // An error without a message is a script that did not load.
  made.onerror = ({ message }) => stop(message ? "stopped" : "download");
  let hasSaved = false;
  return new Promise((resolve) => {
    made.onmessage = ({ data }) => {
      if (data.type === "ready") resolve(made);
      if (data.type === "failed") stop(data.problem);
      if (data.type !== "saved" || hasSaved) return;
      // Firefox asks the user about this, so it waits until there is something to keep.
      hasSaved = true;
      navigator.storage?.persist?.();
    };
  });
}

// can-start.js takes the screen away where it cannot be shown.
if (!document.getElementById("screen")) document.body.dataset.problem = "no-start";
else if (!self.WebAssembly || !self.DecompressionStream) showProblem("too-old");
else {
  const mayStart = beTheOnlyTab(() => stop("other-tab"));
  useTransport(workerTransport(() => startHost(mayStart)));
}
