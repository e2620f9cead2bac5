// Choices that are too many for the dock, in a dialog: by seat, and as cards where they name one.

import { drawCard, rankOf } from "../cards/cards.js";
import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { withCards } from "./story.js";

/** @import { Choice, Table } from "./protocol.js" */
/** @typedef {Choice & {index: number, label: string}} Listed */

/**
 * @param {Table} table
 * @param {{title: string, prompt: string, choices: Listed[], hinted: number | null}} list
 * @param {(index: number) => void} answer
 */
export function openChoiceList(table, { title, prompt, choices, hinted }, answer) {
  /** @param {Listed} choice */
  function control({ index, label, card, rank }) {
    const ofRank = Object.keys(table.cards).find((code) => rankOf(code) === rank);
    const face = card ?? ofRank?.replace(/[SHDC]$/, "");
    const made = button(face ? "" : label, () => answer(index), { kind: face ? "as-card" : "" });
    if (face) made.append(drawCard(face));
    made.setAttribute("aria-label", label);
    made.toggleAttribute("data-hinted", index === hinted);
    return made;
  }

  const groups = [...new Set(choices.map(({ seat }) => seat))].map((seat) =>
    h(
      "section",
      {},
      seat && h("h3", {}, table.names[seat - 1]),
      h("div", { class: "choice-list" }, choices.filter((one) => one.seat === seat).map(control)),
    ),
  );
  return openDialog(title.replace(/…$/, ""), [h("p", {}, withCards([prompt])), ...groups]);
}
