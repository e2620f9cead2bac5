// A code leads to a room or to a class.

import { sharedRulesPath } from "../setup/paste-link.js";
import { get } from "../shell/api.js";
import { field, form } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { go } from "../shell/router.js";

/**
 * @param {HTMLElement} _root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(_root, { id, signal }) {
  const path = await pathOf(id.replace(/%\w\w/g, " "));
  if (!signal.aborted) go(path, { replace: true });
}

export function askForCode() {
  const code = h("input", {
    class: "code",
    required: true,
    pattern: ".*\\S.*",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const help = t("It is on the screen of whoever invited you.");
  const join = async () => go(await pathOf(code.value));
  openDialog(t("Join by code"), form(field(t("Code"), code, help), t("Join"), join));
  code.focus();
}

/** @param {string} pasted a code or a link, perhaps among other words */
async function pathOf(pasted) {
  const rules = sharedRulesPath(pasted);
  if (rules) return rules;
  const words = pasted.replace(/\S*#\/|[/.]/g, " ").trim();
  const { kind, code } = await get(`codes/${encodeURIComponent(words || "-")}`);
  return kind === "device" ? `/me/${code}` : kind === "class" ? `/lesson/${code}` : `/room/${code}`;
}
