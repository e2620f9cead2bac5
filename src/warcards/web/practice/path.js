// A child's path as a picture, and the moments at which the child is shown it.

import { drawCard } from "../cards/cards.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h, useStyles } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { play } from "../table/sounds.js";
import { badge } from "./badges.js";
import { say } from "./voice.js";

useStyles("path.css", import.meta.url);

/** @import { Place, Step } from "./lesson.js" */

const ACROSS = 4;

/** @param {Step[]} steps @param {Place} place */
export function placeInWords(steps, { step, placing }) {
  if (step >= steps.length) return t("The whole path is done!");
  if (placing) return t("A first game finds the right step.");
  const { title } = steps[step];
  return t("Step {n} of {total}: {title}", { n: step + 1, total: steps.length, title });
}

/** The card that the child is working for. @param {Step[]} steps @param {Place} place */
export function currentBadge(steps, { game, step, fluent, to_learn }) {
  if (step >= steps.length) return badge(game, steps, steps.length - 1);
  return badge(game, steps, step, fluent / (fluent + to_learn));
}

/**
 * A winding road. The cards that are won lie face up on it, and those to come face down.
 * @param {Step[]} steps @param {Place} place
 */
export function pathPicture(steps, place) {
  const stops = steps.map((_, step) => {
    const [row, along] = [Math.floor(step / ACROSS), step % ACROSS];
    const forwards = row % 2 === 0;
    const style = { "grid-area": `${row + 1} / ${forwards ? along + 1 : ACROSS - along}` };
    const road = along === ACROSS - 1 ? "down" : forwards ? "right" : "left";
    const [state, card] =
      step < place.step
        ? ["won", badge(place.game, steps, step)]
        : step === place.step
          ? ["here", [currentBadge(steps, place), h("i", {}, icon("person"))]]
          : ["ahead", drawCard(null)];
    return h("div", { class: `stop ${state} road-${road}`, style }, card);
  });
  const label = placeInWords(steps, place);
  return h("div", { class: "path-picture", role: "img", "aria-label": label }, stops);
}

/**
 * Show the child what has changed since it last saw its path, and wait until it plays on.
 * @param {Step[]} steps
 * @param {Place | null} before null at the start of a day's practice
 * @param {Place} now
 */
export async function showNews(steps, before, now) {
  const words = placeInWords(steps, now);
  if (!before) return pause(t("Your path"), pathPicture(steps, now), words);
  if (now.placing || now.step <= (before.placing ? 0 : before.step)) return;
  play("win");
  if (before.placing) return pause(t("These cards are yours!"), pathPicture(steps, now), words);
  const stars = [1, 2, 3, 4].map(() => icon("star"));
  const prize = h("div", { class: "prize" }, badge(now.game, steps, now.step - 1), stars);
  return pause(t("A new card!"), prize, steps[now.step - 1].title);
}

/** @param {string} title @param {HTMLElement} picture @param {string} words */
function pause(title, picture, words) {
  const goOn = button(t("Play"), () => dialog.close(), { icon: "play", kind: "primary big" });
  const dialog = openDialog(title, [picture, h("p", {}, words)], [goOn]);
  dialog.classList.add("path-news");
  goOn.focus();
  say(title);
  return new Promise((closed) => dialog.addEventListener("close", closed));
}
