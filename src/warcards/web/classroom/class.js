// The teacher's pages for one class.

import { get } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { later, t } from "../shell/i18n.js";
import { go } from "../shell/router.js";
import { cardsPage } from "./cards.js";
import { factsPage, parentsPage } from "./facts.js";
import { askForKey, askToUnlock, lockState } from "./lock.js";
import { plansPage } from "./plans.js";
import { rosterPage } from "./roster.js";
import { settingsPage } from "./settings.js";
import { todayPage } from "./today.js";

/** @typedef {(visit: import("./visit.js").ClassVisit) => Promise<import("../shell/dom.js").Child>} Page */

/** Those without a label are for printing, and belong to another tab.
 * @type {Record<string, {page: Page, label?: string, under?: string}>} */
const TABS = {
  today: { page: todayPage, label: later("Progress") },
  children: { page: rosterPage, label: later("Children") },
  lessons: { page: plansPage, label: later("Lessons") },
  facts: { page: factsPage, label: later("Facts") },
  settings: { page: settingsPage, label: later("Settings") },
  cards: { page: cardsPage, under: "children" },
  parents: { page: parentsPage, under: "facts" },
};

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { id, query, signal }) {
  const route = `classes/${encodeURIComponent(id)}`;
  /** @type {[import("../practice/lesson.js").Class, import("./lock.js").Lock]} */
  const [group, lock] = await Promise.all([get(route), lockState()]);
  if (!group.teacher) return askForKey(root, group.code);
  if (lock.locked) return askToUnlock(root, group.code);

  const asked = query.get("tab") ?? "";
  const name = Object.hasOwn(TABS, asked) ? asked : "today";
  const current = TABS[name].under ?? name;
  const path = `/class/${group.code}`;
  const links = Object.entries(TABS).map(
    ([tab, { label }]) =>
      label &&
      h("a", { href: `#${path}?tab=${tab}`, "aria-current": tab === current && "page" }, t(label)),
  );
  const handOver = button(t("Lock, and hand to a child"), () => go(`/lesson/${group.code}`), {
    icon: "person",
  });
  const title = group.name || t("Maths practice");
  const main = frame(root, title, `stack class-page tab-${name}`);
  const nav = h("nav", { class: "tabs no-print" }, links, handOver);
  const waiting = h("p", { class: "soft", role: "status" }, t("Working it out…"));
  fill(main, nav, waiting);
  fill(main, nav, await TABS[name].page({ group, title, route, path, query, lock, signal }));
}
