import { askForCode } from "../rooms/join.js";
import { openSavedGame } from "../rooms/replay.js";
import { post } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { allGames } from "../shell/games.js";
import { language, t } from "../shell/i18n.js";
import { go, setTitle } from "../shell/router.js";
import { showSettings } from "../shell/settings.js";
import { cardFan } from "./covers.js";
import { gallery, noSearch } from "./gallery.js";
import { savedHouseRules, unfinishedGames, yourClasses } from "./shelves.js";

useStyles("home.css", import.meta.url);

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
  fill(root, hero(), main);
  const [games, unfinished, houseRules, classes] = await Promise.all([
    allGames(),
    unfinishedGames(),
    savedHouseRules(),
    yourClasses(),
  ]);
  fill(main, unfinished, doors(), houseRules, classes, gallery(games, browsing.search));
  if (signal.aborted) return;
  if (browsing.scroll) scrollTo(0, browsing.scroll);
  signal.addEventListener("abort", () => (browsing.scroll = scrollY));
}

/** The catalogue starts with the game that everyone knows. */
async function firstGame() {
  return (await allGames())[0].id;
}

async function playNow() {
  const room = post("rooms", { game: await firstGame(), short: true });
  const [{ code }] = await Promise.all([room, import("../rooms/room.js")]);
  go(`/room/${code}`);
}

function hero() {
  const settings = button(language().code.toUpperCase(), showSettings, {
    icon: "globe",
    kind: "glass",
  });
  settings.append(h("span", { class: "sr-only" }, t("Language and theme")));
  const together = async () => go(`/setup/${await firstGame()}?with=devices`);
  return h(
    "header",
    { class: "hero felt" },
    settings,
    cardFan("? JC QD KS AH"),
    h(
      "div",
      { class: "hero-words" },
      h("h1", {}, t("War")),
      h("p", {}, t("Turn a card. The higher one wins.")),
      button(t("Play"), playNow, { icon: "play", kind: "primary big play" }),
      h(
        "div",
        { class: "hero-more" },
        button(t("Play together"), together, { icon: "people", kind: "glass" }),
        button(t("Join by code"), askForCode, { icon: "devices", kind: "glass" }),
      ),
    ),
  );
}

function doors() {
  return h(
    "div",
    { class: "doors" },
    button(t("Maths practice"), () => go("/lessons"), { icon: "sums" }),
    button(t("What are the odds?"), () => go("/odds"), { icon: "chart" }),
    button(t("Open a saved game"), openSavedGame, { icon: "folder" }),
  );
}
