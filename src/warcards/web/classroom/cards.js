// A card for each child, to print and cut out.

import { pictureCode } from "../practice/pictures.js";
import { printButton } from "../practice/sheets.js";
import { post } from "../shell/api.js";
import { h, useStyles } from "../shell/dom.js";
import { shortDate, t } from "../shell/i18n.js";
import { qrCode, unreachableNote } from "../shell/invitation.js";
import { tabletsButton } from "./tablets.js";
import { byName } from "./visit.js";

useStyles("cards.css", import.meta.url);

/**
 * @typedef {{id: string, name: string, card: string, card_code: string, pictures: string[]}} Card
 */

/** @param {import("./visit.js").ClassVisit} visit */
export async function cardsPage({ group, title, route, query }) {
  /** @type {{cards: Card[]}} */
  const { cards } = await post(`${route}/cards`, {});
  const only = query.get("child");

  /** @param {Card} card */
  async function draw({ name, card, card_code, pictures }) {
    return h(
      "li",
      {},
      h("h2", {}, name),
      await qrCode(`/lesson/${group.code}?card=${card}`),
      pictureCode(pictures),
      h("code", {}, card_code),
      h("p", {}, [title, group.code, shortDate(Date.now() / 1000)].join(" · ")),
    );
  }

  const drawn = await Promise.all(byName(cards.filter(({ id }) => !only || id === only)).map(draw));
  const help = t(
    "A child scans the QR code, or taps the four pictures on a class tablet.",
  );
  return [
    h(
      "div",
      { class: "stack no-print" },
      await unreachableNote(),
      h("div", { class: "cluster" }, printButton(), tabletsButton(group), h("p", {}, help)),
    ),
    h("ul", { class: "plain-list child-cards" }, drawn),
  ];
}
