// Renaming, merging and deleting one child, and the rule for "fluent".

import { nameOf } from "../practice/lesson.js";
import { post, request } from "../shell/api.js";
import { button, field, form, select } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { go, remount } from "../shell/router.js";

/** @import { Fluency, Pupil } from "../practice/lesson.js" */

/**
 * @param {Pupil & {surname?: string}} child
 * @param {Pupil[]} all those of its class, or of its home
 * @param {string | null} code of its class
 */
export function changeChild(child, all, code) {
  const route = `children/${child.id}`;
  const others = all.filter(({ id }) => id !== child.id);
  const name = h("input", { required: true, autocomplete: "off", value: child.name });
  const surname = h("input", { autocomplete: "off", value: child.surname ?? "" });
  const leave = () => go(code ? `/class/${code}?tab=children` : "/lessons");
  /** @type {Pupil | undefined} */
  let into;

  async function rename() {
    // A surname that she has not touched is dropped if the new name does not have it.
    const changed = surname.value === surname.defaultValue ? {} : { surname: surname.value };
    await request("PATCH", route, { name: name.value, ...changed });
    await remount();
  }

  async function merge() {
    if (!into) throw new Error(t("Choose the other entry first."));
    const question = t(
      "All answers of {old} go to {kept}, and {old} leaves the list. This cannot be undone.",
      {
        old: nameOf(child),
        kept: nameOf(into),
      },
    );
    if (!(await confirmed(nameOf(child), question, t("Merge")))) return;
    await post(`${route}/merge`, { into: into.id });
    leave();
  }

  async function remove() {
    if (
      !(await confirmed(
        nameOf(child),
        t("Delete this child and all its answers for good?"),
        t("Delete"),
      ))
    )
      return;
    await request("DELETE", route);
    leave();
  }

  async function replaceCard() {
    const question = t("The old card stops working. Make a new one?");
    if (!(await confirmed(child.name, question, t("New card")))) return;
    await post(`classes/${code}/cards`, { renew: [child.id] });
    go(`/class/${code}?tab=cards&child=${child.id}`);
  }

  const options = [
    { value: undefined, label: "" },
    ...others.map((value) => ({ value, label: nameOf(value) })),
  ];
  openDialog(
    nameOf(child),
    [
      form([field(t("Name"), name), code && field(t("Surname"), surname)], t("Rename"), rename),
      others.length > 0 && [
        field(
          t("It is the same child as"),
          select(options, into, (other) => (into = other)),
        ),
        button(t("Merge"), merge, { icon: "people" }),
      ],
      code && [
        button(t("Print this card"), () => go(`/class/${code}?tab=cards&child=${child.id}`), {
          icon: "print",
        }),
        button(t("New card"), replaceCard, { icon: "replay" }),
      ],
      button(t("Delete"), remove, { icon: "trash", kind: "danger" }),
    ].flat(),
  );
}

/** @param {Fluency} rule */
export function ruleInWords({ seconds, right, tries }) {
  return t("Fluent: right within {seconds} s in at least {right} of the last {tries} tries.", {
    seconds,
    right,
    tries,
  });
}

/** @param {Fluency} rule @param {string} route of a class or a child */
export function ruleForm(rule, route) {
  /** @param {number} value @param {number} max */
  const input = (value, max, step = 1) =>
    h("input", { type: "number", required: true, min: 1, max, step, value });
  const [seconds, right, tries] = [
    input(rule.seconds, 120, 0.5),
    input(rule.right, 10),
    input(rule.tries, 10),
  ];

  async function save() {
    const fluency = {
      seconds: seconds.valueAsNumber,
      right: right.valueAsNumber,
      tries: tries.valueAsNumber,
    };
    await request("PATCH", route, { fluency });
    await remount();
  }

  const fields = [
    field(t("Seconds"), seconds),
    field(t("Right answers"), right),
    field(t("Last tries"), tries),
  ];
  return form(
    [h("p", {}, ruleInWords(rule)), h("div", { class: "side-by-side" }, fields)],
    t("Save the rule"),
    save,
  );
}
