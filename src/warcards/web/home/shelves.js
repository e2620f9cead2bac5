// What this visitor has left with the host: games, house rules and classes.

import { finishedItem } from "../history/items.js";
import { waysBack } from "../practice/way-back.js";
import { app, get, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { rulesPath } from "../shell/games.js";
import { shortDate, t, tn } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { listed, shelf } from "./shelf.js";

/** @import { Rules } from "../shell/games.js" */
/** @import { Class } from "../practice/lesson.js" */
/**
 * @typedef {{code: string, game: string, title: string, name: string, names: string[],
 *   phase: string, shared: boolean, host: boolean, rounds: number, updated: number}} Room
 * @typedef {Rules & {id: string, name: string, title: string, lines: string[]}} HouseRules
 */

export async function unfinishedGames() {
  /** @type {{rooms: Room[], unopenable: {code: string, updated: number, problem: string}[]}} */
  const { rooms, unopenable } = await get("rooms");
  const items = rooms.map((room) => {
    const progress =
      room.phase === "lobby"
        ? t("Waiting for players")
        : tn("{n} round played", "{n} rounds played", room.rounds);
    return {
      game: room.game,
      path: `/room/${room.code}`,
      title: room.name || room.title,
      lines: [listed(room.names), `${progress} · ${shortDate(room.updated)}`],
      discard: { ...leaving(room), run: () => request("DELETE", `rooms/${room.code}`) },
    };
  });
  const others = unopenable.map(({ code, updated, problem }) => ({
    game: "",
    title: t("A game that cannot be opened"),
    lines: [problem, shortDate(updated)],
    discard: { run: () => request("DELETE", `rooms/${code}`) },
  }));
  return shelf(t("Continue a game"), [...waysBack(), ...items, ...others]);
}

/** What the bin does to a game that others may be in. @param {Room} room */
function leaving({ shared, host, phase }) {
  if (!shared) return {};
  if (host) {
    const question = t("This ends the game for everyone in it, and deletes it for good.");
    return { question, verb: t("End for everyone") };
  }
  const question =
    phase === "lobby"
      ? t("You give up your seat. The others can play without you.")
      : t("You leave this game for good. A bot takes your seat, and the others play on.");
  return { question, verb: t("Leave the game") };
}

export async function finishedGames() {
  /** @type {import("../history/items.js").History} */
  const { games } = await get("history?count=3");
  const all = button(t("All finished games, and who has won most"), () => go("/history"), {
    icon: "crown",
  });
  const refresh = async () => section.replaceWith(await finishedGames());
  const items = games.map((game) => finishedItem(game, refresh));
  /** @type {HTMLElement} */
  const section = shelf(t("Finished games"), items, { footer: games.length > 0 && all });
  return section;
}

export async function savedHouseRules() {
  /** @type {{house_rules: HouseRules[]}} */
  const { house_rules } = await get("house-rules");
  const items = house_rules.map((rules) => ({
    game: rules.game,
    path: rulesPath("setup", rules),
    title: rules.name,
    lines: [rules.title, rules.lines.join(", ")],
    discard: { run: () => request("DELETE", `house-rules/${rules.id}`) },
  }));
  return shelf(t("Your house rules"), items);
}

export async function yourClasses() {
  if (!(await app()).can.includes("classes")) return null;
  /** @type {{classes: Class[]}} */
  const { classes } = await get("classes");
  const items = classes.map(({ code, name, title, lesson, created }) => ({
    game: lesson.game,
    path: `/class/${code}`,
    title: name || title,
    lines: [title, `${code} · ${shortDate(created)}`],
  }));
  return shelf(t("Your classes"), items);
}
