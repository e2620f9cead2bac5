// Where a paused replay rests. A round ends on an empty table, so it rests just before that.

import { Model } from "./model.js";

/** @import { Frame, TableEvent, View } from "./protocol.js" */
/**
 * The table after the first `count` events of a frame.
 * @typedef {{before: View, frame: Frame, count: number}} Still
 */

/** @param {TableEvent} event */
const endsRound = (event) => event.type === "note" && ["round", "end"].includes(event.kind);

/**
 * The moment at which most cards of the frame's round lie face up; null if it clears none away.
 * @param {View} before @param {Frame} frame @returns {Still | null}
 */
export function stillOf(before, frame) {
  const end = frame.events.findIndex(endsRound);
  const cleared = frame.view.zones.filter(({ layout, cards }) => layout === "row" && !cards.length);
  const model = new Model();
  model.adopt(before);
  model.expect(frame.view);
  // Cards count for more in front of their owners than in a common pot.
  const shown = () =>
    cleared
      .map(
        ({ id, seat }) => model.zone(id).pieces.filter(({ face }) => face).length * (seat ? 2 : 1),
      )
      .reduce((all, some) => all + some, 0);
  let [most, count] = [shown(), 0];
  frame.events.slice(0, Math.max(end, 0)).forEach((event, i) => {
    model.apply(event);
    if (shown() >= most) [most, count] = [shown(), i + 1];
  });
  return end >= 0 && most > 0 ? { before, frame, count } : null;
}

/** Whether a move shows nothing of a round, like a sealed answer or a finish. @param {Frame} frame */
export function isQuiet({ events, view }) {
  const laid = view.zones.some(({ layout, cards }) => layout === "row" && cards.length);
  return !laid && !events.some((event) => "say" in event && !endsRound(event));
}
