// Buttons and form fields.

import { h, newId } from "./dom.js";
import { icon } from "./icons.js";
import { messageOf, toast } from "./notices.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * While an async action runs, more taps are ignored. If it fails, its message is shown.
 * @param {string} label
 * @param {() => unknown} action
 * @param {{icon?: IconName, kind?: string}} [look] `kind` is any of primary, accent, danger,
 *   quiet, glass (on the felt) and big
 */
export function button(label, action, look = {}) {
  const made = h(
    "button",
    { type: "button", class: `button ${look.kind ?? ""}`, onclick: () => attempt(made, action) },
    look.icon && icon(look.icon),
    label && h("span", {}, label),
  );
  return made;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action, kind = "quiet") {
  const made = button("", action, { icon: name, kind: `round ${kind}` });
  made.title = label;
  made.setAttribute("aria-label", label);
  return made;
}

/**
 * @param {HTMLElement} control
 * @param {() => unknown} action
 */
async function attempt(control, action) {
  if (control.hasAttribute("aria-busy")) return;
  try {
    const outcome = action();
    if (!(outcome instanceof Promise)) return;
    control.setAttribute("aria-busy", "true");
    await outcome;
  } catch (error) {
    const note = toast(messageOf(error));
    // It is about this screen, and must not follow to the next.
    addEventListener("hashchange", () => note.remove(), { once: true });
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/**
 * A form that is sent by its button or by Enter, and shows why it was refused.
 * @param {Child} fields
 * @param {string} label
 * @param {() => unknown} action
 */
export function form(fields, label, action) {
  const problem = h("p", { class: "problem", role: "alert" });
  const send = h("button", { class: "button primary big" }, label);
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    attempt(send, async () => {
      problem.textContent = "";
      try {
        await action();
      } catch (error) {
        problem.textContent = messageOf(error);
      }
    });
  }
  return h("form", { class: "stack", onsubmit }, fields, problem, send);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= newId();
  const note = help ? h("p", { class: "soft", id: newId() }, help) : null;
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, note);
}

/**
 * @template T
 * @typedef {{value: T, label: string | Node, note?: Child}} Choice
 */

/**
 * Radio buttons, as a row of keys.
 * @template T
 * @param {string} legend
 * @param {Choice<T>[]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choices(legend, options, chosen, choose) {
  const name = newId();
  const keys = options.map(({ value, label, note }) =>
    h(
      "label",
      { class: "choice" },
      h("input", { type: "radio", name, checked: value === chosen, onchange: () => choose(value) }),
      label,
      note && h("small", {}, note),
    ),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choices" }, keys));
}

/**
 * @template T
 * @param {Choice<T>[]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function select(options, chosen, choose) {
  const made = h(
    "select",
    { onchange: () => choose(options[made.selectedIndex].value) },
    options.map(({ value, label }) => h("option", { selected: value === chosen }, label)),
  );
  return made;
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} change */
export function tick(label, checked, change) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, onchange: () => change(box.checked) });
  return h("label", { class: "choice tick" }, box, label);
}
