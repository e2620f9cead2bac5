// Shows a notice if the app cannot start. It is in the oldest syntax, so that any browser runs it.
(function () {
  /** @param {string} id */
  function showOnly(id) {
    var screen = document.getElementById("screen");
    var notice = document.getElementById(id);
    if (!screen || !notice) return;
    document.body.removeChild(screen);
    notice.removeAttribute("hidden");
  }

  /** @param {Event} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement) showOnly("not-loaded");
  }

  var isNewEnough =
    "structuredClone" in window &&
    "HTMLDialogElement" in window &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height: 1dvh");
  if (isNewEnough) addEventListener("error", onError, true);
  else showOnly("too-old");
})();
