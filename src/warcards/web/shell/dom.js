// Building elements. Strings only ever become text nodes, so a name can never be markup.

import { t } from "./i18n.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * Attributes, `onclick` and other listeners, and `style` as an object (the content security
 * policy forbids the attribute). `false`, `null` and `undefined` leave an attribute out.
 * @typedef {Record<string, unknown>} Props
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  return dress(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props]
 * @param {Child[]} children
 */
export function svg(tag, props = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Replace all that an element holds.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const shown = children.flat(2).filter((child) => child !== false && child != null);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Props} props
 * @param {Child[]} children
 */
function dress(element, props, children) {
  for (const [name, value] of Object.entries(props)) {
    if (value == null) continue;
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name === "style") {
      for (const [key, setting] of Object.entries(value)) element.style.setProperty(key, setting);
    } else if (name.startsWith("aria-")) {
      element.setAttribute(name, `${value}`);
    } else if (value !== false) {
      element.setAttribute(name, value === true ? "" : `${value}`);
    }
  }
  fill(element, ...children);
  return element;
}

let lastId = 0;

/** An id that no other element has, to tie a label to its field. */
export function newId() {
  return `id-${++lastId}`;
}

/** @type {Promise<unknown>[]} */
const sheets = [];

/**
 * Start to load a module's style sheet: `useStyles("table.css", import.meta.url)`.
 * Modules must not await at their top level: WebKit breaks when two imports of one overlap.
 * @param {string} file
 * @param {string} beside
 */
export function useStyles(file, beside) {
  const href = new URL(file, beside);
  const loaded = new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  sheets.push(loaded);
}

/**
 * A module, once its style sheets are there too: `await withStyles(import("./lobby.js"))`.
 * @template Module
 * @param {Promise<Module>} importing
 */
export async function withStyles(importing) {
  try {
    const module = await importing;
    await Promise.all(sheets);
    return module;
  } catch (cause) {
    console.error(cause);
    throw new Error(t("Part of the app did not arrive. Check the connection, and try again."));
  }
}

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
