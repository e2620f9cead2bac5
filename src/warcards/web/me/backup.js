// The backup file: making one, and restoring one of any size, a piece at a time.

import { post, request } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { download, pickFile } from "../shell/files.js";
import { language, t } from "../shell/i18n.js";
import { messageOf } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { panel } from "./panel.js";

/**
 * @import { Child } from "../shell/dom.js"
 * @typedef {Record<string, number>} Counts by the sections of the file
 * @typedef {(progress: HTMLProgressElement, signal: AbortSignal) => Promise<Child>} Work
 */

const NEWLINE = 10;
const FIRST_PIECE = 64_000; // bytes
const LARGEST_PIECE = 1_000_000;
const QUICK_MS = 1000;

/** @param {boolean} onServer */
export function backupPanel(onServer) {
  const points = [
    onServer
      ? t("It holds your games, house rules and classes, and every child's card and answers.")
      : t("It holds your games and house rules, and every child's answers and progress."),
    onServer
      ? t(
          "It cannot hold a game that is still being played on several devices, nor your " +
            "linked devices, keys, PINs and this browser's settings.",
        )
      : t("It cannot hold this browser's settings, such as the language."),
    t("Restoring adds what is missing, and brings games up to date. Nothing is lost."),
    t("Whoever has the file can read all of it, so keep it safe."),
  ];
  return panel(
    t("Backup"),
    t("One file takes your things to another device, server or offline app."),
    h("ul", { class: "soft" }, ...points.map((point) => h("li", {}, point))),
    button(t("Download a backup"), saveBackup, { icon: "download", kind: "accent" }),
    button(t("Restore a backup"), restoreBackup, { icon: "upload" }),
  );
}

function saveBackup() {
  return withProgress(t("Download a backup"), async (progress, signal) => {
    const response = await request("GET", "backup", undefined, signal);
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
    const read = () =>
      reader.read().catch(() => {
        throw new Error(t("The backup did not arrive whole. Try again."));
      });
    /** Browsers move Blobs to the disk when they grow large. @type {Blob[]} */
    const parts = [];
    let heading;
    let lines = 0;
    for (let part = await read(); !part.done; part = await read()) {
      parts.push(new Blob([part.value]));
      for (let at = -1; (at = part.value.indexOf(NEWLINE, at + 1)) >= 0; ) lines++;
      if (!lines) continue;
      heading ??= JSON.parse(`${(await new Blob(parts).text()).split(",\n")[0]}}`);
      progress.value = lines / heading.lines;
    }
    const day = new Date().toLocaleDateString("sv"); // year, month, day
    const save = () => download(`warcards-${day}.json`, new Blob(parts));
    save();
    // After a long wait, a phone may save only what a new tap asks for.
    const again = button(t("Save it again"), save, { icon: "download" });
    return [h("p", {}, t("The backup is among your downloads.")), listed(heading.holds), again];
  });
}

async function restoreBackup() {
  const file = await pickFile();
  if (!file) return;
  await withProgress(t("Restore a backup"), async (progress, signal) => {
    /** @type {Counts} */
    const added = {};
    const notes = new Set();
    let damaged = 0;
    for await (const answer of sendInPieces(file, progress, signal)) {
      for (const [name, n] of Object.entries(answer.added)) added[name] = (added[name] ?? 0) + n;
      for (const note of answer.notes) notes.add(note);
      damaged += answer.damaged;
    }
    const isNew = Object.values(added).some(Boolean);
    return [
      h("p", {}, isNew ? t("Restored:") : t("There is nothing new in this backup.")),
      listed(added),
      [...notes].map((note) => h("p", {}, note)),
      damaged > 0 && h("p", { class: "problem" }, t("Damaged, and left out: {n}", { n: damaged })),
      button(t("Home"), () => go("/"), { icon: "home", kind: "accent" }),
    ];
  });
}

/**
 * Yields the host's answers. The pieces grow for as long as they are quick.
 * @param {File} file @param {HTMLProgressElement} progress @param {AbortSignal} signal
 */
async function* sendInPieces(file, progress, signal) {
  // A file that another program has laid out anew can be read only as a whole.
  const isInLines = /^.*warcards-backup.*\r?\n"\w+": \[\r?\n/.test(await file.slice(0, 2000).text());
  let size = isInLines ? FIRST_PIECE : Infinity;
  let heading = "";
  let start = 0;
  do {
    const end = await endOfLine(file, start + size);
    const piece = new Blob([heading, file.slice(start, end)]);
    const began = performance.now();
    const answer = await post(`backup?more=${end < file.size}`, piece, signal);
    const isQuick = performance.now() - began < QUICK_MS;
    size = isQuick ? Math.min(2 * size, LARGEST_PIECE) : Math.max(size >> 1, FIRST_PIECE);
    [heading, start] = [answer.heading, end];
    progress.value = end / file.size;
    yield answer;
  } while (start < file.size);
}

/** Where the line that has this byte ends. The last few bytes go with it. @param {File} file @param {number} from */
async function endOfLine(file, from) {
  for (; from + FIRST_PIECE < file.size; from += FIRST_PIECE / 2) {
    const bytes = new Uint8Array(await file.slice(from, from + FIRST_PIECE / 2).arrayBuffer());
    if (bytes.includes(NEWLINE)) return from + bytes.indexOf(NEWLINE) + 1;
  }
  return file.size;
}

/** Closing the dialog stops the work. @param {string} title @param {Work} work */
async function withProgress(title, work) {
  const progress = h("progress", { max: 1, value: 0, "aria-label": title, style: { width: "100%" } });
  const wait = h("p", {}, t("Keep this page open. If it stops, just start it again."));
  const body = h("div", { class: "stack", role: "status" }, progress, wait);
  const closed = new AbortController();
  openDialog(title, body).addEventListener("close", () => closed.abort());
  const problem = (/** @type {unknown} */ error) => h("p", { class: "problem" }, messageOf(error));
  fill(body, await work(progress, closed.signal).catch(problem));
}

/** @param {Counts} counts */
function listed(counts) {
  const names = {
    unfinished: t("Games in progress"),
    finished: t("Finished games"),
    house_rules: t("House rules"),
    classes: t("Classes"),
    children: t("Children"),
    lessons: t("Lessons"),
    answers: t("Answers"),
  };
  const items = Object.entries(names)
    .filter(([section]) => counts[section])
    .map(([section, name]) => `${name}: ${counts[section].toLocaleString(language().tag)}`);
  return items.length > 0 && h("ul", {}, ...items.map((item) => h("li", {}, item)));
}
