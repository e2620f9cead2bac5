import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";

/** @param {HTMLElement} root */
export function mount(root) {
  frame(root, t("War"));
}
