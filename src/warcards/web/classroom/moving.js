// Moving a child to another step of the path.

import { nameOf } from "../practice/lesson.js";
import { placeInWords } from "../practice/path.js";
import { request } from "../shell/api.js";
import { button, field, form, select } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { go, remount } from "../shell/router.js";

/** @import { Place, Topic } from "../practice/lesson.js" */

/**
 * @param {{id: string, name: string, place: Place}} child
 * @param {Topic[]} topics whose paths it may go to
 */
export function moveChild({ id, name, place }, topics) {
  const own = topics.find((topic) => topic.id === place.game) ?? topics[0];
  const ownStep = place.placing ? null : place.step;
  const stepField = h("div");
  let [topic, step] = [own, ownStep];

  /** @param {Topic} chosen */
  function choosePath(chosen) {
    [topic, step] = [chosen, chosen === own ? ownStep : null];
    /** @type {{value: number | null, label: string}[]} */
    const options = [
      { value: null, label: t("Let a first game decide") },
      ...topic.steps.map(({ title }, value) => ({ value, label: `${value + 1}. ${title}` })),
      { value: topic.steps.length, label: t("Skip this path") },
    ];
    fill(
      stepField,
      field(
        t("Step"),
        select(options, step, (value) => (step = value)),
      ),
    );
  }

  async function move() {
    // Putting a child where it is would start its step again.
    if (topic !== own || step !== ownStep)
      await request("PUT", `children/${id}/place`, { game: topic.id, step });
    await remount();
  }

  choosePath(own);
  const paths = topics.map((value) => ({ value, label: value.title }));
  const fields = [topics.length > 1 && field(t("Game"), select(paths, own, choosePath)), stepField];
  const facts = () => go(`/child/${id}?game=${place.game}`);
  openDialog(nameOf({ name }), [
    h("p", { class: "soft" }, placeInWords(own.steps, place)),
    form(fields, t("Move to this step"), move),
    button(t("Facts known so far"), facts, { icon: "chart" }),
  ]);
}
