// Plays events out on the scene, a beat at a time, with sound and narration.

import { h, reducedMotion } from "../shell/dom.js";
import { number } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { announce } from "../shell/notices.js";
import { Model } from "./model.js";
import { play } from "./sounds.js";
import { Story } from "./story.js";

/** @import { Piece } from "./model.js" */
/** @import { Frame, Note, TableEvent } from "./protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Still } from "./stills.js" */

// In milliseconds, at the ordinary speed.
const MS = {
  slide: 380,
  hostage: 240,
  trail: 45,
  deal: 900,
  look: 950,
  read: 900,
  banner: 1100,
  special: 1800,
};
const LONGEST_LAYING = 1700;
const HURRIED = 3;
// A second tap this soon is the same finger bouncing.
const DOUBLE_TAP_MS = 400;

export class Director {
  story = new Story();
  speed = 1;
  #scene;
  #hurried = false;
  #began = 0;
  #wake = () => {};
  /** Counts the plays, so that one can tell that it has been cut off. */
  #take = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /** Show a frame at once. @param {Frame} frame */
  jump({ events, view }) {
    this.stop();
    this.#scene.model.adopt(view);
    this.#scene.model.recall(events.filter((event) => event.type === "note"));
    this.#scene.draw();
  }

  /** Show a moment within a frame at once. @param {Still} still */
  hold({ before, frame, count }) {
    const { model } = this.#scene;
    this.stop();
    model.adopt(before);
    model.recall([]);
    model.expect(frame.view);
    for (const event of frame.events.slice(0, count)) model.apply(event);
    this.#scene.draw();
  }

  /** Begin a game, or come back to one. @param {Frame} frame */
  async open(frame) {
    this.#scene.model = new Model();
    this.story.restart(frame.events);
    this.jump(frame);
    if (frame.view.rounds || !this.story.empty || reducedMotion()) return;
    this.#scene.deal(MS.deal / this.speed);
    await this.#wait(MS.deal);
  }

  /** @param {Frame} frame @param {number} [count] of its events, if not all */
  async play({ events, view }, count) {
    const { model } = this.#scene;
    const take = ++this.#take;
    this.#hurried = false;
    this.#began = performance.now();
    model.expect(view);
    for (const beat of beatsOf(events.slice(0, count))) {
      await this.#wait(beat[0].type === "note" ? this.#tell(beat[0]) : this.#move(beat));
      if (take !== this.#take) return;
    }
    if (count !== undefined) return;
    model.adopt(view);
    this.#scene.draw({ ms: MS.slide / 2 / this.#tempo });
  }

  /** Get through the rest of what is playing quickly. */
  hurry() {
    if (this.#hurried || performance.now() - this.#began < DOUBLE_TAP_MS) return;
    this.#hurried = true;
    this.#wake();
  }

  stop() {
    this.#take++;
    this.#hurried = false;
    this.#wake();
  }

  get #tempo() {
    return this.#hurried ? Math.max(HURRIED, this.speed) : this.speed;
  }

  /** @param {number} ms @returns {Promise<void> | void} */
  #wait(ms) {
    if (!ms) return;
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, ms / this.#tempo);
    });
  }

  /** Returns how long it takes. @param {TableEvent[]} beat */
  #move(beat) {
    const { model, pieces } = this.#scene;
    const faces = () =>
      [...model.zones.values()].flatMap((zone) => zone.pieces).filter(({ face }) => face);
    const shownBefore = faces().length;
    /** @type {Map<string, Piece[]>} */
    const arriving = new Map();
    for (const event of beat) {
      model.apply(event);
      if (event.type !== "move") continue;
      const moved = model.zone(event.to).pieces.slice(-event.cards.length);
      arriving.set(event.to, [...(arriving.get(event.to) ?? []), ...moved]);
    }
    this.#say(beat);
    const delays = this.#oneByOne(arriving);
    const tempo = this.#tempo;
    const scaled = new Map([...delays].map(([piece, delay]) => [piece, delay / tempo]));
    this.#scene.draw({ ms: MS.slide / tempo, delays: scaled });
    for (const delay of [...new Set(scaled.values())].slice(0, tempo > 2 ? 1 : 12))
      play("flip", delay);

    const shuffled = beat.filter((event) => event.type === "shuffle");
    for (const { zone } of reducedMotion() ? [] : shuffled)
      pieces.riffle(model.zone(zone).pieces, MS.slide / tempo);
    const revealed = beat[0].type === "face" ? faces().length - shownBefore : 0;
    const lookLonger = revealed > 1 ? MS.look + 30 * revealed : 0;
    const moves = beat.some(({ type }) => type !== "count" && type !== "arrange");
    return (moves ? MS.slide : 0) + Math.max(0, ...delays.values()) + lookLonger;
  }

  /** When each card sets off. Hostages are laid slowly. @param {Map<string, Piece[]>} arriving */
  #oneByOne(arriving) {
    /** @type {Map<Piece, number>} */
    const delays = new Map();
    for (const [id, pieces] of arriving) {
      const { layout, seat } = this.#scene.model.zone(id);
      const laid = layout === "row" && seat !== null;
      const gap = !laid ? MS.trail : pieces.some(({ face }) => !face) ? MS.hostage : 2 * MS.trail;
      const step = Math.min(gap, (laid ? LONGEST_LAYING : MS.slide) / pieces.length);
      pieces.forEach((piece, i) => delays.set(piece, i * step));
    }
    return delays;
  }

  /** @param {TableEvent[]} events */
  #say(events) {
    this.story.add(events);
    for (const event of events)
      if ("say" in event && event.say) announce(event.spoken ?? event.say);
  }

  /** Returns how long to let it sink in. @param {Note} note */
  #tell(note) {
    const scene = this.#scene;
    scene.model.apply(note);
    scene.draw({ ms: MS.slide / this.#tempo });
    this.#say([note]);
    if (!note.say) return 0;
    if (note.kind === "end") return MS.slide;
    if (note.headline && note.kind === "special") {
      const banner = h("strong", { class: "banner special" }, note.headline);
      scene.flash(banner, MS.special / this.#tempo);
      return MS.special;
    }
    if (note.headline) {
      const banner = h(
        "strong",
        { class: "banner" },
        scene.model.atWar && icon("swords"),
        note.headline,
      );
      scene.flash(banner, MS.banner / this.#tempo);
      play("war");
      return MS.banner;
    }
    const gain = note.gain ?? (note.kind === "take" && note.count);
    if (gain) {
      const shown = h("strong", { class: "gain" }, number(gain, { signDisplay: "always" }));
      scene.flash(shown, MS.read / this.#tempo, note.seat);
      if (gain > 0) play("take");
      return note.kind === "take" ? 0 : MS.slide;
    }
    return note.kind === "compare" ? MS.look + 100 * (note.attacks[0].cards.length - 1) : MS.read;
  }
}

/** Events that can be shown together: of one type, and not moving a card twice.
 * @param {TableEvent[]} events
 */
function beatsOf(events) {
  /** @type {TableEvent[][]} */
  const beats = [];
  for (const event of events.filter(({ type }) => type !== "tell")) {
    const beat = beats.at(-1);
    const movesOn =
      event.type === "move" && beat?.some((one) => one.type === "move" && one.to === event.from);
    if (beat?.[0].type === event.type && event.type !== "note" && !movesOn) beat.push(event);
    else beats.push([event]);
  }
  return beats;
}
