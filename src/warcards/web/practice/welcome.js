// Where a teacher's link leads: to a class, or to a lesson to do at home.

import { form } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { enterClass } from "./door.js";
import { describe, lessonCover, lessonIn, topicOf } from "./lesson.js";
import { profiles, whoPlays } from "./profiles.js";
import { leaveWith } from "./way-back.js";

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query, signal, keepInAddress }) {
  if (id) {
    // Back, or a reload, must not sign the next child in with this card.
    keepInAddress(`/lesson/${id}`);
    leaveWith({ class: id }, signal);
    return enterClass(root, id, query);
  }
  const lesson = await lessonIn(query);
  const who = await whoPlays(await profiles());
  who.allowPair(!lesson.path.length);
  const panel = h(
    "div",
    { class: "panel stack welcome" },
    await lessonCover(lesson),
    h("h2", {}, lesson.path.length ? t("Your path") : (await topicOf(lesson.game)).title),
    h("p", { class: "soft" }, await describe(lesson)),
    form(who.fields, t("Start"), () => who.start(lesson, true)),
  );
  fill(frame(root, t("Maths practice"), "narrow"), panel);
}
