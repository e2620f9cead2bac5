// The way into a class: who is at the tablet, and then which of today's lessons.

import { lockBeforeChildren } from "../classroom/lock.js";
import { app, get } from "../shell/api.js";
import { button, field, form, tick } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { messageOf } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { describe, lessonCover, postDated } from "./lesson.js";
import { pictureCode, picturePad } from "./pictures.js";
import { endTurn, forgetIfGone, rememberClass } from "./way-back.js";

/**
 * @typedef {{id: string, name: string, title: string, lesson: import("./lesson.js").Lesson,
 *   share: number, finished: boolean}} Offered
 * @typedef {{child: {name: string, card: string, pictures: string[]}, lessons: Offered[]}} Arrival
 */

/** @param {HTMLElement} root @param {string} code @param {string | null} card from a QR code */
export async function enterClass(root, code, card) {
  const route = `classes/${encodeURIComponent(code)}`;
  /** @type {import("./lesson.js").Class} */
  let group = await get(route).catch((error) => {
    forgetIfGone(code, error);
    throw error;
  });
  const { max_name } = await app();
  const panel = h("div", { class: "panel stack welcome", tabindex: -1 });
  const teacher = button(t("For the teacher"), () => go(`/class/${group.code}`), { kind: "quiet" });
  fill(frame(root, group.name || t("Maths practice"), "narrow stack"), panel, teacher);
  await lockBeforeChildren(panel, group.teacher);
  await endTurn();
  rememberClass(group);
  /** @type {Arrival[]} */
  let here = [];
  let wanted = 1;

  /** @param {import("../shell/dom.js").Child[]} parts */
  function show(...parts) {
    fill(panel, ...parts);
    panel.focus({ preventScroll: true });
  }

  const notMe = () => button(t("Start over"), startOver, { icon: "back" });

  async function startOver() {
    here = [];
    askWho();
    await endTurn();
  }

  /** @param {string} [problem] */
  function askWho(problem) {
    // Class tablets pass from child to child, so the name is never filled in.
    const name = h("input", { required: true, maxlength: max_name, autocomplete: "off" });
    const byName =
      group.by_name &&
      form(field(t("Your first name"), name), t("Start"), () => signIn({ name: name.value }));
    const pad =
      group.pictures.length > 0 && picturePad(group.pictures, (pictures) => signIn({ pictures }));
    const first = here[0]?.child.name;
    show(
      h(
        "h2",
        {},
        first ? t("{name} is here. Who is the second child?", { name: first }) : t("Who are you?"),
      ),
      h("p", { class: "problem", role: "alert" }, problem),
      !first &&
        tick(t("Two children play each other"), wanted === 2, (on) => (wanted = on ? 2 : 1)),
      pad,
      pad && byName ? h("details", {}, h("summary", {}, t("I am new here")), byName) : byName,
      !pad &&
        !byName &&
        h("p", {}, t("This class is entered with a card. Ask your teacher for yours.")),
      Boolean(first) && notMe(),
    );
  }

  /** @param {{card?: string, pictures?: string[], name?: string}} proof */
  async function signIn(proof) {
    const reply = await postDated(`${route}/sign-in`, proof);
    if (proof.name === undefined) return arrive(reply);
    show(
      h("h2", {}, reply.child.name),
      h("p", {}, t("These are your pictures. Tap them next time. Draw them, so you remember.")),
      pictureCode(reply.child.pictures),
      button(t("Continue"), () => arrive(reply), { icon: "play", kind: "primary big" }),
    );
    group = await get(route); // with its first newcomer, a class gains the picture keys
  }

  /** @param {Arrival} reply */
  function arrive(reply) {
    if (here[0]?.child.card === reply.child.card)
      throw new Error(t("Choose two different children."));
    const all = [...here, reply];
    if (all.length >= wanted) return offerLessons(all);
    here = all;
    askWho();
  }

  /** @param {Arrival[]} children */
  async function offerLessons(children) {
    const common = children[0].lessons.filter(({ id }) =>
      children.every(({ lessons }) => lessons.some((lesson) => lesson.id === id)),
    );
    const shared = common.filter(({ lesson }) => children.length === 1 || !lesson.path.length);
    const none = common.length
      ? t("The path is for one child at a time.")
      : t("There is no lesson for you today. Ask your teacher.");
    /** @param {Offered} lesson */
    async function start({ id }) {
      const cards = children.map(({ child }) => child.card);
      const practice = await postDated("practice", { class: group.code, cards, lesson_id: id });
      go(`/practice/${practice.id}`, { replace: true });
    }
    if (shared.length === 1) return start(shared[0]);
    const keys = shared.map((lesson) => lessonKey(lesson, children.length === 1, start));
    show(
      h("h2", {}, children.map(({ child }) => child.name).join(" · ")),
      shared.length === 0 && h("p", {}, none),
      await Promise.all(keys),
      notMe(),
    );
  }

  if (card) await signIn({ card }).catch((error) => askWho(messageOf(error)));
  else askWho();
}

/** @param {Offered} offered @param {boolean} alone @param {(lesson: Offered) => unknown} start */
async function lessonKey(offered, alone, start) {
  const { name, title, lesson, share, finished } = offered;
  const key = button("", () => start(offered), { kind: "lesson-key" });
  const progress = finished
    ? icon("check")
    : share > 0 && h("progress", { max: 1, value: share, "aria-hidden": true });
  fill(
    key,
    await lessonCover(lesson),
    h(
      "span",
      {},
      h("b", {}, name || title),
      h("small", {}, await describe({ ...lesson, adaptive: false })),
    ),
    alone && progress,
  );
  return key;
}
