import { h } from "./dom.js";

/**
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} accept such as ".json"
 * @returns {Promise<File | undefined>}
 */
export function pickFile(accept) {
  return new Promise((resolve) => {
    const done = () => resolve(input.files?.[0]);
    const input = h("input", { type: "file", accept, onchange: done, oncancel: done });
    input.click();
  });
}
