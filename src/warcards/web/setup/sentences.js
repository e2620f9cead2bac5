// Rules for special cards as sentences, and the options that they stand for. Only the spelling of
// an option is known here, as in "3:JQK 4:A". What it means, and what conflicts, the host says.

/** @import { Game, Options, Value } from "../shell/games.js" */
/**
 * @typedef {{value: string | number, label: string, face: string}} Choice
 * @typedef {object} Gap
 * @property {string} name as it stands in its sentence's text
 * @property {string} question
 * @property {"cards" | "numbers" | "words"} look
 * @property {boolean} many
 * @property {string} between what stands between several choices
 * @property {Choice[]} choices
 * @property {Choice["value"][]} example
 * @typedef {{option: string, text: string, gaps: Gap[]}} Kind
 * @typedef {{name: string, options: Options}} WellKnown
 * @typedef {{kinds: Kind[], well_known: WellKnown[]}} Maker
 * @typedef {{kind: Kind, values: Choice["value"][][]}} Sentence what is chosen in each gap
 */

/** Whether its option may hold several such sentences, one for each first card. @param {Kind} kind */
export function repeats(kind) {
  return kind.gaps.length > 1;
}

/** @param {Sentence} sentence */
export function isComplete({ values }) {
  return values.every((chosen) => chosen.length > 0);
}

/** What tells it from all other sentences, in a trial's findings too. @param {Sentence} sentence */
export function keyOf({ kind, values }) {
  return repeats(kind) ? `${kind.option} ${values[0]}` : kind.option;
}

/** Its part of its option's value. @param {Sentence} sentence @returns {Value} */
export function spelled({ kind, values }) {
  if (repeats(kind)) return values.map((chosen) => chosen.join("")).join(":");
  return kind.gaps[0].many ? values[0].join(" ") : values[0][0];
}

/** @param {Game} game @param {Options} options @returns {Sentence[]} */
export function readSentences(game, options) {
  return Object.entries(options).flatMap(([option, value]) => {
    const kinds = game.rule_maker?.kinds.filter((kind) => kind.option === option) ?? [];
    if (!kinds.length || value === offValue(game, option)) return [];
    const entries = repeats(kinds[0]) ? `${value}`.split(" ") : [`${value}`.replace(/ /g, "")];
    return entries.map((entry) => {
      const readings = kinds.map((kind) => readEntry(kind, entry.split(":")));
      return readings.find(isComplete) ?? readings[0];
    });
  });
}

/** @param {Kind} kind @param {string[]} parts @returns {Sentence} */
function readEntry(kind, parts) {
  const values = kind.gaps.map(({ many, choices }, place) => {
    const part = parts[place] ?? "";
    const typed = many ? [...part] : [part];
    return choices.map(({ value }) => value).filter((value) => typed.includes(`${value}`));
  });
  return { kind, values };
}

/**
 * Set one option to what these sentences say.
 * @param {Game} game @param {Sentence[]} sentences @param {string} option
 * @param {Options} changed holds only what differs from the game's own rules
 */
export function writeOption(game, sentences, option, changed) {
  const entries = sentences.filter((one) => one.kind.option === option && isComplete(one));
  const parts = entries.map(spelled);
  const value = parts.length > 1 ? parts.join(" ") : (parts[0] ?? offValue(game, option));
  if (value === game.options.find(({ name }) => name === option)?.default) delete changed[option];
  else changed[option] = value;
}

/** @param {Game} game @param {string} option */
function offValue(game, option) {
  return game.options.find(({ name }) => name === option)?.values[0].value ?? null;
}

/** Whether the sentences say all that this one does. @param {Sentence[]} sentences @param {Sentence} wanted */
export function includes(sentences, wanted) {
  const found = sentences.find((one) => keyOf(one) === keyOf(wanted));
  return wanted.values.every((chosen, gap) => chosen.every((v) => found?.values[gap].includes(v)));
}

/**
 * The sentences with one more, or without it. Other cards in the same sentence stay.
 * @param {Sentence[]} sentences @param {Sentence} changed @param {boolean} on
 */
export function switched(sentences, changed, on) {
  const old = sentences.find((one) => keyOf(one) === keyOf(changed));
  const values = changed.kind.gaps.map(({ many, choices }, gap) => {
    const isLast = gap === changed.values.length - 1;
    if (!many) return on || !isLast ? changed.values[gap] : [];
    const all = choices.map(({ value }) => value);
    return all.filter((v) => (changed.values[gap].includes(v) ? on : old?.values[gap].includes(v)));
  });
  const merged = { kind: changed.kind, values };
  const result = old ? sentences.map((one) => (one === old ? merged : one)) : [...sentences, merged];
  return result.filter((one) => one !== merged || isComplete(merged));
}
