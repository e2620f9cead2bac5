// What this browser has left on the server: unfinished games, house rules and classes.

import { get, request } from "../shell/api.js";
import { iconButton } from "../shell/controls.js";
import { confirmed } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { rulesPath } from "../shell/games.js";
import { shortDate, t, tn } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";
import { cover } from "./covers.js";

/** @import { Rules } from "../shell/games.js" */
/** @import { Class, Practice } from "../practice/lesson.js" */
/**
 * @typedef {{code: string, game: string, title: string, name: string, names: string[],
 *   phase: string, rounds: number, updated: number}} Room
 * @typedef {Rules & {id: string, name: string, title: string, lines: string[]}} HouseRules
 * @typedef {object} Item
 * @property {string} game
 * @property {string} path
 * @property {string} title
 * @property {string[]} lines
 * @property {() => unknown} [discard]
 */

const SHOWN = 3;

export async function unfinishedGames() {
  /** @type {{rooms: Room[]}} */
  const { rooms } = await get("rooms");
  const items = rooms.map((room) => {
    const progress =
      room.phase === "lobby"
        ? t("Waiting for players")
        : tn("{n} round played", "{n} rounds played", room.rounds);
    return {
      game: room.game,
      path: `/room/${room.code}`,
      title: room.name || room.title,
      lines: [room.names.join(", "), `${progress} · ${shortDate(room.updated)}`],
      discard: () => request("DELETE", `rooms/${room.code}`),
    };
  });
  return shelf(t("Continue a game"), [...unfinishedPractice(), ...items]);
}

/** @returns {Item[]} */
function unfinishedPractice() {
  const practice = recall("practice", /** @type {Practice | null} */ (null));
  if (!practice) return [];
  const { id, title, lesson, done } = practice;
  const progress = t("Question {n} of {total}", { n: done + 1, total: lesson.questions });
  const lines = [t("Maths practice"), progress];
  const forget = () => remember("practice", null);
  return [{ game: lesson.game, path: `/practice/${id}`, title, lines, discard: forget }];
}

export async function savedHouseRules() {
  /** @type {{house_rules: HouseRules[]}} */
  const { house_rules } = await get("house-rules");
  const items = house_rules.map((rules) => ({
    game: rules.game,
    path: rulesPath("setup", rules),
    title: rules.name,
    lines: [rules.title, rules.lines.join(", ")],
    discard: () => request("DELETE", `house-rules/${rules.id}`),
  }));
  return shelf(t("Your house rules"), items);
}

export async function yourClasses() {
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

/**
 * @param {string} heading
 * @param {Item[]} items
 */
function shelf(heading, items) {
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
    if (!(await confirmed(item.title, t("Delete this for good?"), t("Delete")))) return;
    await item.discard?.();
    items = items.filter((other) => other !== item);
    draw();
  }

  function draw() {
    const older = items.slice(SHOWN);
    const more = h("summary", {}, t("More: {n}", { n: older.length }));
    section.hidden = items.length === 0;
    fill(
      section,
      h("h2", {}, heading),
      list(items.slice(0, SHOWN)),
      older.length > 0 && h("details", {}, more, list(older)),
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
  const words = h("div", {}, h("h3", {}, item.title), lines);
  return h(
    "li",
    {},
    h("a", { href: `#${item.path}` }, cover(item.game), words),
    item.discard &&
      iconButton("trash", t("Delete: {name}", { name: item.title }), () => remove(item)),
  );
}
