// Picking up in any order: chosen for people wherever a fixed order would often never end.

import { post } from "../shell/api.js";
import { tick } from "../shell/controls.js";
import { fill, h, newId } from "../shell/dom.js";
import { sameOptions } from "../shell/games.js";
import { t } from "../shell/i18n.js";

/**
 * Who last chose the order of picking up. What people chose, the set-up leaves alone, and so
 * it does with rules that are just as they came from Home, a file or a link.
 * @typedef {"nobody" | "set-up" | "people" | "saved"} Chooser
 */

/**
 * @param {import("../shell/games.js").Rules} rules changed in place
 * @param {Chooser | undefined} before
 * @param {() => void} onchange
 */
export function anyOrder(rules, before, onchange) {
  const { options } = rules;
  const isOn = () => options.pickup === "random";
  const opened = { ...options };
  const isSaved = Boolean(rules.name) || Object.keys(options).length > 0;
  let chooser = before ?? (isSaved ? "saved" : "nobody");
  if (chooser === "set-up" && !isOn()) chooser = "nobody";
  let fixedOrder = isOn() ? undefined : options.pickup;

  const reason = h("p", { class: "soft", id: newId() });
  const label = tick(t("House rule: pick up won cards in any order"), isOn(), (on) => {
    chooser = "people";
    turn(on);
    onchange();
  });
  const box = /** @type {HTMLInputElement} */ (label.firstElementChild);
  box.setAttribute("aria-describedby", reason.id);
  const element = h("section", { class: "panel stack", hidden: true }, label, reason);

  /** @param {boolean} on */
  function turn(on) {
    if (on || fixedOrder !== undefined) options.pickup = on ? "random" : (fixedOrder ?? null);
    else delete options.pickup;
  }

  /** @param {AbortSignal} signal */
  async function check(signal) {
    if (!isOn()) fixedOrder = options.pickup;
    if (chooser === "set-up" && !isOn()) chooser = "people"; // they used the form
    if (chooser === "saved" && !sameOptions(options, opened)) chooser = "nobody";
    const { pickup: _, ...others } = options;
    const fixed = fixedOrder === undefined ? others : { ...others, pickup: fixedOrder };
    const found = await post("preselected", { ...rules, options: fixed }, signal);
    signal.throwIfAborted();
    if (chooser === "saved" && found.reason) chooser = "people"; // they saved it knowing that
    if (chooser === "set-up" || (chooser === "nobody" && !("pickup" in options))) {
      chooser = found.reason ? "set-up" : "nobody";
      turn(Boolean(found.reason));
    }
    element.hidden = !found.reason;
    box.checked = isOn();
    fill(reason, found.reason);
  }

  return { element, check, chooser: () => chooser };
}
