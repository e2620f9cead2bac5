import { askForCode } from "../rooms/join.js";
import { openSavedGame } from "../rooms/replay.js";
import { askForLink } from "../setup/paste-link.js";
import { app, post } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { allGames } from "../shell/games.js";
import { language, t } from "../shell/i18n.js";
import { messageOf } from "../shell/notices.js";
import { go, lockedNote, setTitle } from "../shell/router.js";
import { showSettings } from "../shell/settings.js";
import { recall } from "../shell/storage.js";
import { cardFan } from "./covers.js";
import { gallery, noSearch } from "./gallery.js";
import { finishedGames, savedHouseRules, yourClasses } from "./shelves.js";
import { unfinishedGames } from "./unfinished.js";

useStyles("home.css", import.meta.url);

// Long enough that the page does not jump on a good connection.
const WAIT_FOR_SHELVES_MS = 300;

/** Where someone who is browsing the games left off. */
let browsing = { scroll: 0, search: noSearch() };

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { from, signal }) {
  if (from !== "setup") browsing = { scroll: 0, search: noSearch() };
  const main = h("main", { class: "page home" });
  setTitle(t("War"));
  const more = h("div", { class: "hero-more" }, together());
  const picture = h("div", { class: "hero-game" });
  fill(root, hero(picture, more), main);
  // The offline app has the catalogue long before it has Python, so nothing waits for a shelf.
  /** @returns {Promise<HTMLElement>} */
  const goingOn = () => unfinishedGames(picture, () => finished.reload(), signal);
  const shelves = [lockedNote, goingOn, finishedGames, savedHouseRules, yourClasses].map(whenReady);
  const [, , finished] = shelves;
  const [games, { can }] = await Promise.all([allGames(), app()]);
  if (can.includes("devices")) {
    more.append(button(t("Join by code"), askForCode, { icon: "devices", kind: "glass" }));
  }
  const loaded = Promise.all(shelves.map((shelf) => shelf.loaded));
  await Promise.race([loaded, new Promise((done) => setTimeout(done, WAIT_FOR_SHELVES_MS))]);
  const [locked, unfinished, ...others] = shelves.map((shelf) => shelf.place);
  const catalogue = gallery(games, browsing.search);
  fill(main, locked, unfinished, doors(can), needsServer(can), others, catalogue);
  if (signal.aborted) return;
  if (browsing.scroll) scrollTo(0, browsing.scroll);
  signal.addEventListener("abort", () => (browsing.scroll = scrollY));
}

/** A shelf that fails says why, and the others stay. @param {() => Promise<Node | null>} load */
function whenReady(load) {
  const place = h("div", { class: "shelf-place" });
  const reload = () =>
    load().then(
      (shelf) => fill(place, shelf),
      (error) => fill(place, h("p", { class: "problem", role: "alert" }, messageOf(error))),
    );
  return { place, reload, loaded: reload() };
}

/** The catalogue starts with the game that everyone knows. */
async function firstGame() {
  return (await allGames())[0].id;
}

async function playNow() {
  const [game, { bots }] = await Promise.all([firstGame(), app()]);
  const seats = [{ name: recall("name", "") }, { bot: bots[0].id }];
  // If the table cannot be fetched ahead, the router says so.
  const table = import("../rooms/room.js").catch(() => {});
  const [{ code }] = await Promise.all([post("rooms", { game, seats, short: true }), table]);
  go(`/room/${code}`);
}

function together() {
  return button(t("Play together"), () => go("/together"), { icon: "people", kind: "glass" });
}

/** @param {Node} picture of a game to go on with @param {Node} more the other ways to play */
function hero(picture, more) {
  const settings = button(language().code.toUpperCase(), showSettings, {
    icon: "globe",
    kind: "glass",
  });
  settings.append(h("span", { class: "sr-only" }, t("Language and theme")));
  return h(
    "header",
    { class: "hero felt" },
    settings,
    h("div", { class: "hero-picture" }, cardFan("? JC QD KS AH"), picture),
    h(
      "div",
      { class: "hero-words" },
      h("h1", {}, t("War")),
      h("p", {}, t("Turn a card. The higher one wins.")),
      button(t("Play"), playNow, { icon: "play", kind: "primary big play" }),
      more,
    ),
  );
}

/** @param {string[]} can */
function doors(can) {
  const keeping = can.includes("devices") ? t("Devices and backup") : t("Backup");
  return h(
    "div",
    { class: "doors" },
    button(t("Maths practice"), () => go("/lessons"), { icon: "sums" }),
    can.includes("odds") && button(t("What are the odds?"), () => go("/odds"), { icon: "chart" }),
    button(t("Open a saved game"), openSavedGame, { icon: "folder" }),
    button(t("Open shared rules"), askForLink, { icon: "copy" }),
    button(keeping, () => go("/me"), { icon: "save" }),
  );
}

/** @param {string[]} can */
function needsServer(can) {
  const text = t(
    "For several devices, classes and the odds, install warcards on a computer and run:",
  );
  const command = h("code", {}, "war serve --lan");
  return !can.includes("devices") && h("p", { class: "note" }, text, " ", command);
}
