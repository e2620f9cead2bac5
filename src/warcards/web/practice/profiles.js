// Who practises at home: one of this device's profiles, or a new name.

import { app, get, unlocked } from "../shell/api.js";
import { choices, field, tick } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { recall, remember } from "../shell/storage.js";
import { nameOf, postDated } from "./lesson.js";

/** @import { Lesson, Pupil } from "./lesson.js" */

/** A locked device asks for its PIN first. @returns {Promise<Pupil[]>} */
export async function profiles() {
  if ((await app()).can.includes("classes")) await unlocked();
  return (await get("children")).children;
}

/** The fields that ask who plays, and how to start a lesson for them. @param {Pupil[]} known */
export async function whoPlays(known) {
  const { max_name } = await app();
  const last = known.find(({ name }) => name === recall("practises", "")) ?? known[0];
  const other = known.find((child) => child !== last);
  const first = nameField(t("Who is practising?"), known, last, max_name);
  const second = nameField(t("Who is the second child?"), known, other, max_name);
  second.element.hidden = true;
  let wantsPair = false;
  const pair = tick(t("Two children play each other"), false, (on) => {
    wantsPair = on;
    allowPair(true);
  });

  /** The path is for one child at a time. @param {boolean} allowed */
  function allowPair(allowed) {
    pair.hidden = !allowed;
    second.element.hidden = !(allowed && wantsPair);
  }

  /** @param {Lesson} lesson @param {boolean} resume */
  async function start(lesson, resume) {
    const partner = second.element.hidden ? null : second.name();
    const asked = partner === null ? [first] : [first, second];
    const { id, players } = await postDated("practice", {
      ...lesson,
      name: first.name(),
      partner,
      new: asked.filter((one) => one.isNew()).map((one) => one.name()),
      resume,
    });
    remember("practises", players[0].name);
    go(`/practice/${id}`);
  }

  return { fields: [first.element, pair, second.element], start, allowPair };
}

/** @param {string} label @param {Pupil[]} known @param {Pupil | undefined} chosen @param {number} most */
function nameField(label, known, chosen, most) {
  const typed = h("input", { maxlength: most, autocomplete: "off", placeholder: t("First name") });
  const answer = { name: () => chosen?.name ?? typed.value, isNew: () => !chosen };
  if (!known.length) return { element: field(label, typed), ...answer };

  const options = [
    ...known.map((child) => ({ value: child, label: nameOf(child) })),
    { value: undefined, label: t("Someone new") },
  ];
  /** @param {Pupil | undefined} child */
  function choose(child) {
    chosen = child;
    typed.hidden = Boolean(child);
    typed.focus();
  }
  typed.hidden = Boolean(chosen);
  typed.setAttribute("aria-label", t("First name"));
  const element = h("div", { class: "stack" }, choices(label, options, chosen, choose), typed);
  return { element, ...answer };
}
