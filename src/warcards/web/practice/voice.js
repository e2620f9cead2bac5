// Reading a question aloud.

import { iconButton } from "../shell/controls.js";
import { language, t } from "../shell/i18n.js";
import { toast } from "../shell/notices.js";
import { recall, remember } from "../shell/storage.js";

/** @import { Hand, Question } from "./lesson.js" */

/** Android also lists voices that are not installed, which shows only when they fail. */
const failed = new Set();
const NO_SUCH_VOICE = /unavailable|synthesis-failed/;
let showButton = () => {};
let hasBeenTapped = false;
/** Says again what has not been heard yet. @type {(() => void) | undefined} */
let unheard;

// iOS speaks only after `speak` has been called in a tap. index.html loads this file, so that
// the tap which opens a practice counts too.
addEventListener("click", afterTap, true);

function afterTap() {
  if (hasBeenTapped || !recall("read aloud", false) || !globalThis.speechSynthesis) return;
  hasBeenTapped = true;
  if (unheard) unheard();
  else speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** One on the device itself, since the others send the words to a server. */
function voice() {
  const own = languageOf(language().tag);
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return voices.find(
    ({ lang, name, localService }) =>
      localService && languageOf(lang) === own && !failed.has(`${lang} ${name}`),
  );
}

/** "cs" for "cs-CZ", for "cs_CZ", and for the "ces-CZE" of Firefox on Android. @param {string} tag */
function languageOf(tag) {
  const code = tag.split(/[-_]/)[0];
  return /^[a-z]{2,3}$/i.test(code) ? new Intl.Locale(code).language : "";
}

/**
 * It is there only while the device has a voice for the language.
 * @param {() => void} turnedOn @param {AbortSignal} signal
 */
export function readAloudButton(turnedOn, signal) {
  const made = iconButton("speech", t("Read aloud"), toggle, "glass");
  function toggle() {
    remember("read aloud", !recall("read aloud", false));
    hasBeenTapped = true;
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
  showButton = show;
  signal.addEventListener("abort", () => {
    unheard = undefined;
    globalThis.speechSynthesis?.cancel();
  });
  show();
  return made;
}

/** @param {string} text @param {() => void} [ended] */
export function say(text, ended) {
  const chosen = voice();
  const again = (unheard = () => say(text, ended));
  if (!chosen || !recall("read aloud", false)) return;
  const words = new SpeechSynthesisUtterance(text);
  Object.assign(words, { voice: chosen, lang: chosen.lang, rate: 0.9, onend: ended });
  words.onstart = () => (unheard = undefined);
  words.onerror = ({ error }) => {
    if (!NO_SUCH_VOICE.test(error)) return;
    failed.add(`${chosen.lang} ${chosen.name}`);
    showButton();
    if (!voice()) toast(t("No voice is installed for this language. Add one in the device's settings."));
    else if (unheard === again) again();
  };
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
