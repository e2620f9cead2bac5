// A class list as a table, in which the teacher chooses the columns and the rows to add.

import { post } from "../shell/api.js";
import { button, field, select, tick } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { later, t, tn } from "../shell/i18n.js";
import { messageOf, toast } from "../shell/notices.js";
import { remount } from "../shell/router.js";

useStyles("roster.css", import.meta.url);

/**
 * @typedef {{id: string, name: string}} Child
 * @typedef {{cells: string[], name: string, surname: string, doubt: string | null,
 *   child: Child | null}} Row
 * @typedef {{rows: Row[], first: number, last: number | null, headings: number | null,
 *   each_cell: boolean, sheets: string[], sheet: number, left: Child[],
 *   surnames: (Child & {surname: string})[]}} Preview
 * @typedef {Partial<Pick<Preview, "first" | "last" | "each_cell" | "sheet">>} Choices
 * @typedef {{column: number, value: string}} Filter
 */

/** @type {Record<string, string>} */
const DOUBTS = {
  heading: later("A title or heading"),
  "no-name": later("Not a name"),
  adult: later("An adult"),
  incomplete: later("It lacks what the other rows have"),
  repeated: later("Twice in the list"),
};

/** @param {string} route of the class @param {Blob} list */
export async function showPreview(route, list) {
  /** @param {Choices} choices @returns {Promise<Preview>} */
  function read(choices) {
    const given = Object.entries(choices).filter(([, value]) => value !== null);
    const query = new URLSearchParams(given.map(([name, value]) => [name, `${value}`]));
    return post(`${route}/roster?${query}`, list);
  }

  let preview = await read({});
  let latest = 0;
  let fillsSurnames = true;
  /** @type {Filter | null} */
  let filter = null;
  // What the teacher has changed, by row. It outlasts a change of columns.
  /** @type {Map<number, boolean>} */
  const ticks = new Map();
  /** @type {Map<number, string>} */
  const corrections = new Map();
  const [controls, left] = [h("div", { class: "roster-choices" }), h("div")];
  const table = h("table", { "aria-label": t("Check the names") });
  const count = h("p", { role: "status" });

  /** @param {Row} row @param {number} place */
  function isTicked(row, place) {
    const passes = !filter || row.cells[filter.column] === filter.value;
    return ticks.get(place) ?? (passes && !row.doubt && !row.child);
  }

  /** A child whose row is ticked is not that child, but a namesake. */
  function surnamesToFill() {
    const namesakes = preview.rows.filter(isTicked).map((row) => row.child?.id);
    return preview.surnames.filter(({ id }) => fillsSurnames && !namesakes.includes(id));
  }

  /** @param {Choices} choices */
  async function choose(choices) {
    const { sheet, each_cell } = preview;
    const [asked, focused] = [++latest, document.activeElement?.getAttribute("name")];
    try {
      const hasSameRows = "first" in choices;
      const answer = await read({ sheet, ...(hasSameRows && { each_cell }), ...choices });
      if (asked !== latest) return;
      preview = answer;
      if (!hasSameRows) {
        filter = null;
        ticks.clear();
        corrections.clear();
      }
    } catch (error) {
      toast(messageOf(error));
    }
    draw();
    /** @type {HTMLElement | null} */ (controls.querySelector(`[name="${focused}"]`))?.focus();
  }

  /** @param {Filter | null} chosen */
  function keepOnly(chosen) {
    filter = chosen;
    ticks.clear();
    drawRows();
  }

  function draw() {
    fill(controls, choiceFields(preview, choose), filterField(preview, filter, keepOnly));
    const label = t("Fill in the missing surnames of children who are in the class");
    const filling = tick(label, fillsSurnames, (on) => {
      fillsSurnames = on;
      drawRows();
    });
    fill(left, leftNote(preview), preview.surnames.length > 0 && filling);
    drawRows();
  }

  function drawRows() {
    const { rows, first, last } = preview;
    const headings = rows[0].cells.map((_, column) =>
      h("th", { class: (column === first || column === last) && "chosen" }, column + 1),
    );
    const head = h("tr", {}, h("th", {}, t("To add")), h("th", {}, t("Name")), headings);
    fill(table, h("thead", {}, head), h("tbody", {}, rows.map(drawRow)));
    drawCount();
  }

  function drawCount() {
    const ticked = preview.rows.filter(isTicked).length;
    fill(count, tn("{n} child will be added.", "{n} children will be added.", ticked));
  }

  /** @param {Row} row @param {number} place */
  function drawRow(row, place) {
    /** @type {HTMLInputElement} */
    const box = h("input", {
      type: "checkbox",
      checked: isTicked(row, place),
      "aria-label": t("Add: {name}", { name: row.name }),
      onchange() {
        ticks.set(place, box.checked);
        drawCount();
      },
    });
    /** @type {HTMLInputElement} */
    const name = h("input", {
      value: corrections.get(place) ?? row.name,
      "aria-label": t("Name"),
      oninput: () => corrections.set(place, name.value),
    });
    return h(
      "tr",
      {},
      h("td", {}, h("label", {}, box)),
      h("td", {}, name, h("small", {}, noteOn(row, preview.rows, surnamesToFill))),
      row.cells.map((cell) => h("td", {}, cell)),
    );
  }

  async function add() {
    const names = preview.rows.flatMap((row, place) => {
      const name = corrections.get(place) ?? row.name;
      return isTicked(row, place) ? [{ name, surname: row.surname, listed: row.name }] : [];
    });
    const surnames = surnamesToFill();
    if (names.length || surnames.length) await post(`${route}/children`, { names, surnames });
    await remount();
  }

  draw();
  const scrolling = h("div", { class: "roster-table" }, table);
  const actions = [count, button(t("Add the ticked names"), add, { kind: "accent" })];
  const dialog = openDialog(t("Check the names"), [controls, left, scrolling], actions);
  dialog.classList.add("roster-preview");
}

/** @param {Row} row @param {Row[]} all @param {() => Child[]} completed */
function noteOn(row, all, completed) {
  if (row.child && completed().some(({ id }) => id === row.child?.id)) {
    return t("In the class as {name}. The surname will be filled in.", { name: row.child.name });
  }
  if (row.child?.name === row.name) return t("Already in the class");
  if (row.child) return t("In the class as {name}", { name: row.child.name });
  if (row.doubt) return t(DOUBTS[row.doubt]);
  const isSecond = all.find((other) => other.name === row.name && other.doubt === null) !== row;
  return isSecond && t("Twice in the list");
}

/** Nobody is deleted: the teacher may have pasted only the newcomers. @param {Preview} preview */
function leftNote({ left }) {
  const names = left.map(({ name }) => name).join(", ");
  const text = t("In the class, but not in this list: {names}. They stay until you delete them.", {
    names,
  });
  return left.length > 0 && h("p", { class: "note" }, text);
}

/** By its heading, or else by what it holds. @param {Preview} preview @param {number} column */
function columnName({ rows, headings }, column) {
  const sample = rows.find((row) => row.doubt !== "heading" && row.cells[column]);
  const words = (headings !== null && rows[headings].cells[column]) || sample?.cells[column] || "";
  return `${column + 1}: ${words.slice(0, 30)}`;
}

/** @param {Preview} preview @param {(choices: Choices) => unknown} choose */
function choiceFields(preview, choose) {
  const { rows, first, last, sheets, sheet, each_cell } = preview;
  const columns = rows[0].cells.map((_, value) => ({ value, label: columnName(preview, value) }));
  /** @type {{value: number | null, label: string}[]} */
  const orNone = [{ value: null, label: "–" }, ...columns];
  const tabs = sheets.map((label, value) => ({ value, label }));
  // Choosing the other part's column swaps the two.
  const selects = {
    sheet: select(tabs, sheet, (sheet) => choose({ sheet })),
    first: select(columns, first, (to) => choose({ first: to, last: to === last ? first : last })),
    last: select(orNone, last, (to) => {
      if (to !== first) return choose({ first, last: to });
      return choose(last === null ? { first } : { first: last, last: first });
    }),
  };
  for (const [name, made] of Object.entries(selects)) made.name = name;
  const isWide = columns.length > 1;
  return [
    sheets.length > 1 && field(t("Sheet"), selects.sheet),
    isWide && field(t("First or whole name"), selects.first),
    isWide && field(t("Surname"), selects.last),
    (isWide || each_cell) &&
      tick(t("Several children on a line"), each_cell, (each_cell) => choose({ each_cell })),
  ];
}

/**
 * It offers the values of the columns that sort the rows into groups, such as a class or a role.
 * @param {Preview} preview
 * @param {Filter | null} chosen
 * @param {(filter: Filter | null) => unknown} choose
 */
function filterField(preview, chosen, choose) {
  const rows = preview.rows.filter(({ doubt }) => doubt !== "heading");
  /** @type {{value: Filter | null, label: string}[]} */
  const options = [{ value: null, label: t("All rows") }];
  preview.rows[0].cells.forEach((_, column) => {
    const values = new Set(rows.map(({ cells }) => cells[column]));
    const isName = column === preview.first || column === preview.last;
    if (isName || values.size < 2 || values.size > (2 * rows.length) / 3) return;
    const heading = preview.headings === null ? "" : preview.rows[preview.headings].cells[column];
    for (const value of [...values].filter(Boolean).sort()) {
      const isChosen = chosen?.column === column && chosen.value === value;
      const label = `${heading || column + 1}: ${value}`;
      options.push({ value: isChosen ? chosen : { column, value }, label });
    }
  });
  return options.length > 1 && field(t("Only the rows with"), select(options, chosen, choose));
}
