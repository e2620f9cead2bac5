// The children of a class, and adding more from a list.

import { printButton, printedOn } from "../practice/sheets.js";
import { post, request } from "../shell/api.js";
import { button, field, form, iconButton, tick } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { pickFile } from "../shell/files.js";
import { t, tn } from "../shell/i18n.js";
import { messageOf, toast } from "../shell/notices.js";
import { go, remount } from "../shell/router.js";
import { changeChild } from "./changes.js";
import { childrenOf, panel } from "./visit.js";

/** @typedef {{name: string, present: boolean}[]} Names */

/** @param {import("./visit.js").ClassVisit} visit */
export async function rosterPage({ group, route, path }) {
  const children = await childrenOf(route);
  const pasted = h("textarea", { rows: 6, required: true, spellcheck: "false" });
  /** @param {Blob} list */
  const preview = async (list) => showPreview(route, await post(`${route}/roster`, list));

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
      { class: "no-print" },
      tick(t("Children may also join by typing a name"), group.by_name, allowNames),
    ),
  );
  const adding = panel(
    t("Add the children's names"),
    form(field(t("One name on each line"), pasted), t("Check the names"), () =>
      preview(new Blob([pasted.value])),
    ),
    button(t("Open a CSV file"), fromFile, { icon: "upload" }),
  );
  adding.classList.add("no-print");
  return [printedOn(), h("div", { class: "columns" }, list, adding)];
}

/** @param {string} route @param {{names: Names, swapped: Names | null}} found */
function showPreview(route, { names, swapped }) {
  const list = h("ul", { class: "plain-list preview" });
  /** @type {{box: HTMLInputElement, name: HTMLInputElement}[]} */
  let lines = [];

  function draw() {
    lines = names.map(({ name, present }) => ({
      box: h("input", {
        type: "checkbox",
        checked: !present,
        "aria-label": t("Add: {name}", { name }),
      }),
      name: h("input", { value: name, "aria-label": t("Name") }),
    }));
    /** @param {number} place */
    function note(place) {
      const { name, present } = names[place];
      if (present) return t("Already in the class");
      const twice = names.findIndex((other) => other.name === name) < place;
      return twice && t("Twice in the list");
    }
    fill(
      list,
      lines.map(({ box, name }, place) => h("li", {}, box, name, h("small", {}, note(place)))),
    );
  }

  function swap() {
    if (swapped) [names, swapped] = [swapped, names];
    draw();
  }

  async function add() {
    const chosen = lines.filter(({ box }) => box.checked).map(({ name }) => name.value);
    if (chosen.length) await post(`${route}/children`, { names: chosen });
    await remount();
  }

  draw();
  openDialog(
    tn("{n} name found", "{n} names found", names.length),
    [swapped && button(t("Swap first name and surname"), swap, { icon: "shuffle" }), list],
    [button(t("Add the ticked names"), add, { kind: "accent" })],
  );
}
