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
 * Any file may be picked: phones grey out the kinds that they do not know, such as TOML.
 * @returns {Promise<File | undefined>}
 */
export function pickFile() {
  return new Promise((resolve) => {
    function done() {
      resolve(input.files?.[0]);
      input.remove();
    }
    const input = h("input", { type: "file", hidden: true, onchange: done, oncancel: done });
    document.body.append(input);
    input.click();
  });
}
