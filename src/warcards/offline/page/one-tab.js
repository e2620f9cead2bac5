// Only one tab may have the database open. Plain http has no locks: there the latest tab has it.

import { NAME } from "./site.js";

// After a reload, the page that was here may hold the lock for a moment more.
const PATIENCE_MS = 1500;

/**
 * Resolves once this is the only tab.
 * @param {() => void} onOtherTab called if another has the app, or takes it later
 * @returns {Promise<void>}
 */
export async function beTheOnlyTab(onOtherTab) {
  if (!navigator.locks) return;
  // A slow device must not take its own delay for another tab.
  const { held } = await navigator.locks.query().catch(() => ({ held: [] }));
  let waited = false;
  const timer = setTimeout(() => {
    waited = Boolean(held?.some(({ name }) => name === NAME));
    if (waited) onOtherTab();
  }, PATIENCE_MS);
  return new Promise((resolve) => {
    navigator.locks
      .request(NAME, () => {
        clearTimeout(timer);
        // The other tab may have brought in a newer version meanwhile.
        if (waited) location.reload();
        else resolve();
        return new Promise(() => {});
      })
      .catch((error) => {
        clearTimeout(timer);
        if (error.name === "AbortError") onOtherTab();
        else resolve(); // storage is blocked, which the worker will report
      });
  });
}

export async function takeOver() {
  await navigator.locks?.request(NAME, { steal: true }, () => {});
  location.reload();
}
