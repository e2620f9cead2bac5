// The lessons of a class: what, for whom and when.

import { describe, lessonCover, lessonIn } from "../practice/lesson.js";
import { lessonFields, ticks } from "../practice/lesson-form.js";
import { isoDay, printButton, printedOn } from "../practice/sheets.js";
import { request } from "../shell/api.js";
import { button, choices, field, form, iconButton } from "../shell/controls.js";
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
    let [chosen, forAll] = [plan.children ?? [], !plan.children];

    async function save() {
      if (!what.isValid()) return;
      if (!forAll && !chosen.length)
        throw new Error(t("Choose at least one child, or the whole class."));
      const when = { starts: starts.value || null, ends: ends.value || null };
      const body = {
        ...lesson,
        ...when,
        name: name.value,
        children: forAll ? null : chosen,
      };
      await request(isNew ? "POST" : "PUT", `${route}/lessons${isNew ? "" : `/${plan.id}`}`, body);
      await remount();
    }

    const options = children.map(({ id, name }) => ({ value: id, label: name }));
    const some = ticks(t("Only for these children"), options, chosen, (ids) => (chosen = ids));
    some.hidden = forAll;
    const whom = [
      { value: true, label: t("The whole class") },
      { value: false, label: t("Some children") },
    ];
    const fields = [
      field(t("Name of the lesson"), name),
      what.element,
      h(
        "div",
        { class: "side-by-side" },
        field(t("First day"), starts),
        field(t("Last day"), ends),
      ),
      choices(t("For whom"), whom, forAll, (all) => (some.hidden = forAll = all)),
      some,
    ];
    openDialog(
      isNew ? t("New lesson") : plan.name || plan.title,
      form(fields, t("Save the lesson"), save),
    );
  }

  /** A new lesson starts from the latest. */
  async function add() {
    const lesson = {
      ...(plans[0]?.lesson ?? (await lessonIn(new URLSearchParams()))),
      adaptive: true,
    };
    const starts = isoDay(new Date());
    await edit({ id: "", name: "", title: "", lesson, starts, ends: null, children: null }, true);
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
          .join(", ") || t("For nobody: its children have been deleted")
      : t("The whole class");
    return h(
      "li",
      {},
      await lessonCover(plan.lesson),
      h(
        "div",
        {},
        h("h3", {}, h("a", { href: `#${path}?lesson=${plan.id}` }, name)),
        h("p", { class: "soft" }, plan.name && `${plan.title} · `, await describe(plan.lesson)),
        h(
          "p",
          { class: "soft" },
          isOpen(plan) && plan.children?.length !== 0 && h("b", {}, t("Open today"), " · "),
          days(plan),
          " · ",
          whom,
        ),
      ),
      iconButton("pencil", t("Change: {name}", { name }), () => edit(plan, false)),
      iconButton("trash", t("Delete: {name}", { name }), () => remove(plan)),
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
