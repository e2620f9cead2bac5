// A code leads to a room or to a class.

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
  const path = await pathOf(id);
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

/** @param {string} typed a code, or a whole link that ends in one */
async function pathOf(typed) {
  const last = typed.trim().split("/").filter(Boolean).pop() ?? "";
  // A room's code has 6 letters, one that links a device 8, and a recovery key 25.
  if (last.replace(/[^a-z0-9]/gi, "").length >= 8) return `/me/${encodeURIComponent(last)}`;
  const { kind, code } = await get(`codes/${encodeURIComponent(last)}`);
  return kind === "class" ? `/lesson/${code}` : `/room/${code}`;
}
