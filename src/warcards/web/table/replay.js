// A saved game, to be played back or stepped through.

import { post } from "../shell/api.js";
import { iconButton, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t, tp } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { announce, messageOf, toast } from "../shell/notices.js";
import { go, showFailure } from "../shell/router.js";
import { clamp } from "./boxes.js";
import { Stage } from "./stage.js";
import { isQuiet, stillOf } from "./stills.js";

/** @import { End, Frame, Note, Table } from "./protocol.js" */
/**
 * @typedef {{table: Table, end: End | null, steps: number, start: number, earlier: Note[],
 *   frames: Frame[]}} Reel
 */

const REEL = 100;
const MOST_QUIET_STEPS = 20;
const BREATH_MS = 300;
const ALL_CARDS = -1;

/**
 * Show a record until the returned function is called.
 * @param {HTMLElement} element
 * @param {any} record the saved game's JSON
 */
export function mountReplay(element, record, seat = 1, step = 0) {
  const film = new Film(record);
  film.seat = seat;
  /** @type {Replay | undefined} */
  let replay;
  let wanted = true;
  film.reel(step).then(
    (reel) => wanted && (replay = new Replay(element, film, reel, step)),
    (error) => wanted && showFailure(error),
  );
  return () => {
    wanted = false;
    replay?.close();
  };
}

/** A record's frames, fetched a reel at a time. */
class Film {
  seat = 1;
  allCards = false;
  /** The step after the last move, which shows the final table. */
  last = Infinity;
  /** @type {Map<string, Promise<Reel>>} */
  #reels = new Map();

  /** @param {any} record */
  constructor(record) {
    this.record = record;
  }

  /** The reel that has this step. @param {number} step @returns {Promise<Reel>} */
  reel(step) {
    const start = REEL * Math.floor(Math.min(step, this.last - 1) / REEL);
    const path = `replay?start=${start}&count=${REEL}&seat=${this.seat}&all_cards=${this.allCards}`;
    const reel = this.#reels.get(path) ?? post(path, this.record);
    this.#reels.set(path, reel);
    reel.catch(() => this.#reels.delete(path));
    return reel;
  }

  /** @param {number} step @returns {Promise<Frame>} */
  async frame(step) {
    if (step === this.last) return { events: [], view: (await this.frame(step - 1)).view };
    return (await this.reel(step)).frames[step % REEL];
  }

  /** The latest events before this step. @param {number} step */
  async eventsBefore(step) {
    const { start, earlier, frames } = await this.reel(step);
    return [...earlier, ...frames.slice(0, step - start).flatMap(({ events }) => events)];
  }

  /** The latest events before a round that began by this step.
   * @param {number} round @param {number} step
   */
  async eventsBeforeRound(round, step) {
    while (step > 0 && (await this.frame(step - 1)).view.rounds >= round - 1) step--;
    return this.eventsBefore(step + 1);
  }

  /** The cards of the last round that was played by this step, if it has cleared them away.
   * @param {number} step
   */
  async still(step) {
    if (step === this.last) return null;
    for (let at = step; at > Math.max(0, step - MOST_QUIET_STEPS); at--) {
      const frame = await this.frame(at);
      if (!isQuiet(frame)) return stillOf((await this.frame(at - 1)).view, frame);
    }
    return null;
  }
}

class Replay {
  #film;
  #stage;
  #last;
  #step = 0;
  /** The step that the scene shows, once it has stopped moving. @type {number | null} */
  #settled = null;
  #running = false;
  /** Counts the requests, so that a slow one gives way to a later one. */
  #request = 0;
  #slider;
  #runButton = iconButton("play", t("Play back"), () => this.#run(!this.#running), "primary");

  /** @param {HTMLElement} element @param {Film} film @param {Reel} reel @param {number} step */
  constructor(element, film, { table, end, steps }, step) {
    this.#film = film;
    this.#last = film.last = steps;
    const leave = () => (history.length > 1 ? history.back() : go("/"));
    const stage = (this.#stage = new Stage(table, iconButton("close", t("Close"), leave)));
    const bounds = { min: 0, max: this.#last, value: 0, "aria-label": tp("replay", "Move") };
    this.#slider = h("input", {
      type: "range",
      ...bounds,
      oninput: () => this.#stepTo(this.#slider.valueAsNumber),
    });
    stage.director.story.earlier = (round) => film.eventsBeforeRound(round, this.#step);
    const log = iconButton("list", t("What has happened"), () => stage.director.story.showLog());
    fill(stage.tools, stage.speedButton, stage.muteButton, log);
    fill(
      stage.actions,
      iconButton("back", t("Step back"), () => void this.#stepTo(this.#step - 1), "glass"),
      this.#runButton,
      iconButton("next", t("Step forward"), () => void this.#stepTo(this.#step + 1), "glass"),
      this.#slider,
    );
    if (table.private || end) fill(stage.notices, this.#eyes(table, Boolean(end)));
    stage.scene.near = film.seat;
    stage.scene.sitters = table.names.map((_, i) => ({
      seat: i + 1,
      kind: film.record.seats?.[i]?.bot ? "bot" : "person",
    }));
    stage.element.dataset.state = "replay";
    element.append(stage.element);
    this.#runButton.focus();
    this.#stepTo(step);
  }

  close() {
    this.#request++;
    this.#running = false;
    this.#stage.close();
  }

  /** @param {Table} table @param {boolean} isOver */
  #eyes(table, isOver) {
    const film = this.#film;
    const eyes = table.private
      ? table.names.map((label, i) => ({ label, value: i + 1 }))
      : [{ label: t("Those that were seen"), value: film.seat }];
    if (isOver) eyes.push({ label: t("All cards"), value: ALL_CARDS });
    const chooser = select(eyes, film.seat, (seat) => {
      film.allCards = seat === ALL_CARDS;
      if (!film.allCards) film.seat = this.#stage.scene.near = seat;
      this.#settled = null;
      this.#stepTo(this.#step);
    });
    return h("label", { class: "notice" }, h("span", {}, t("Cards to show")), chooser);
  }

  /** @param {number} step */
  #stepTo(step) {
    this.#setRunning(false);
    return this.#show(clamp(step, 0, this.#last));
  }

  /** @param {boolean} running */
  #setRunning(running) {
    this.#running = running;
    this.#runButton.setAttribute("aria-pressed", `${running}`);
    this.#runButton.replaceChildren(icon(running ? "pause" : "play"));
  }

  /** @param {boolean} running */
  #run(running) {
    this.#setRunning(running);
    if (running) this.#show(this.#step < this.#last ? this.#step + 1 : 0);
    else this.#show(this.#step);
  }

  /** The next step is played out, and any other is shown at once. @param {number} step */
  async #show(step) {
    const { director, element, speed } = this.#stage;
    const request = ++this.#request;
    const follows = this.#settled === step - 1;
    this.#step = this.#slider.valueAsNumber = step;
    if (step === this.#last) this.#setRunning(false);
    try {
      const [frame, before, told, still] = await Promise.all([
        this.#film.frame(step),
        follows && this.#film.frame(step - 1),
        this.#film.eventsBefore(step),
        !this.#running && this.#film.still(step),
      ]);
      if (request !== this.#request) return;
      this.#settled = null;
      director.speed = speed;
      if (!step) await director.open(frame);
      else if (before && (!still || still.frame === frame)) {
        director.jump(before);
        await director.play(frame, still ? still.count : undefined);
      } else if (!still) director.jump(frame);
      if (request !== this.#request) return;
      if (still) director.hold(still);
      director.story.restart([...told, ...frame.events]);
      if (!follows) announce(director.story.element.textContent ?? "");
    } catch (error) {
      this.#setRunning(false);
      return toast(messageOf(error));
    }
    this.#settled = step;
    element.dataset.step = `${step}`;
    setTimeout(
      () => this.#running && request === this.#request && this.#show(step + 1),
      BREATH_MS / speed,
    );
  }
}
