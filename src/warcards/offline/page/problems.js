// What stops the offline app, in place of the screen: the cause, and what to do.

import { button } from "../../web/shell/controls.js";
import { fill, h } from "../../web/shell/dom.js";
import { t } from "../../web/shell/i18n.js";
import { takeOver } from "./one-tab.js";

/** @typedef {"other-tab" | "blocked" | "full" | "download" | "stopped" | "too-old"} Problem */

/** Only the first is shown: the others follow from it. @param {Problem} problem */
export function showProblem(problem) {
  if (document.body.dataset.problem) return;
  document.body.dataset.problem = problem;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (problem === "too-old") {
    document.getElementById("screen")?.remove();
    document.getElementById("too-old")?.removeAttribute("hidden");
    return;
  }
  const panel = h("div", { class: "panel stack", role: "alert" });
  const draw = () => {
    const [title, advice] = wordsFor(problem);
    const way =
      problem === "other-tab"
        ? button(t("Play here"), takeOver, { icon: "play", kind: "accent" })
        : button(t("Try again"), () => location.reload(), { icon: "replay", kind: "accent" });
    fill(panel, h("h1", {}, title), h("p", {}, advice), way);
  };
  draw();
  new MutationObserver(draw).observe(document.documentElement, { attributeFilter: ["lang"] });
  document.body.append(h("main", { id: "problem", class: "page narrow" }, panel));
}

/** @param {Exclude<Problem, "too-old">} problem */
function wordsFor(problem) {
  return {
    "other-tab": [
      t("War is open in another tab."),
      t("It can run in one tab at a time. Your games are the same in both."),
    ],
    blocked: [
      t("This browser does not let War save games."),
      t("Allow cookies and site data for this address, or leave private browsing."),
    ],
    full: [t("This device's storage is full."), t("Make some room. Your games are kept.")],
    download: [
      t("The download did not arrive whole."),
      t("Check the connection. War needs it only until it has loaded once."),
    ],
    stopped: [t("War has stopped."), t("Your games are saved up to the last move.")],
  }[problem];
}
