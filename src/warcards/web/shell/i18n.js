// The page's words. The English text is the key, and must be a literal for it to be extracted.

/** @typedef {Record<string, string | number>} Facts */
/** @typedef {Record<string, string>} Plurals */
/** @typedef {{code: string, tag: string, strings: Record<string, string | Plurals>}} Catalogue */

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** @type {Catalogue} */
let catalogue = { code: "en", tag: "en", strings: {} };

/** @param {Catalogue} chosen */
export function useCatalogue(chosen) {
  catalogue = chosen;
  document.documentElement.lang = chosen.tag;
}

/** `code` is for the server, and `tag` for `Intl`. */
export function language() {
  return { code: catalogue.code, tag: catalogue.tag };
}

/**
 * @param {string} text
 * @param {Facts} [facts]
 */
export function t(text, facts = {}) {
  return withFacts(lookUp(text) ?? text, facts);
}

/**
 * For a short word with two meanings.
 * @param {string} context
 * @param {string} text
 * @param {Facts} [facts]
 */
export function tp(context, text, facts = {}) {
  return withFacts(lookUp(`${context}\u0004${text}`) ?? text, facts);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Facts} [facts]
 */
export function tn(one, many, n, facts = {}) {
  const found = catalogue.strings[one];
  const forms = typeof found === "object" ? found : { other: n === 1 ? one : many };
  const form = new Intl.PluralRules(catalogue.tag).select(n);
  return withFacts(forms[form] ?? forms.other, { n, ...facts });
}

/**
 * Marks a text that is translated with `t` once the language is known.
 * @param {string} text
 */
export function later(text) {
  return text;
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [style]
 */
export function number(value, style) {
  return value.toLocaleString(catalogue.tag, style);
}

/** Keeps a name in a right-to-left script from pulling in what stands beside it. @param {string} name */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) && !name.includes("\u2068") ? `\u2068${name}\u2069` : name;
}

/** @param {string} key */
function lookUp(key) {
  const found = catalogue.strings[key];
  return typeof found === "string" ? found : undefined;
}

/**
 * @param {string} text
 * @param {Facts} facts
 */
function withFacts(text, facts) {
  return text.replace(/\{(\w+)(?::[^}]*)?\}/g, (gap, name) => {
    const fact = facts[name] ?? gap;
    return typeof fact === "number" ? number(fact) : isolated(fact);
  });
}

/** @param {number} seconds since 1970 */
export function shortDate(seconds) {
  return new Date(seconds * 1000).toLocaleDateString(catalogue.tag, {
    day: "numeric",
    month: "short",
  });
}
