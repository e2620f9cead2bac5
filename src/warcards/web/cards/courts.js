// The portraits. Each is drawn around the middle of its face, and its shoulders end 64 below that.

import { svg } from "../shell/dom.js";
import { INK, disc, line, shape, sign } from "./shapes.js";

/** @typedef {{robe: string, trim: string, halo: string, skin: string, hair: string}} Colours */

/** @type {Record<string, Colours>} */
const COLOURS = {
  S: { robe: "#27488f", trim: "#16295a", halo: "#dfe8f8", skin: "#f3c9a5", hair: "#2c2a38" },
  H: { robe: "#cf2b3a", trim: "#8c1424", halo: "#fde3df", skin: "#f8d5b8", hair: "#b4571f" },
  D: { robe: "#d9482b", trim: "#962611", halo: "#fdeccb", skin: "#d9a273", hair: "#5a3320" },
  C: { robe: "#1f6b57", trim: "#10402f", halo: "#dcefe3", skin: "#b97d52", hair: "#26212b" },
  X: { robe: "#7440b0", trim: "#1f9d8b", halo: "#f0e4fb", skin: "#f8d5b8", hair: "#b4571f" },
};
const SHOULDERS = "M-37 58C-37 36-24 28 0 26 24 28 37 36 37 58Q37 64 31 64H-31Q-37 64-37 58Z";
const LIPS = "#a82333";

/** @param {Colours} colours */
const head = ({ skin }) => [
  shape("M-7 14H7V29Q0 36-7 29Z", skin),
  shape("M-7 17H7V22Q0 26-7 22Z", "#00000018"),
  shape("M-17-16H17V2C17 13 9 21 0 21S-17 13-17 2Z", skin),
  disc(-10.5, 7, 3.4, "#e8504a38"),
  disc(10.5, 7, 3.4, "#e8504a38"),
  disc(-7, 0, 2.1, INK.black),
  disc(7, 0, 2.1, INK.black),
  disc(-6.3, -0.7, 0.7, "#fff"),
  disc(7.7, -0.7, 0.7, "#fff"),
  line("M-1.8 6.2Q0 7.8 1.8 6.2", "#00000055", 1.2),
];

/** @param {string} colour */
const brows = (colour) => line("M-10.5-4.6Q-7-6.8-4-5M10.5-4.6Q7-6.8 4-5", colour, 1.5);

/** @param {Colours} colours @param {string} suit */
function king(colours, suit) {
  const beard = "#eceaf0";
  return [
    shape("M-18-14C-27-4-26 14-20 22H20C26 14 27-4 18-14Z", "#cfccd8"),
    shape(SHOULDERS, colours.robe),
    shape("M-9 30H9V64H-9Z", colours.trim),
    shape("M-30 37Q-20 26 0 26T30 37Q24 50 0 43-24 50-30 37Z", "#fff"),
    line("M-22 36v3M-15 39v3M22 36v3M15 39v3", INK.black, 1.8),
    ...head(colours),
    shape("M-18 3Q-14 11 0 9 14 11 18 3C21 22 9 34 0 39-9 34-21 22-18 3Z", beard),
    line("M-4 16Q0 19.5 4 16", LIPS, 2),
    shape("M0 9C-5 7-9 12-14 12-10 17-3 16 0 12.5 3 16 10 17 14 12 9 12 5 7 0 9Z", "#bdb9c9"),
    brows("#8d899b"),
    shape("M-19-12-24-39-11-27 0-44 11-27 24-39 19-12Z", INK.gold),
    shape("M-20-18H20L19-10H-19Z", INK.darkGold),
    disc(-24, -39, 3, colours.robe),
    disc(0, -44, 3.4, colours.robe),
    disc(24, -39, 3, colours.robe),
    sign("D", 0, -26, 9, colours.robe),
    ...[-12, 0, 12].map((x) => disc(x, -14, 1.8, "#fff")),
    sign(suit, 0, 54, 13, INK.gold),
  ];
}

/** @param {Colours} colours @param {string} suit */
function queen(colours, suit) {
  return [
    shape("M0-23C-24-23-25-2-25 8S-33 26-27 36H27C33 26 25 18 25 8S24-23 0-23Z", colours.hair),
    shape(SHOULDERS, colours.robe),
    shape("M-21 30Q0 23 21 30 16 46 0 46T-21 30Z", INK.gold),
    shape("M-17 29Q0 23 17 29 13 42 0 42T-17 29Z", colours.skin),
    line("M-23 47-21 63M23 47 21 63", colours.trim, 2),
    ...head(colours),
    ...[-9, -4.8, 0, 4.8, 9].map((x) => disc(x, 35 - (x * x) / 14, 2, "#fff")),
    shape("M0-14C-4-7-11-5-18-2V-18H18V-2C11-5 4-7 0-14Z", colours.hair),
    line("M-9-.8-11.2-2.2M9-.8 11.2-2.2", INK.black, 1.1),
    shape("M-5 11.5Q0 10.5 5 11.5 3 16 0 16T-5 11.5Z", LIPS),
    disc(-18, 11, 2.4, INK.gold),
    disc(18, 11, 2.4, INK.gold),
    shape("M-15-17-20-32Q-12-25-9-35-4-27 0-40 4-27 9-35 12-25 20-32L15-17Q0-21-15-17Z", INK.gold),
    disc(0, -40, 2.6, colours.robe),
    disc(-20, -32, 2, colours.robe),
    disc(20, -32, 2, colours.robe),
    disc(0, -25, 2.6, colours.robe),
    sign(suit, 0, 55, 13, "#fff"),
  ];
}

/** @param {Colours} colours @param {string} suit */
function jack(colours, suit) {
  return [
    shape("M-19-14C-24-2-24 8-21 13Q0 17 21 13C24 8 24-2 19-14Z", colours.hair),
    shape(SHOULDERS, colours.robe),
    shape("M-17 28H17V64H-17Z", colours.trim),
    line("M-17 33V63M17 33V63", INK.gold, 2),
    ...head(colours),
    shape("M-8 24 0 33-11 40-18 28ZM8 24 0 33 11 40 18 28Z", "#fff"),
    shape("M-18-16H18V-4L12-10Q-2-5-12-9L-18-3Z", colours.hair),
    line("M-5 11.5Q0 16 5 11.5", LIPS, 1.8),
    shape("M8-22C8-38 20-46 33-45 32-32 24-22 8-22Z", INK.gold),
    line("M11-24Q18-35 27-40", INK.darkGold, 1.2),
    shape("M-20-13C-33-20-20-33-2-32 14-32 27-22 20-13Z", colours.robe),
    shape("M-20-18Q0-22 20-18V-11Q0-15-20-11Z", colours.trim),
    disc(11, -17, 3.2, INK.gold),
    sign(suit, 0, 51, 16, "#fff"),
  ];
}

/** @param {Colours} colours */
function joker(colours) {
  return [
    shape(SHOULDERS, colours.robe),
    shape("M0 26C24 28 37 36 37 58Q37 64 31 64H0Z", colours.trim),
    shape("M-10 24-31 41-15 39-13 52-4 42 0 55 4 42 13 52 15 39 31 41 10 24Z", INK.gold),
    disc(-18, 3, 4, colours.skin),
    disc(18, 3, 4, colours.skin),
    ...head(colours),
    brows(colours.hair),
    shape("M-8 10H8Q7 17.5 0 17.5T-8 10Z", LIPS),
    shape("M-6.5 10H6.5L6 12.5H-6Z", "#fff"),
    disc(0, 5.5, 3, INK.red),
    shape("M-10-14C-12-30-4-42 8-46 5-36 12-28 10-14Z", INK.red),
    shape("M0-12C-4-32-28-38-32-14-26-22-20-20-18-9Z", colours.robe),
    shape("M0-12C4-32 28-38 32-14 26-22 20-20 18-9Z", colours.trim),
    line("M-17-10Q0-15 17-10", INK.gold, 4),
    disc(-32, -12, 3.6, INK.gold),
    disc(32, -12, 3.6, INK.gold),
    disc(9, -46, 3.6, INK.gold),
  ];
}

/** @type {Record<string, (colours: Colours, suit: string) => Element[]>} */
const PORTRAITS = { K: king, Q: queen, J: jack, X: joker };

/** The picture of a court card or a joker; nothing for any other rank.
 * @param {string} rank @param {string} suit
 */
export function portrait(rank, suit) {
  const draw = PORTRAITS[rank];
  if (!draw) return null;
  const colours = /** @type {Colours} */ (COLOURS[rank === "X" ? rank : suit || "S"]);
  return svg(
    "g",
    { transform: "translate(57 71)" },
    shape("M-34 58V-2A35 35 0 0 1 36-2V58Z", colours.halo),
    ...draw(colours, suit || "dot"),
  );
}
