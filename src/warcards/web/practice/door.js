// The way into a class: who is at the tablet, and then which of today's lessons.

import { lockBeforeChildren } from "../classroom/lock.js";
import { app, get, post } from "../shell/api.js";
import { button, field, form, tick } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { messageOf, toast } from "../shell/notices.js";
import { coverOtherTabs, go } from "../shell/router.js";
import { keyInput } from "../shell/unlock.js";
import { describe, lessonCover, postDated } from "./lesson.js";
import { pictureCode, picturePad } from "./pictures.js";
import { endTurn, forgetIfGone, rememberClass } from "./way-back.js";

/**
 * @typedef {{id: string, name: string, title: string, lesson: import("./lesson.js").Lesson,
 *   share: number, finished: boolean}} Offered
 * @typedef {{child: {name: string, card: string, pictures: string[]}, lessons: Offered[]}} Arrival
 */

const LOOK_EVERY_MS = 10_000;

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {URLSearchParams} query a QR code brings a child's `card`, or the class's `tablet` code
 */
export async function enterClass(root, code, query) {
  const route = `classes/${encodeURIComponent(code)}`;
  /** @type {import("./lesson.js").Class & {whose_pictures: "all" | "some" | "none"}} */
  let group = await get(route).catch((error) => {
    forgetIfGone(code, error);
    throw error;
  });
  const { max_name } = await app();
  const panel = h("div", { class: "panel stack welcome", tabindex: -1 });
  const teacher = button(t("For the teacher"), () => go(`/class/${group.code}`), { kind: "quiet" });
  fill(frame(root, group.name || t("Maths practice"), "narrow stack"), panel, teacher);
  await lockBeforeChildren(panel, group.teacher);
  coverOtherTabs();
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

  async function refresh() {
    group = await get(route).catch(() => group);
  }

  /**
   * A tablet may be opened before the cards are printed, and must then show the pictures by itself.
   * @param {Node} shown while this is on the screen
   */
  async function waitForCards(shown) {
    await new Promise((done) => setTimeout(done, LOOK_EVERY_MS));
    const before = group;
    if (shown.isConnected) await refresh();
    // After a refusal it stops: asking for a deleted class would use up the school's guesses.
    if (group === before || !shown.isConnected) return;
    const isTyping = [...panel.querySelectorAll("input[required]")].some((input) =>
      input.matches(":valid"),
    );
    if (group.pictures.length > 0 && !isTyping) askWho();
    else waitForCards(shown);
  }

  /** @param {string} [problem] */
  function askWho(problem) {
    // Class tablets pass from child to child, so the name is never filled in.
    const name = h("input", { required: true, maxlength: max_name, autocomplete: "off" });
    const byName =
      group.by_name &&
      form(field(t("Your first name"), name), t("Start"), () => signIn({ name: name.value }));
    const [hasCards, isClassTablet] = [group.pictures.length > 0, group.whose_pictures === "all"];
    const pad =
      hasCards &&
      group.whose_pictures !== "none" &&
      picturePad(group.pictures, (pictures) => signIn({ pictures }));
    const withoutPad = hasCards
      ? t("Scan the QR code on your card. At school, ask your teacher to set this tablet up.")
      : !byName && t("This class is entered with a card. Ask your teacher for yours.");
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
      pad || (withoutPad && h("p", {}, withoutPad)),
      hasCards && byName ? collapsed(t("I am new here"), byName) : byName,
      !isClassTablet && [
        hasCards && codeForm(t("Type the code on your card"), t("Card code"), byCard),
        codeForm(t("Make this a class tablet"), t("Tablet code"), admit),
      ],
      Boolean(first) && notMe(),
    );
    if (!hasCards) waitForCards(panel.children[0]);
  }

  /** @param {string} card */
  const byCard = (card) => signIn({ card });

  /** @param {string} tablet_code */
  async function admit(tablet_code) {
    await post(`${route}/tablets`, { tablet_code });
    await refresh();
    askWho();
    toast(t("This is now a class tablet."));
  }

  /** @param {{card?: string, pictures?: string[], name?: string}} proof */
  async function signIn(proof) {
    const reply = await postDated(`${route}/sign-in`, proof);
    await refresh(); // this device now knows the child's pictures
    if (proof.name === undefined) return arrive(reply);
    show(
      h("h2", {}, reply.child.name),
      h("p", {}, t("These are your pictures. Tap them next time. Draw them, so you remember.")),
      pictureCode(reply.child.pictures),
      button(t("Continue"), () => arrive(reply), { icon: "play", kind: "primary big" }),
    );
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

  const [card, tablet] = [query.get("card"), query.get("tablet")];
  try {
    await (card ? byCard(card) : tablet ? admit(tablet) : askWho());
  } catch (error) {
    askWho(messageOf(error));
  }
}

/** @param {string} summary @param {Node} content */
function collapsed(summary, content) {
  return h("details", {}, h("summary", {}, summary), content);
}

/** @param {string} summary @param {string} label @param {(typed: string) => unknown} send */
function codeForm(summary, label, send) {
  const typed = keyInput();
  const sendTyped = () => send(typed.value);
  return collapsed(summary, form(field(label, typed), t("Continue"), sendTyped));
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
