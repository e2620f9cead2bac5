// One lesson as it goes: each child's progress and missed facts, and how to join.

import { showRecoveryKey } from "../me/key.js";
import { describe, equation } from "../practice/lesson.js";
import { csvButton, isoDay, printButton, printedOn } from "../practice/sheets.js";
import { mistakes, scoreLines, together } from "../practice/summary.js";
import { get } from "../shell/api.js";
import { button, field, select } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { shortDate, t, tn } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { invitation } from "../shell/invitation.js";
import { messageOf } from "../shell/notices.js";
import { go, remount } from "../shell/router.js";
import { lockState } from "./lock.js";
import { byName, days, factChip, factChips, isOpen, panel, plansOf } from "./visit.js";

/** @import { Fact, Score } from "../practice/lesson.js" */
/**
 * @typedef {Score & {round: number, done: number, questions?: number, finished: boolean,
 *   updated: number, missed: Fact[]}} Round
 * @typedef {Round & {id: string, name: string, again: Round | null}} Pupil
 */

const REFRESH_MS = 2000;
const HARDEST = 8;

/** @param {import("./visit.js").ClassVisit} visit */
export async function todayPage({ group, title, route, path, query, lock, signal }) {
  const plans = await plansOf(route);
  const open = plans.filter(isOpen);
  const plan =
    plans.find(({ id }) => id === query.get("lesson")) ??
    open.find(({ children }) => !children) ??
    open[0] ??
    plans[0];
  const load = async () => (await get(`${route}/report?lesson=${plan.id}`)).children;
  /** @type {Pupil[]} */
  let children = await load();
  const tally = h("p", { class: "soft", role: "status" });
  const problem = h("p", { class: "problem", role: "alert" });
  const pupils = h("ul", { class: "plain-list pupils" });
  const hardest = h("section", { class: "panel stack" });
  let timer = 0;

  function draw() {
    const finished = children.filter((child) => child.finished).length;
    const count = t("Finished: {n} of {total}", { n: finished, total: children.length });
    const today = children.filter((child) => isToday(child.again ?? child)).length;
    const counts = `${count} · ${t("Practised today: {n}", { n: today })}`;
    fill(tally, children.length ? counts : t("Nobody has joined yet."));
    fill(
      pupils,
      byName(children).map((child) => pupilRow(child, plan.lesson.questions)),
    );
    fill(hardest, h("h2", {}, t("Missed most often")), hardestFacts(children));
    hardest.hidden = !hardest.querySelector("li");
  }

  async function refresh() {
    try {
      const before = JSON.stringify(children);
      if (!document.hidden) children = await load();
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
  const which = select(lessons, plan.id, (id) => go(`${path}?lesson=${id}`));
  const results = panel(
    plan.name || plan.title,
    plans.length > 1 && h("div", { class: "no-print" }, field(t("Lesson"), which)),
    h(
      "div",
      {},
      plan.name && h("p", {}, plan.title),
      h("p", { class: "soft" }, describe(plan.lesson)),
      tally,
    ),
    problem,
    pupils,
    h(
      "div",
      { class: "cluster" },
      printButton(),
      csvButton(`${route}/csv?lesson=${plan.id}`, title),
    ),
  );
  const findings = h("div", { class: "stack class-results" }, results, hardest);
  draw();
  refreshSoon();
  signal.addEventListener("abort", () => clearTimeout(timer));
  // A teacher who comes back to a class comes for its results.
  const panels = children.length ? [findings, joining] : [joining, findings];
  return [printedOn(), keyMissing, h("div", { class: "columns" }, panels)];
}

/** Its latest round, and the score of its first. @param {Pupil} child @param {number} usual */
function pupilRow(child, usual) {
  const latest = child.again ?? child;
  const { done, questions: total = usual, finished, round, updated } = latest;
  const notes = [
    round > 1 && t("Round {n}", { n: round }),
    round > 0 && !isToday(latest) && shortDate(updated),
    ...(done > 0 ? scoreLines(latest) : []),
    child.again &&
      t("First round: {right} of {total}", { right: child.first_try, total: child.answered }),
  ].filter(Boolean);
  const facts = missedBy(child).map((fact) => factChip(equation(fact), mistakes(fact)));
  return h(
    "li",
    {},
    h("h3", {}, h("a", { href: `#/child/${child.id}` }, child.name)),
    h("progress", { max: total, value: done, "aria-label": child.name }),
    h("p", { class: "pupil-count" }, finished && icon("check"), `${done}/${total}`),
    notes.length > 0 && h("p", { class: "soft" }, notes.join(" · ")),
    factChips(facts),
  );
}

/** @param {Round} round */
function isToday({ round, updated }) {
  return round > 0 && isoDay(new Date(updated * 1000)) === isoDay(new Date());
}

/** In its latest round, and in its first if that was today too. @param {Pupil} child */
function missedBy(child) {
  const first = !child.again || isToday(child) ? child.missed : [];
  return together([...first, ...(child.again?.missed ?? [])]);
}

/** @param {Pupil[]} children */
function hardestFacts(children) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { fact, result, missed } of children.flatMap(missedBy)) {
    const written = equation({ text: fact, result });
    if (missed) counts.set(written, 1 + (counts.get(written) ?? 0));
  }
  const worst = [...counts].sort((a, b) => b[1] - a[1]).slice(0, HARDEST);
  return factChips(worst.map(([fact, n]) => factChip(fact, tn("{n} child", "{n} children", n))));
}
