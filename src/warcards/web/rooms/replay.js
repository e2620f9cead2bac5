// A saved game's review or replay. The record is remembered, so that a reload shows it again.

import { post } from "../shell/api.js";
import { withStyles } from "../shell/dom.js";
import { pickFile } from "../shell/files.js";
import { go } from "../shell/router.js";
import { recall, remember } from "../shell/storage.js";

/**
 * @param {HTMLElement} root
 * @param {import("../shell/router.js").Visit} visit
 */
export async function mount(root, { query, signal }) {
  const record = recall("replay", null);
  if (!record) return go("/", { replace: true });
  const show = query.has("review")
    ? (await withStyles(import("../review/review.js"))).mountReview
    : (await withStyles(import("../table/replay.js"))).mountReplay;
  if (!signal.aborted) signal.addEventListener("abort", show(root, record, firstPerson(record)));
}

/** @param {unknown} record */
export function watch(record) {
  remember("replay", record);
  go("/replay");
}

export async function openSavedGame() {
  const file = await pickFile();
  if (!file) return;
  // The server reads it first, and says what is wrong with a file that is no record.
  const { end } = await post("replay?count=0", file);
  remember("replay", JSON.parse(await textOf(file)));
  go(end ? "/replay?review" : "/replay");
}

/** The seat from which a game is shown. @param {{seats: {bot?: string | null}[]}} record */
function firstPerson({ seats }) {
  return seats.findIndex(({ bot }) => !bot) + 1 || 1;
}

/** Windows' editors may save a file as UTF-16. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}
