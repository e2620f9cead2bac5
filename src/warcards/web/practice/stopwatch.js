// How long a child has had a question in front of it.

/** It stands still while the page is hidden. @param {AbortSignal} signal */
export function stopwatch(signal) {
  let [counted, since, running] = [0, performance.now(), !document.hidden];

  /** In milliseconds. */
  function read() {
    return counted + (running ? performance.now() - since : 0);
  }

  function restart() {
    [counted, since] = [0, performance.now()];
  }

  function follow() {
    [counted, since, running] = [read(), performance.now(), !document.hidden];
  }

  document.addEventListener("visibilitychange", follow, { signal });
  return { read, restart };
}
