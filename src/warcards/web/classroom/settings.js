// A class's name, its rule for "fluent", the lock, and deleting it.

import { app, request } from "../shell/api.js";
import { button, field, form } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t, tn } from "../shell/i18n.js";
import { go, remount } from "../shell/router.js";
import { ruleForm } from "./changes.js";
import { lockPanel } from "./lock.js";
import { panel } from "./visit.js";

/** @param {import("./visit.js").ClassVisit} visit */
export async function settingsPage({ group, title, route, lock }) {
  const { keep_days } = await app();
  const name = h("input", { value: group.name, autocomplete: "off" });
  const rename = () => request("PATCH", route, { name: name.value }).then(remount);

  async function remove() {
    const question = t("Delete this class and all its results for good?");
    if (!(await confirmed(title, question, t("Delete")))) return;
    await request("DELETE", route);
    go("/");
  }

  const kept = tn(
    "A class is deleted after {n} day without use.",
    "A class is deleted after {n} days without use.",
    keep_days,
  );
  return h(
    "div",
    { class: "columns" },
    panel(
      t("When is a fact fluent?"),
      ruleForm(group.fluency, route),
      h("p", { class: "soft" }, t("It applies to past answers too. Children never see a clock.")),
    ),
    lockPanel(lock),
    panel(
      t("The class"),
      form(field(t("Name of the class"), name), t("Rename"), rename),
      keep_days > 0 && h("p", { class: "soft" }, kept),
      button(t("Delete the class"), remove, { icon: "trash", kind: "danger" }),
    ),
  );
}
