// A card for each child, to print and cut out.

import { pictureCode } from "../practice/pictures.js";
import { printButton } from "../practice/sheets.js";
import { post } from "../shell/api.js";
import { h, useStyles } from "../shell/dom.js";
import { shortDate, t } from "../shell/i18n.js";
import { qrCode, unreachableNote } from "../shell/invitation.js";
import { byName } from "./visit.js";

useStyles("cards.css", import.meta.url);

/** @typedef {{id: string, name: string, card: string, pictures: string[]}} Card */

/** @param {import("./visit.js").ClassVisit} visit */
export async function cardsPage({ group, title, route, query }) {
  /** @type {{cards: Card[]}} */
  const { cards } = await post(`${route}/cards`, {});
  const only = query.get("child");

  /** @param {Card} card */
  async function draw({ name, card, pictures }) {
    return h(
      "li",
      {},
      h("h2", {}, name),
      await qrCode(`/lesson/${group.code}?card=${card}`),
      pictureCode(pictures),
      h("p", {}, [title, group.code, shortDate(Date.now() / 1000)].join(" · ")),
    );
  }

  const drawn = await Promise.all(byName(cards.filter(({ id }) => !only || id === only)).map(draw));
  const help = t(
    "A child scans the QR code, or opens the class on a tablet and taps the four pictures.",
  );
  return [
    h(
      "div",
      { class: "stack no-print" },
      await unreachableNote(),
      h("div", { class: "cluster" }, printButton(), h("p", {}, help)),
    ),
    h("ul", { class: "plain-list child-cards" }, drawn),
  ];
}
