// The child's keys: for a number, and for who wins.

import { button, iconButton } from "../shell/controls.js";
import { h, useStyles } from "../shell/dom.js";
import { t } from "../shell/i18n.js";

useStyles("keypad.css", import.meta.url);

const DIGITS = [..."1234567890"];
const LONGEST = 3;

/**
 * @param {(typed: string) => void} show
 * @param {(answer: number) => Promise<void>} answer
 * @param {AbortSignal} signal
 */
export function numberKeys(show, answer, signal) {
  let typed = "";

  /** @param {string} text */
  function setTyped(text) {
    typed = text.replace(/^0(?=\d)/, "").slice(0, LONGEST);
    show(typed);
    check.focus();
  }

  async function send() {
    if (!typed) return;
    await answer(Number(typed));
    typed = "";
  }

  const erase = () => setTyped(typed.slice(0, -1));
  const check = button(t("Check"), send, { icon: "check", kind: "primary big check" });
  const element = h(
    "div",
    { class: "keypad" },
    DIGITS.map((digit) => button(digit, () => setTyped(typed + digit))),
    iconButton("erase", t("Erase"), erase, "glass erase"),
    check,
  );

  /** @param {KeyboardEvent} event */
  function onKey({ key, ctrlKey, metaKey }) {
    if (!element.isConnected || ctrlKey || metaKey) return;
    if (DIGITS.includes(key)) setTyped(typed + key);
    else if (key === "Backspace") erase();
  }

  addEventListener("keydown", onKey, { signal });
  return element;
}

/** @param {(answer: string) => Promise<void>} answer */
export function winnerKeys(answer) {
  return h(
    "div",
    { class: "winner-keys" },
    button(t("I win"), () => answer("mine"), { icon: "person" }),
    button(t("Computer wins"), () => answer("theirs"), { icon: "bot" }),
    button(t("It is a tie"), () => answer("tie"), { kind: "tie" }),
  );
}
