// The teacher's page: each child's progress and missed facts, as they come.

import { app, get, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { language, t, tn } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { invitation } from "../shell/invitation.js";
import { messageOf } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { describe } from "./lesson.js";
import { equation, keepButtons, mistakes } from "./summary.js";

/** @import { Class, Fact } from "./lesson.js" */
/**
 * @typedef {{name: string, done: number, first_try: number, finished: boolean, missed: Fact[]}} Pupil
 * @typedef {Class & {children: Pupil[]}} Report
 */

const REFRESH_MS = 2000;
const HARDEST = 8;

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, signal }) {
  const route = `classes/${encodeURIComponent(id)}`;
  /** @type {Report} */
  let report = await get(`${route}/report`);
  const title = report.name || report.title;
  const tally = h("p", { class: "soft", role: "status" });
  const problem = h("p", { class: "problem", role: "alert" });
  const pupils = h("ul", { class: "plain-list pupils" });
  const hardest = h("section", { class: "panel stack" });
  let timer = 0;

  function draw() {
    const { children, lesson } = report;
    const finished = children.filter((child) => child.finished).length;
    const byName = new Intl.Collator(language().tag).compare;
    const sorted = [...children].sort((a, b) => byName(a.name, b.name));
    const count = t("Finished: {n} of {total}", { n: finished, total: children.length });
    fill(tally, children.length ? count : t("Nobody has joined yet."));
    fill(
      pupils,
      sorted.map((child) => pupilRow(child, lesson.questions)),
    );
    fill(hardest, h("h2", {}, t("Missed most often")), hardestFacts(children));
    hardest.hidden = !hardest.querySelector("li");
  }

  async function refresh() {
    try {
      const before = JSON.stringify(report);
      report = await get(`${route}/report`);
      if (JSON.stringify(report) !== before) draw();
      fill(problem);
    } catch (error) {
      if (!problem.textContent) fill(problem, messageOf(error));
    }
    refreshSoon();
  }

  function refreshSoon() {
    if (!signal.aborted) timer = setTimeout(refresh, REFRESH_MS);
  }

  async function remove() {
    if (
      !(await confirmed(title, t("Delete this class and all its results for good?"), t("Delete")))
    )
      return;
    await request("DELETE", route);
    go("/");
  }

  const invite = () => invitation(`/join/${report.code}`, report.code);
  const showOnBoard = async () => openDialog(title, await invite()).classList.add("on-board");
  const joining = h(
    "section",
    { class: "panel stack no-print" },
    h("h2", {}, t("Invite the class")),
    await invite(),
    button(t("Show it large, without the results"), showOnBoard, { icon: "eye" }),
  );
  const results = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("Progress")),
    h(
      "div",
      {},
      h("p", {}, report.title),
      h("p", { class: "soft" }, describe(report.lesson)),
      tally,
    ),
    problem,
    pupils,
    h("div", { class: "cluster" }, keepButtons(`${route}/csv`, title)),
  );
  const keeping = h(
    "div",
    { class: "stack no-print class-end" },
    h("p", { class: "soft" }, privacy((await app()).keep_days)),
    button(t("Delete the class"), remove, { icon: "trash", kind: "danger" }),
  );
  const findings = h("div", { class: "stack class-results" }, results, hardest);
  // A teacher who comes back to a class comes for its results.
  const panels = report.children.length ? [findings, joining] : [joining, findings];
  fill(frame(root, title, "columns class-page"), panels, keeping);
  draw();
  refreshSoon();
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** @param {number} days */
function privacy(days) {
  const kept =
    days > 0 &&
    tn(
      "A class is deleted after {n} day without use.",
      "A class is deleted after {n} days without use.",
      days,
    );
  return [t("Only this browser can open the results."), " ", kept];
}

/** @param {Pupil} child @param {number} total */
function pupilRow({ name, done, first_try, finished, missed }, total) {
  const score = t("Right the first time: {right} of {total}", { right: first_try, total: done });
  const facts = missed.map((fact) => factChip(equation(fact), mistakes(fact)));
  return h(
    "li",
    {},
    h("h3", {}, name),
    h("progress", { max: total, value: done, "aria-label": name }),
    h("p", { class: "pupil-count" }, finished && icon("check"), `${done}/${total}`),
    done > 0 && h("p", { class: "soft" }, score),
    facts.length > 0 && h("ul", { class: "plain-list fact-chips" }, facts),
  );
}

/** @param {Pupil[]} children */
function hardestFacts(children) {
  /** @type {Map<string, number>} */
  const missedBy = new Map();
  for (const fact of children.flatMap((child) => child.missed)) {
    if (fact.missed) missedBy.set(equation(fact), 1 + (missedBy.get(equation(fact)) ?? 0));
  }
  const worst = [...missedBy].sort((a, b) => b[1] - a[1]).slice(0, HARDEST);
  const chips = worst.map(([fact, n]) => factChip(fact, tn("{n} child", "{n} children", n)));
  return h("ul", { class: "plain-list fact-chips" }, chips);
}

/** @param {string} fact @param {string} note */
function factChip(fact, note) {
  return h("li", {}, h("b", {}, fact), h("small", {}, note));
}
