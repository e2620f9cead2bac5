// A titled list of things that someone has, each with a picture and perhaps a bin.

import { iconButton } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { cover } from "./covers.js";

useStyles("shelf.css", import.meta.url);

/**
 * @typedef {object} Item
 * @property {string} game
 * @property {string} [path] without one, it cannot be opened and its lines say why
 * @property {string} title
 * @property {string} [call] what it waits for this visitor to do
 * @property {string[]} lines
 * @property {Node} [extra] one more button
 * @property {Discard} [discard]
 */
/**
 * @typedef {object} Discard
 * @property {() => unknown} run
 * @property {string} [question] what exactly it does, if it is no plain deletion
 * @property {string} [verb]
 */

/**
 * @param {string} heading
 * @param {Item[]} items
 * @param {{shown?: number, open?: boolean, footer?: Node | false}} [how] the others are folded away
 */
export function shelf(heading, items, { shown = 3, open, footer } = {}) {
  const section = h("section", { class: "shelf stack" });
  /** @param {Item[]} some */
  const list = (some) =>
    h(
      "ul",
      { class: "plain-list" },
      some.map((item) => row(item, remove)),
    );

  /** @param {Item} item */
  async function remove(item) {
    const { run, question = t("Delete this for good?"), verb = t("Delete") } = item.discard ?? {};
    if (!(await confirmed(item.title, question, verb))) return;
    await run?.();
    items = items.filter((other) => other !== item);
    draw();
  }

  function draw() {
    const older = items.slice(shown);
    const more = h("summary", {}, t("More: {n}", { n: older.length }));
    open = section.querySelector("details")?.open ?? open;
    section.hidden = items.length === 0 && !footer;
    fill(
      section,
      h("h2", {}, heading),
      list(items.slice(0, shown)),
      older.length > 0 && h("details", { open }, more, list(older)),
      footer,
    );
  }

  draw();
  return section;
}

/**
 * @param {Item} item
 * @param {(item: Item) => unknown} remove
 */
function row(item, remove) {
  const lines = item.lines.map((line) => h("p", { class: "soft" }, line));
  const call = item.call && h("p", { class: "call" }, item.call);
  const face = [cover(item.game), h("div", {}, h("h3", {}, item.title), call, lines)];
  const bin = `${item.discard?.verb ?? t("Delete")}: ${item.title}`;
  return h(
    "li",
    {},
    item.path ? h("a", { href: `#${item.path}` }, face) : h("div", { class: "unopenable" }, face),
    item.extra,
    item.discard && iconButton("trash", bin, () => remove(item)),
  );
}

/** Names in right-to-left scripts keep their places. @param {string[]} names */
export function listed(names) {
  return names.map((name) => `\u2068${name}\u2069`).join(", ");
}
