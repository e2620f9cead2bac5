// Not a module, and in the oldest syntax, so that any browser can run it and show the notice.
(function () {
  var canPlay =
    "structuredClone" in window &&
    "HTMLDialogElement" in window &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("height: 1dvh");
  var screen = document.getElementById("screen");
  var notice = document.getElementById("too-old");
  if (canPlay || !screen || !notice) return;
  document.body.removeChild(screen);
  notice.removeAttribute("hidden");
})();
