// A game's picture: a few cards on a coloured ground. A game that has none shows backs.

import { drawCard } from "../cards/cards.js";
import { h, useStyles } from "../shell/dom.js";
import { COVERS } from "./cover-cards.js";

useStyles("covers.css", import.meta.url);

const HUES = [162, 8, 268, 212, 32, 338, 190, 236, 130];
const SIGN = /^[+−×=>]$/;

/** @param {string} game */
export function cover(game) {
  const hue = HUES.at(Object.keys(COVERS).indexOf(game) % HUES.length);
  const props = { class: "cover", style: { "--hue": `${hue}` } };
  return h("div", props, cardFan(COVERS[game] ?? "? ? ?"));
}

/** @param {string} picture cards, with "?" for a back, and perhaps a sign between two of them */
export function cardFan(picture) {
  const parts = picture.split(" ");
  const sign = parts.find((part) => SIGN.test(part));
  const cards = parts.filter((part) => part !== sign);
  const drawn = cards.map((code, place) => {
    const card = drawCard(code === "?" ? null : code);
    card.style.setProperty("--place", `${(2 * place) / (cards.length - 1) - 1}`);
    return card;
  });
  const spread = sign ? 1.05 : Math.min(0.35 + 0.15 * cards.length, 0.9);
  const props = { class: "card-fan", "aria-hidden": true, style: { "--spread": `${spread}` } };
  return h("div", props, drawn, sign && h("b", { "data-sign": sign }));
}
