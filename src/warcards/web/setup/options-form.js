// The house-rules form, made from a game's options. Those for special cards are the rule maker's.

import { field, select } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

/** @import { Option, Options, Value } from "../shell/games.js" */

/**
 * The form keeps `changed` up to date: it holds only what differs from the game's own rules.
 * @param {Option[]} options
 * @param {Options} changed
 * @param {() => void} onchange
 */
export function optionsForm(options, changed, onchange) {
  /** @param {Option} option */
  function optionField(option) {
    const { name } = option;
    const control = (option.range ? numberInput : valueList)(option, valueOf(option), (value) => {
      if (value === option.default) delete changed[name];
      else changed[name] = value;
      control.classList.toggle("changed", name in changed);
      onchange();
    });
    control.name = name;
    control.classList.toggle("changed", name in changed);
    return field(option.label, control, option.help);
  }

  /** @param {Option} option */
  function valueOf(option) {
    return option.name in changed ? changed[option.name] : option.default;
  }

  const fields = options.filter((option) => !option.in_sentences);
  const common = fields.filter((option) => !option.rare);
  const rare = fields.filter((option) => option.rare);
  if (common.length === 0 || rare.length === 0) {
    return h("div", { class: "stack" }, fields.map(optionField));
  }
  const folded = h(
    "details",
    { open: rare.some(({ name }) => name in changed) },
    h("summary", {}, t("More rules")),
    h("div", { class: "stack" }, rare.map(optionField)),
  );
  return h("div", { class: "stack" }, common.map(optionField), folded);
}

/**
 * Bring the form's lists up to date with options that were changed from outside it.
 * @param {HTMLElement} form @param {Option[]} options @param {Options} changed
 */
export function showValues(form, options, changed) {
  for (const list of form.querySelectorAll("select")) {
    const option = options.find(({ name }) => name === list.name);
    const wanted = list.name in changed ? changed[list.name] : option?.default;
    const place = option?.values.findIndex(({ value }) => value === wanted) ?? -1;
    if (place >= 0) list.selectedIndex = place;
    list.classList.toggle("changed", list.name in changed);
  }
}

/**
 * Mark the fields that an error is about, unfolded, and no others. Returns the first.
 * @param {HTMLElement} form
 * @param {string[]} names
 * @param {string} problemId of the element that says what is wrong
 */
export function markFields(form, names, problemId) {
  const controls = [...form.querySelectorAll(/** @type {"input"} */ ("[name]"))];
  for (const control of controls) {
    const wrong = names.includes(control.name);
    control.setAttribute("aria-invalid", `${wrong}`);
    control.setAttribute("aria-errormessage", problemId);
    for (const fold of wrong ? [form, ...form.querySelectorAll("details")] : []) {
      if (fold.contains(control)) fold.setAttribute("open", "");
    }
  }
  return controls.find(({ name }) => names.includes(name));
}

/**
 * A file or a link may bring what the list lacks: a choice for each seat, or a row of ranks.
 * @param {Option} option @param {Value} value @param {(value: Value) => void} choose
 */
function valueList({ values }, value, choose) {
  /** @param {Value} wanted */
  const labelOf = (wanted) => values.find((choice) => choice.value === wanted)?.label;
  if (labelOf(value)) return select(values, value, choose);
  const parts = `${value}`.split("/").map((part) => labelOf(part) ?? part.replace(/-/g, " < "));
  return select([...values, { value, label: parts.join(" / ") }], value, choose);
}

/**
 * Left empty, it means "none" where the option allows that, and otherwise the game's own value.
 * @param {Option} option @param {Value} value @param {(value: Value) => void} choose
 */
function numberInput(option, value, choose) {
  const none = option.values.find((choice) => choice.value === null);
  const input = h("input", {
    inputmode: "numeric",
    value,
    placeholder: none?.label ?? option.default,
    onchange() {
      const typed = input.value.trim();
      // Anything but plain digits goes to the server as typed, which reads it or says why not.
      if (typed) choose(/^\d{1,15}$/.test(typed) ? Number(typed) : typed);
      else choose(none ? null : option.default);
    },
  });
  return input;
}
