// A game's picture: a few cards on a coloured ground. A game that is not installed shows backs.

import { drawCard } from "../cards/cards.js";
import { h, useStyles } from "../shell/dom.js";
import { allGames } from "../shell/games.js";

useStyles("covers.css", import.meta.url);

const HUES = [162, 8, 268, 212, 32, 338, 190, 236, 130];
const SIGN = /^[+−×÷/=>]$/;

/** The ground comes at once, and the cards as soon as the catalogue is known.
 * @param {string} id */
export function cover(id) {
  const ground = h("div", { class: "cover", style: { "--hue": `${HUES[0]}` } });
  allGames().then(
    (games) => {
      const place = games.findIndex((game) => game.id === id);
      ground.style.setProperty("--hue", `${HUES.at(place % HUES.length)}`);
      ground.append(cardFan(games[place]?.cover ?? "? ? ?"));
    },
    () => ground.append(cardFan("? ? ?")),
  );
  return ground;
}

/** For what is not in the catalogue. @param {string} picture @param {number} place */
export function pictureCover(picture, place) {
  const style = { "--hue": `${HUES.at(place % HUES.length)}` };
  return h("div", { class: "cover", style }, cardFan(picture));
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
