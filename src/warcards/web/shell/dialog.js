import { button, iconButton } from "./controls.js";
import { h, newId } from "./dom.js";
import { t } from "./i18n.js";

/** @import { Child } from "./dom.js" */

/**
 * A modal dialog. Escape, its cross, a tap outside it and leaving the screen all close it.
 * @param {string} title
 * @param {Child} body
 * @param {Node[]} [actions]
 */
export function openDialog(title, body, actions = []) {
  const id = newId();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "dialog", "aria-labelledby": id, onclose: () => dialog.remove() },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { id }, title),
      iconButton("close", t("Close"), () => dialog.close()),
    ),
    h("div", { class: "dialog-body stack", tabindex: 0 }, body),
    actions.length > 0 && h("div", { class: "dialog-actions cluster" }, actions),
  );
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} yes the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, yes) {
  const dialog = openDialog(title, h("p", {}, text), [
    button(t("Cancel"), () => dialog.close()),
    button(yes, () => dialog.close("yes"), { kind: "accent" }),
  ]);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
