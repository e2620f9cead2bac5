// Where a teacher's link leads: to a class, which asks for a name, or to a lesson alone.

import { cover } from "../home/covers.js";
import { app, get, post } from "../shell/api.js";
import { field, form } from "../shell/controls.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { findGame } from "../shell/games.js";
import { t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { describe, lessonIn } from "./lesson.js";

useStyles("lessons.css", import.meta.url);

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query }) {
  /** @type {import("./lesson.js").Class | null} */
  const group = id ? await get(`classes/${encodeURIComponent(id)}`) : null;
  const lesson = group?.lesson ?? (await lessonIn(query));
  const [game, { max_name }] = await Promise.all([findGame(lesson.game), app()]);
  // Class tablets pass from child to child, so the name is never filled in.
  const name = h("input", { required: true, maxlength: max_name, autocomplete: "off" });

  async function start() {
    const practice = await post("practice", group ? { class: id, name: name.value } : lesson);
    go(`/practice/${practice.id}`);
  }

  const panel = h(
    "div",
    { class: "panel stack welcome" },
    cover(game.id),
    h("h2", {}, game.title),
    h("p", { class: "soft" }, describe(lesson)),
    form(group && field(t("Your first name"), name), t("Start"), start),
  );
  fill(frame(root, group?.name || t("Maths practice"), "narrow"), panel);
}
