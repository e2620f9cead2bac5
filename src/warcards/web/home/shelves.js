// What this visitor has left with the host: finished games, house rules and classes.

import { finishedItem } from "../history/items.js";
import { app, get, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { rulesPath } from "../shell/games.js";
import { shortDate, t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { shelf } from "./shelf.js";

/** @import { Rules } from "../shell/games.js" */
/** @import { Class } from "../practice/lesson.js" */
/**
 * @typedef {Rules & {id: string, name: string, title: string, lines: string[]}} HouseRules
 */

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
  const items = classes.map(({ code, name, created }) => ({
    game: "addition",
    path: `/class/${code}`,
    title: name || t("Maths practice"),
    lines: [`${code} · ${shortDate(created)}`],
  }));
  return shelf(t("Your classes"), items);
}
