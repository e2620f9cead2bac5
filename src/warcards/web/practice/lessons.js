// Setting a lesson: to practise now, to send home, or to open a class with.

import { app, post } from "../shell/api.js";
import { button, field, form } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { invitation } from "../shell/invitation.js";
import { go } from "../shell/router.js";
import { remember } from "../shell/storage.js";
import { describe, lessonIn, lessonQuery, nameOf } from "./lesson.js";
import { lessonFields } from "./lesson-form.js";
import { profiles, whoPlays } from "./profiles.js";

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { query, keepInAddress }) {
  const [lesson, known, { can }] = await Promise.all([lessonIn(query), profiles(), app()]);
  const [what, who] = await Promise.all([lessonFields(lesson, changed), whoPlays(known)]);
  const className = h("input", { autocomplete: "off" });

  who.allowPair(!lesson.path.length);

  function changed() {
    keepInAddress(`/lessons?${lessonQuery(lesson)}`);
    who.allowPair(!lesson.path.length);
  }

  async function practise() {
    if (!what.isValid()) return;
    if (lesson.path.length) remember("path", lesson.path);
    await who.start(lesson, false);
  }

  async function share() {
    if (!what.isValid()) return;
    const help = t("This link opens just this practice. The results stay with the child.");
    const link = await invitation(`/lesson?${lessonQuery(lesson)}`);
    openDialog(await describe(lesson), [h("p", {}, help), link]);
  }

  async function openClass() {
    if (!what.isValid()) return;
    go(`/class/${(await post("classes", { ...lesson, name: className.value })).code}`);
  }

  const alone = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("At home")),
    who.fields,
    button(t("Practise now"), practise, { icon: "play", kind: "accent big" }),
    button(t("Get a link"), share, { icon: "copy" }),
  );
  const grids = known.map((child) =>
    button(nameOf(child), () => go(`/child/${child.id}`), { icon: "chart" }),
  );
  const progress =
    known.length > 0 &&
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("Facts known so far")),
      h("div", { class: "cluster" }, grids),
    );
  const together =
    can.includes("classes") &&
    h(
      "section",
      { class: "panel stack" },
      h("h2", {}, t("For a class")),
      h(
        "p",
        { class: "soft" },
        t("Children join with a code. You see their progress and mistakes as they come."),
      ),
      form(field(t("Name of the class"), className), t("Open a class"), openClass),
    );
  fill(
    frame(root, t("Maths practice"), "columns"),
    h("section", { class: "panel" }, what.element),
    h("div", { class: "stack" }, alone, progress, together),
  );
}
