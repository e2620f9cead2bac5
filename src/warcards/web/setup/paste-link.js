// A link to rules holds the rules themselves, so it opens here whichever address it names.

import { field, form } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { go } from "../shell/router.js";

/** @param {string} pasted a link, perhaps among other words */
export function sharedRulesPath(pasted) {
  return pasted.match(/#(\/rules\/[\w%&=?+*.-]*[\w*-])/)?.[1];
}

export function askForLink() {
  const link = h("input", { required: true, autocomplete: "off", spellcheck: "false" });
  const problem = h("p", { class: "problem", role: "alert" });
  function open() {
    const path = sharedRulesPath(link.value);
    if (path) go(path);
    else problem.textContent = t("That is not a whole link to house rules. Ask for it again.");
  }
  const help = t("Paste the link that another family sent you.");
  openDialog(t("Open shared rules"), form([field(t("Link"), link, help), problem], t("Open"), open));
  link.focus();
}
