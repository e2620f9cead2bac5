// The child's keys: for a number, and for who wins.

import { button, iconButton } from "../shell/controls.js";
import { h, useStyles } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

useStyles("keypad.css", import.meta.url);

const DIGITS = [..."1234567890"];
const LONGEST = 3;
const DOUBLE_TAP_MS = 350;
/** Each arrow leads to the key that lies that way. @type {Record<string, number>} */
const TOWARDS = { ArrowLeft: 0, ArrowUp: 0, ArrowRight: 1, ArrowDown: 2 };

/**
 * @param {(typed: string) => void} show
 * @param {(answer: number) => Promise<void>} answer
 * @param {boolean} negative whether there is a minus key
 * @param {AbortSignal} signal
 */
export function numberKeys(show, answer, negative, signal) {
  let [sign, digits] = ["", ""];
  let sending = false;
  // An answer that could not be saved stays, to be sent again. Typing starts a new one.
  let sent = false;

  /** @param {() => void} change */
  function edit(change) {
    if (sending) return;
    if (sent) clear();
    change();
    digits = digits.replace(/^0(?=\d)/, "").slice(0, LONGEST);
    show(sign + digits);
    check.focus();
  }

  function clear() {
    [sign, digits, sent] = ["", "", false];
    show("");
  }

  async function send() {
    if (!digits) return;
    sending = sent = true;
    await answer(Number(digits) * (sign ? -1 : 1)).finally(() => (sending = false));
  }

  const type = (/** @type {string} */ digit) => edit(() => (digits += digit));
  const erase = () => edit(() => (digits ? (digits = digits.slice(0, -1)) : (sign = "")));
  const turnSign = () => edit(() => (sign = sign ? "" : "−"));
  const check = button(t("Check"), send, { icon: "check", kind: "primary big check" });
  const element = h(
    "div",
    { class: negative ? "keypad signed" : "keypad" },
    DIGITS.map((digit) => button(digit, () => type(digit))),
    negative && button("−", turnSign),
    iconButton("erase", t("Erase"), erase, "glass erase"),
    check,
  );

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, code, ctrlKey, metaKey, altKey } = event;
    if (!element.isConnected || ctrlKey || metaKey || altKey) return;
    // On Czech and French keyboards, the number row gives letters unless Shift is held.
    const digit = DIGITS.includes(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
    if (digit) type(digit);
    else if (key === "-" && negative) turnSign();
    else if (key === "Backspace") erase();
  }

  addEventListener("keydown", onKey, { signal });
  return { element, clear };
}

/**
 * @param {(answer: string) => Promise<void>} answer
 * @param {string[] | null} names if two children play
 * @param {() => boolean} saving whether an answer is on its way, after which these keys may come
 * @param {AbortSignal} signal
 */
export function winnerKeys(answer, names, saving, signal) {
  const wins = (/** @type {string} */ name) => t("{name} wins", { name });
  const keys = [
    button(names ? wins(names[0]) : t("I win"), () => answer("mine"), { icon: "person" }),
    button(names ? wins(names[1]) : t("Computer wins"), () => answer("theirs"), {
      icon: names ? "person" : "bot",
      kind: "second",
    }),
    button(t("It is a tie"), () => answer("tie"), { kind: "tie" }),
  ];
  const element = h("div", { class: "winner-keys" }, keys);
  /** Where a quick Tab or arrow was heading before the keys came. @type {number | null} */
  let heading = null;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const early = !element.isConnected && saving();
    const place = event.key === "Tab" && !event.shiftKey && early ? 0 : TOWARDS[event.key];
    if (place === undefined || event.altKey || !(early || element.isConnected)) return;
    event.preventDefault();
    if (early) heading = place;
    else keys[place].focus();
  }

  /** Call it after each answer. @param {boolean} justCame */
  function settle(justCame) {
    if (justCame) {
      // A double tap on "Check" must not land on the key that takes its place.
      element.classList.add("coming");
      setTimeout(() => element.classList.remove("coming"), DOUBLE_TAP_MS);
      if (heading !== null) keys[heading].focus();
    }
    heading = null;
  }

  addEventListener("keydown", onKey, { signal });
  return { element, settle };
}
