// One child's facts, for its teacher or at home. On paper it is the page for a parent.

import { lessonsOnOffer, nameOf, topicOf } from "../practice/lesson.js";
import { pathPicture, placeInWords } from "../practice/path.js";
import { profiles } from "../practice/profiles.js";
import { printButton, printedOn } from "../practice/sheets.js";
import { app, get, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { go, remount } from "../shell/router.js";
import { stuckChips } from "./board.js";
import { changeChild, ruleForm, ruleInWords } from "./changes.js";
import { askToUnlock, lockState } from "./lock.js";
import {
  allSheetButtons,
  factGrid,
  gameChoice,
  gameTitle,
  helpChips,
  legend,
  weekTable,
} from "./mastery.js";
import { moveChild } from "./moving.js";
import { childrenOf } from "./visit.js";

/** @import { Mastery } from "./mastery.js" */

const WEEKS_ON_A_SHEET = 6;

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query }) {
  if ((await app()).can.includes("classes") && (await lockState()).locked)
    return askToUnlock(root, null);
  const route = `children/${encodeURIComponent(id)}`;
  /** @type {Mastery & {class: string | null}} */
  const mastery = await get(
    `${route}/mastery?${new URLSearchParams({ game: query.get("game") ?? "" })}`,
  );
  const { game, weeks, fluency, place, class: code } = mastery;
  const [all, group] = await Promise.all([
    code ? childrenOf(`classes/${code}`) : profiles(),
    code && get(`classes/${code}`),
  ]);
  const child = all.find((one) => one.id === id) ?? mastery.children[0];

  function changeRule() {
    const reset = () => request("PATCH", route, { fluency: null }).then(remount);
    const usual = child.fluency && button(t("Use the usual rule"), reset);
    openDialog(t("When is a fact fluent?"), [
      h("p", { class: "soft" }, t("For this child only.")),
      ruleForm(fluency, route),
      usual,
    ]);
  }

  const back = () => go(code ? `/class/${code}?tab=facts&game=${game}` : "/lessons");
  const keys = h(
    "div",
    { class: "cluster" },
    button(code ? t("The class") : t("Maths practice"), back, { icon: "back" }),
    printButton(t("Print for a parent")),
    button(t("Rename, merge or delete"), () => changeChild(child, all, code), { icon: "pencil" }),
  );
  const earlier = weeks.slice(0, -WEEKS_ON_A_SHEET);
  const main = frame(root, nameOf(child), "stack child-page");
  fill(
    main,
    keys,
    gameChoice(mastery, `/child/${id}?`),
    place && (await pathPanel({ ...child, place }, !code)),
    await childSheet(mastery, group?.name ?? ""),
    earlier.length > 0 &&
      h(
        "details",
        { class: "panel no-print" },
        h("summary", {}, t("Earlier weeks")),
        weekTable({ ...mastery, weeks: earlier }),
      ),
    h(
      "div",
      { class: "cluster" },
      button(t("When is a fact fluent?"), changeRule, { icon: "settings" }),
      allSheetButtons(route, game, nameOf(child)),
    ),
  );
}

/**
 * @param {{id: string, name: string, place: import("../practice/lesson.js").Place}} child
 * @param {boolean} atHome where no lesson limits the paths that it may be moved to
 */
async function pathPanel(child, atHome) {
  const paths = (await lessonsOnOffer()).games.filter(({ steps }) => steps.length);
  const topic = await topicOf(child.place.game);
  const deck = `/deck/${topic.id}?step=${Math.min(child.place.step, topic.steps.length - 1)}`;
  const stuck = stuckChips(child.place);
  return h(
    "section",
    { class: "panel stack no-print" },
    h("h2", {}, placeInWords(topic.steps, child.place)),
    pathPicture(topic.steps, child.place),
    stuck && [h("h3", {}, t("Stuck for three days or more")), stuck],
    h(
      "div",
      { class: "cluster" },
      button(t("Move to another step"), () => moveChild(child, atHome ? paths : [topic]), {
        icon: "flag",
      }),
      button(t("Cards to cut out"), () => go(deck), { icon: "print" }),
    ),
  );
}

/** It fits on one sheet of paper. @param {Mastery} mastery of one child @param {string} className */
export async function childSheet(mastery, className) {
  const [{ place }, child] = [mastery, mastery.children[0]];
  const help = helpChips(mastery, child);
  const meanings = t("Right: the last try was right. Learning: the last try was wrong.");
  return h(
    "section",
    { class: "panel stack child-sheet" },
    h(
      "div",
      {},
      printedOn(),
      h("h2", {}, nameOf(child)),
      h("p", { class: "soft" }, [className, gameTitle(mastery)].filter(Boolean).join(" · ")),
      place && h("p", {}, placeInWords((await topicOf(place.game)).steps, place)),
    ),
    legend(child.states),
    h(
      "div",
      { class: "grid-and-help" },
      factGrid(mastery, child),
      help && h("div", {}, h("h3", {}, t("Worth practising together")), help),
    ),
    h("p", { class: "soft" }, ruleInWords(child.fluency), " ", meanings),
    h("h3", {}, t("Week by week")),
    weekTable(mastery, WEEKS_ON_A_SHEET),
  );
}
