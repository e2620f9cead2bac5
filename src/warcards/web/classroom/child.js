// One child's facts, for its teacher or at home. On paper it is the page for a parent.

import { nameOf } from "../practice/lesson.js";
import { profiles } from "../practice/profiles.js";
import { printButton, printedOn } from "../practice/sheets.js";
import { app, get, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { t } from "../shell/i18n.js";
import { go, remount } from "../shell/router.js";
import { changeChild, ruleForm, ruleInWords } from "./changes.js";
import { askToUnlock, lockState } from "./lock.js";
import {
  csvButtons,
  factGrid,
  gameChoice,
  gameTitle,
  helpChips,
  legend,
  weekTable,
} from "./mastery.js";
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
  const { game, weeks, fluency, class: code } = mastery;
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
    childSheet(mastery, group?.name ?? ""),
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
      csvButtons(route, game, nameOf(child)),
    ),
  );
}

/** It fits on one sheet of paper. @param {Mastery} mastery of one child @param {string} className */
export function childSheet(mastery, className) {
  const [child] = mastery.children;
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
    ),
    legend(child.states),
    factGrid(mastery, child),
    h("p", { class: "soft" }, ruleInWords(child.fluency), " ", meanings),
    help && [h("h3", {}, t("Worth practising together")), help],
    h("h3", {}, t("Week by week")),
    weekTable(mastery, WEEKS_ON_A_SHEET),
  );
}
