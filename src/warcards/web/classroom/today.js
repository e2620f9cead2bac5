// One lesson as it goes: how far each child has come, and how to join.

import { showRecoveryKey } from "../me/key.js";
import { describe } from "../practice/lesson.js";
import { printButton, printedOn, sheetButtons } from "../practice/sheets.js";
import { get } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { invitation } from "../shell/invitation.js";
import { messageOf } from "../shell/notices.js";
import { go, remount } from "../shell/router.js";
import { pathBoard } from "./board.js";
import { lockState } from "./lock.js";
import { isToday, roundList } from "./rounds.js";
import { tabletsButton } from "./tablets.js";
import { days, isOpen, panel, plansOf } from "./visit.js";

/**
 * @typedef {{title: string, lesson: import("../practice/lesson.js").Lesson}} Version
 * @typedef {Version & {earlier: (Version & {version: number})[],
 *   children: import("./rounds.js").Pupil[]}} Report
 */

const REFRESH_MS = 2000;

/** @param {import("./visit.js").ClassVisit} visit */
export async function todayPage({ group, title, route, path, query, lock, signal }) {
  const plans = await plansOf(route);
  const open = plans.filter((one) => isOpen(one) && one.children?.length !== 0);
  const plan =
    plans.find(({ id }) => id === query.get("lesson")) ??
    open.find(({ children }) => !children) ??
    open[0] ??
    plans[0];
  if (!plan) {
    const set = button(t("New lesson"), () => go(`${path}?tab=lessons`), {
      icon: "plus",
      kind: "accent",
    });
    return panel(t("This class has no lessons yet."), h("div", { class: "cluster" }, set));
  }
  const version = query.get("version");
  const which = new URLSearchParams({ lesson: plan.id, ...(version && { version }) });
  /** @returns {Promise<Report>} */
  const load = () => get(`${route}/report?${which}`);
  const report = await load();
  let { children } = report;
  const { lesson } = report;
  const onPath = lesson.path.length > 0;
  const view = onPath ? await pathBoard(lesson.path) : roundList(lesson.questions);
  const tally = h("p", { class: "soft", role: "status" });
  const problem = h("p", { class: "problem", role: "alert" });
  let timer = 0;

  function draw() {
    const total = children.length;
    const today = children.map((child) => child.again ?? child).filter(isToday);
    const n = (onPath ? today : children).filter(({ finished }) => finished).length;
    const counts = [
      onPath
        ? t("Done for today: {n} of {total}", { n, total })
        : t("Finished: {n} of {total}", { n, total }),
      t("Practised today: {n}", { n: today.length }),
    ];
    fill(tally, total ? counts.join(" · ") : t("Nobody has joined yet."));
    view.draw(children);
  }

  async function refresh() {
    try {
      const before = JSON.stringify(children);
      if (!document.hidden) ({ children } = await load());
      if (JSON.stringify(children) !== before) draw();
      fill(problem);
    } catch (error) {
      // A child has signed in, in another tab of this device.
      if ((await lockState().catch(() => null))?.locked && !signal.aborted) return remount();
      if (!problem.textContent) fill(problem, messageOf(error));
    }
    refreshSoon();
  }

  function refreshSoon() {
    if (!signal.aborted) timer = setTimeout(refresh, REFRESH_MS);
  }

  const invite = () => invitation(`/join/${group.code}`, group.code);
  const showOnBoard = async () => openDialog(title, await invite()).classList.add("on-board");
  const joining = panel(
    t("Invite the class"),
    await invite(),
    button(t("Show it large, without the results"), showOnBoard, { icon: "eye" }),
    button(t("Add the children's names"), () => go(`${path}?tab=children`), { icon: "people" }),
    tabletsButton(group),
  );
  const keyMissing =
    !lock.has_key &&
    h(
      "div",
      { class: "note cluster no-print" },
      h("p", {}, t("Only this browser can open the class, until you have a recovery key.")),
      button(t("Recovery key"), () => showRecoveryKey().then(remount), { kind: "accent" }),
    );
  joining.classList.add("no-print");
  const lessons = plans.map((one) => ({
    value: one.id,
    label: `${one.name || one.title} · ${days(one)}`,
  }));
  const chosen = select(lessons, plan.id, (id) => go(`${path}?lesson=${id}`));
  const versions = await versionChoice(report, version, `${path}?lesson=${plan.id}`);
  const results = panel(
    plan.name || report.title,
    plans.length > 1 && h("div", { class: "no-print" }, field(t("Lesson"), chosen)),
    versions,
    h(
      "div",
      {},
      plan.name && h("p", {}, report.title),
      h("p", { class: "soft" }, await describe(lesson)),
      tally,
    ),
    problem,
    view.element,
    h(
      "div",
      { class: "cluster" },
      printButton(),
      sheetButtons((kind) => `${route}/${kind}?${which}`, title),
    ),
  );
  results.classList.add("class-results");
  draw();
  refreshSoon();
  signal.addEventListener("abort", () => clearTimeout(timer));
  // A teacher who comes back to a class comes for its results.
  const panels = children.length ? [results, joining] : [joining, results];
  const layout = onPath && children.length ? "stack" : "columns";
  return [printedOn(), keyMissing, h("div", { class: layout }, panels)];
}

/**
 * A lesson that was changed keeps its earlier results apart. Places on the path simply carry over.
 * @param {Report} report @param {string | null} shown @param {string} address of the lesson
 */
async function versionChoice({ lesson, earlier }, shown, address) {
  const options = [{ value: "", label: t("As the lesson is now") }];
  for (const one of earlier) {
    if (`${one.version}` !== shown && one.lesson.path.length && lesson.path.length) continue;
    options.push({
      value: `${one.version}`,
      label: `${one.title} · ${await describe(one.lesson)}`,
    });
  }
  const choice = select(options, shown ?? "", (version) => go(`${address}&version=${version}`));
  const label = t("This lesson was changed. Show the results of");
  return options.length > 1 && h("div", { class: "no-print" }, field(label, choice));
}
