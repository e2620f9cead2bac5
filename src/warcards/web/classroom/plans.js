// The lessons of a class: what, for whom and when.

import { describe, topicCover } from "../practice/lesson.js";
import { lessonFields, ticks } from "../practice/lesson-form.js";
import { isoDay, printButton, printedOn } from "../practice/sheets.js";
import { request } from "../shell/api.js";
import { button, field, form, iconButton } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { remount } from "../shell/router.js";
import { childrenOf, days, isOpen, panel, plansOf } from "./visit.js";

/** @import { Plan } from "./visit.js" */

/** @param {import("./visit.js").ClassVisit} visit */
export async function plansPage({ route, path }) {
  const [plans, children] = await Promise.all([plansOf(route), childrenOf(route)]);

  /** @param {Plan} plan @param {boolean} isNew */
  async function edit(plan, isNew) {
    const lesson = { ...plan.lesson };
    const what = await lessonFields(lesson);
    const name = h("input", { value: plan.name, autocomplete: "off" });
    const [starts, ends] = [plan.starts, plan.ends].map((value) =>
      h("input", { type: "date", value }),
    );
    let chosen = forWhom(plan).map(({ id }) => id);

    async function save() {
      const when = { starts: starts.value || null, ends: ends.value || null };
      const body = {
        ...lesson,
        ...when,
        name: name.value,
        children: chosen.length ? chosen : null,
      };
      await request(isNew ? "POST" : "PUT", `${route}/lessons${isNew ? "" : `/${plan.id}`}`, body);
      await remount();
    }

    const options = children.map(({ id, name }) => ({ value: id, label: name }));
    const fields = [
      field(t("Name of the lesson"), name),
      what.element,
      h(
        "div",
        { class: "side-by-side" },
        field(t("First day"), starts),
        field(t("Last day"), ends),
      ),
      options.length > 0 &&
        h(
          "div",
          {},
          ticks(t("Only for these children"), options, chosen, (ids) => (chosen = ids)),
          h("p", { class: "soft" }, t("Choose none for the whole class.")),
        ),
    ];
    openDialog(
      isNew ? t("New lesson") : plan.name || plan.title,
      form(fields, t("Save the lesson"), save),
    );
  }

  /** A new lesson starts from the latest. */
  function add() {
    const lesson = { ...plans[0].lesson, adaptive: true };
    return edit(
      { ...plans[0], lesson, name: "", starts: isoDay(new Date()), ends: null, children: null },
      true,
    );
  }

  /** @param {Plan} plan */
  async function remove(plan) {
    const question = t("Delete this lesson? Its answers stay in each child's facts.");
    if (!(await confirmed(plan.name || plan.title, question, t("Delete")))) return;
    await request("DELETE", `${route}/lessons/${plan.id}`);
    await remount();
  }

  /** @param {Plan} plan */
  function forWhom(plan) {
    return children.filter(({ id }) => plan.children?.includes(id));
  }

  /** @param {Plan} plan */
  async function row(plan) {
    const name = plan.name || plan.title;
    const whom = plan.children
      ? forWhom(plan)
          .map((child) => child.name)
          .join(", ")
      : t("The whole class");
    return h(
      "li",
      {},
      await topicCover(plan.lesson.game),
      h(
        "div",
        {},
        h("h3", {}, h("a", { href: `#${path}?lesson=${plan.id}` }, name)),
        h("p", { class: "soft" }, plan.name && `${plan.title} · `, describe(plan.lesson)),
        h(
          "p",
          { class: "soft" },
          isOpen(plan) && h("b", {}, t("Open today"), " · "),
          days(plan),
          " · ",
          whom,
        ),
      ),
      iconButton("pencil", t("Change: {name}", { name }), () => edit(plan, false)),
      plans.length > 1 && iconButton("trash", t("Delete: {name}", { name }), () => remove(plan)),
    );
  }

  return [
    printedOn(),
    panel(
      t("Lessons"),
      h(
        "div",
        { class: "cluster" },
        button(t("New lesson"), add, { icon: "plus", kind: "accent" }),
        printButton(),
      ),
      h("ul", { class: "plain-list plans" }, await Promise.all(plans.map(row))),
    ),
  ];
}
