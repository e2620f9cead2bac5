import { field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/** @param {string} value @param {(typed: string) => unknown} change */
export function seedField(value, change) {
  const verbatim = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = h("input", { ...verbatim, value });
  input.addEventListener("input", () => change(input.value));
  const help = t("The same seed deals the same cards. Leave it empty for a new shuffle.");
  return field(t("Seed"), input, help);
}
