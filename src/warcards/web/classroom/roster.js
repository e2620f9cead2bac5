// The children of a class, and adding more from a list.

import { printButton, printedOn } from "../practice/sheets.js";
import { request } from "../shell/api.js";
import { button, field, form, iconButton, tick } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { pickFile } from "../shell/files.js";
import { t, tn } from "../shell/i18n.js";
import { messageOf, toast } from "../shell/notices.js";
import { go, remount } from "../shell/router.js";
import { changeChild } from "./changes.js";
import { showPreview } from "./roster-preview.js";
import { tabletsButton } from "./tablets.js";
import { childrenOf, panel } from "./visit.js";

/** @param {import("./visit.js").ClassVisit} visit */
export async function rosterPage({ group, route, path }) {
  const children = await childrenOf(route);
  const pasted = h("textarea", { rows: 6, required: true, spellcheck: "false" });
  /** @param {Blob} list */
  const preview = (list) => showPreview(route, list);

  async function fromFile() {
    const file = await pickFile();
    if (file) await preview(file);
  }

  /** @param {boolean} by_name */
  function allowNames(by_name) {
    request("PATCH", route, { by_name }).catch((error) =>
      remount().then(() => toast(messageOf(error))),
    );
  }

  const rows = children.map((child) =>
    h(
      "li",
      {},
      h("a", { href: `#/child/${child.id}` }, child.name),
      iconButton("pencil", t("Change: {name}", { name: child.name }), () =>
        changeChild(child, children, group.code),
      ),
    ),
  );
  const list = panel(
    tn("{n} child", "{n} children", children.length),
    rows.length > 0 && [
      h(
        "div",
        { class: "cluster" },
        button(t("Cards to print"), () => go(`${path}?tab=cards`), {
          icon: "print",
          kind: "accent",
        }),
        printButton(t("Print the list")),
      ),
      h("ul", { class: "plain-list roster" }, rows),
    ],
    h(
      "div",
      { class: "cluster no-print" },
      tabletsButton(group),
      tick(t("New children may join by typing a name"), group.by_name, allowNames),
    ),
  );
  const adding = panel(
    t("Add the children's names"),
    form(field(t("One name on each line"), pasted), t("Check the names"), () =>
      preview(new Blob([pasted.value])),
    ),
    button(t("Open an Excel or CSV file"), fromFile, { icon: "upload" }),
  );
  adding.classList.add("no-print");
  return [printedOn(), h("div", { class: "columns" }, list, adding)];
}
