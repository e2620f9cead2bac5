// Reading a question aloud.

import { iconButton } from "../shell/controls.js";
import { language, t } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";

/** @import { Hand, Question } from "./lesson.js" */

/** One on the device itself, since the others send the words to a server. */
function voice() {
  const own = language().tag.split("-")[0];
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return voices.find(({ lang, localService }) => localService && lang.split(/[-_]/)[0] === own);
}

/**
 * It is there only while the device has a voice for the language.
 * @param {() => void} turnedOn @param {AbortSignal} signal
 */
export function readAloudButton(turnedOn, signal) {
  const made = iconButton("speech", t("Read aloud"), toggle, "glass");
  function toggle() {
    remember("read aloud", !recall("read aloud", false));
    show();
    speechSynthesis.cancel();
    turnedOn();
  }
  function show() {
    made.hidden = !voice();
    made.setAttribute("aria-pressed", `${recall("read aloud", false)}`);
  }
  // Safari 15 has this handler, but no addEventListener there.
  if (globalThis.speechSynthesis) speechSynthesis.onvoiceschanged = show;
  signal.addEventListener("abort", () => globalThis.speechSynthesis?.cancel());
  show();
  return made;
}

/** @param {string} text @param {() => void} [ended] */
export function say(text, ended) {
  const chosen = voice();
  if (!chosen || !recall("read aloud", false)) return;
  const words = new SpeechSynthesisUtterance(text);
  Object.assign(words, { voice: chosen, lang: chosen.lang, rate: 0.9, onend: ended });
  speechSynthesis.cancel();
  speechSynthesis.speak(words);
}

/** In words, since voices read signs badly. @param {Question} question @param {Hand} hand */
export function spoken({ operation }, { numbers, total }) {
  const say = (/** @type {number} */ n) => (n < 0 ? t("minus {n}", { n: -n }) : `${n}`);
  if (total !== null) return say(total);
  /** @type {(a: string, b: string) => string} */
  const join = (a, b) =>
    ({
      sum: t("{a} plus {b}", { a, b }),
      difference: t("{a} minus {b}", { a, b }),
      product: t("{a} times {b}", { a, b }),
      quotient: t("{a} divided by {b}", { a, b }),
      fraction: t("{a} out of {b}", { a, b }),
      number: `${a}; ${b}`,
    })[operation];
  return numbers.map(say).reduce(join);
}
