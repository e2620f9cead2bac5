// Asks the people at this device for what the game awaits: a tap, an answer, or passing it on.

import { button, iconButton } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { announce } from "../shell/notices.js";
import { dodgeFinger } from "./finger.js";
import { isPile } from "./placing.js";
import { controlsFor, isAChoice, zonesAskedAbout } from "./questions.js";
import { withCards } from "./story.js";
import { Targets } from "./targets.js";

/** @import { Answer, Hint, Question, Update } from "./protocol.js" */
/** @import { Controls } from "./questions.js" */
/** @import { Game } from "./table.js" */
/** @typedef {"busy" | "turn" | "question" | "pass" | "waiting" | "over"} State */

const BREATH_MS = 300;
const TRY_AGAIN_MS = 5000;
const DOUBLE_TAP_MS = 350;

export class Moves {
  #game;
  #stage;
  #targets;
  #prompt = h("p", { class: "prompt" });
  #turnButton = button(t("Turn a card"), () => this.#press(), {
    kind: "primary big turn",
    icon: "tap",
  });
  /** @type {HTMLElement | undefined} */
  #cover;
  /** @type {Controls | undefined} */
  #controls;
  /** What the controls are there for, so that another's move does not undo a half-made answer. */
  #showing = "";
  /** The seats whose move is on its way to the server. */
  #sent = { at: "", seats: /** @type {number[]} */ ([]) };
  #answeredAt = -Infinity;
  /** What was said aloud of this question, which may name private cards. @type {Element[]} */
  #announced = [];
  #timer = 0;
  #closing = new AbortController();

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#stage = game.stage;
    this.#targets = new Targets(this.#stage.scene);
    this.#stage.actions.before(this.#prompt);
    this.#stage.scene.element.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.isConnected && !target.closest("button"))
        this.#press(true);
    });
    this.#stage.element.addEventListener("click", (event) => this.#dropBounce(event), true);
    addEventListener("keydown", (event) => this.#hearKey(event), { signal: this.#closing.signal });
  }

  close() {
    this.#closing.abort();
    clearTimeout(this.#timer);
  }

  /** Take the controls away while cards move. */
  withdraw() {
    this.#show("busy", "");
    this.#stage.scene.sitters = this.#game.room.seats;
    this.#stage.scene.model.seal(null, []);
  }

  /** Set the controls out afresh. */
  askAgain() {
    this.withdraw();
    this.#game.refresh();
  }

  /** @param {Update} update */
  ask(update) {
    const { at, view, awaited } = update;
    const { room } = this.#game;
    const mine = this.#awaitedHere(update);
    const others = awaited.filter((seat) => !room.mine.includes(seat));
    const thinking = update.next ? [] : view.waiting.filter((seat) => !awaited.includes(seat));
    clearTimeout(this.#timer);
    this.#stage.scene.showWhoIsAwaited(room.seats, update, thinking);

    if (update.end) this.#show("over", at);
    else if (room.skipping) this.#wait(t("Skipping to the end…"));
    else if (mine.length && view.turning.length) this.#askToTurn(mine, at);
    else if (view.question && mine.includes(view.seat)) this.#askQuestion(view.question, update);
    else if (mine.length) this.#passTo(this.#game.curtain.first(mine), at);
    else if (others.length) this.#wait(this.#waitingFor(others));
    else if (thinking.length) this.#wait(this.#waitingFor(thinking), "busy");
    else this.#show("busy", "");
    if (update.next) this.#goOn(at);
  }

  /** @param {Hint} hint */
  suggest({ at, seat, answer, why = "" }) {
    if (!this.#controls || this.#showing !== `question ${at} ${seat}`) return;
    const hint = t("Hint: {answer}", { answer: this.#controls.suggest(answer) });
    const reason = why && h("small", {}, why);
    const words = h("span", { class: "hint" }, withCards([hint]), " ", reason);
    fill(this.#prompt, this.#prompt.firstChild, words);
    this.#announced.push(announce(`${hint} ${why}`));
  }

  /** @param {Update} update */
  #awaitedHere({ at, awaited }) {
    const sent = this.#sent.at === at ? this.#sent.seats : [];
    return awaited.filter((seat) => this.#game.room.mine.includes(seat) && !sent.includes(seat));
  }

  /** Clear the way for new controls, unless they are there already. @param {State} state @param {string} about */
  #show(state, about) {
    if (this.#showing === `${state} ${about}`) return false;
    this.#showing = `${state} ${about}`;
    const { element, actions, scene, dock } = this.#stage;
    element.dataset.state = state;
    this.#targets.offer([]);
    this.#game.pointers.withdraw();
    this.#controls?.close?.();
    this.#cover?.remove();
    this.#cover = this.#controls = undefined;
    this.#prompt.textContent = "";
    for (const said of this.#announced.splice(0)) said.remove();
    // The dock may grow but not shrink, or the table would jump with every question.
    dock.style.setProperty(
      "--reached",
      `${innerHeight > 500 && dock.offsetWidth > 300 ? dock.offsetHeight : 0}px`,
    );
    const keepsTurnButton = this.#turnButton.isConnected && (state === "turn" || state === "busy");
    if (!keepsTurnButton) fill(actions);
    actions.removeAttribute("data-dodge");
    if (state !== "question") scene.asked.clear();
    this.#turnButton.setAttribute("aria-disabled", `${state !== "turn"}`);
    return true;
  }

  /** @param {string} words */
  #say(words) {
    fill(this.#prompt, h("span", {}, withCards([words])));
    this.#announced.push(announce(words));
  }

  /** @param {number[]} seats */
  #waitingFor(seats) {
    return t("Waiting for: {names}", { names: this.#game.names(seats) });
  }

  /** @param {string} words @param {State} state */
  #wait(words, state = "waiting") {
    if (this.#show(state, words)) fill(this.#stage.actions, h("p", { class: "waiting" }, words));
  }

  /** @param {number[]} seats @param {string} at */
  #askToTurn(seats, at) {
    if (!this.#show("turn", `${at} ${seats}`)) return;
    const { scene, actions } = this.#stage;
    const piles = [...scene.model.zones.values()].filter(
      (zone) => isPile(zone) && zone.pieces.length,
    );
    this.#targets.offer(
      seats.flatMap((seat) => {
        const pile = piles.find((zone) => zone.seat === seat);
        const label = t("Turn a card: {name}", { name: this.#game.names([seat]) });
        return pile
          ? [{ zone: pile.id, place: null, label, pointed: true, choose: () => this.#tap([seat]) }]
          : [];
      }),
    );
    if (!this.#turnButton.isConnected) fill(actions, this.#turnButton);
    this.#game.pointers.offer();
    this.#focus(this.#turnButton);
  }

  /** The big button turns everyone's card. A tap on the felt will do for one player.
   * While cards move, either hurries them.
   */
  #press(onFelt = false) {
    const { shown } = this.#game;
    if (!shown || this.#stage.element.dataset.state !== "turn") return this.#stage.director.hurry();
    const seats = this.#awaitedHere(shown);
    if (!onFelt || seats.length === 1) this.#tap(seats);
  }

  /** The second half of a double tap must not answer the next question. @param {MouseEvent} event */
  #dropBounce(event) {
    const again = event.detail > (matchMedia("(pointer: coarse)").matches ? 0 : 1);
    const asking = this.#stage.element.dataset.state === "question";
    const inTheBar = event.target instanceof Element && event.target.closest(".bar");
    if (again && asking && !inTheBar && performance.now() - this.#answeredAt < DOUBLE_TAP_MS)
      event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  #hearKey(event) {
    const onControl =
      event.target instanceof Element && event.target.closest("button, input, select, a, dialog");
    if (onControl || ![" ", "Enter"].includes(event.key) || this.#stage.element.hidden) return;
    this.#press();
  }

  /** @param {number[]} seats */
  #tap(seats) {
    this.#move(seats, { type: "tap", seat: seats.length === 1 ? seats[0] : undefined });
    // Two children may tap their piles at the same moment.
    this.#game.refresh();
  }

  /** @param {number[]} seats @param {{type: string} & Record<string, unknown>} message */
  async #move(seats, message) {
    const at = this.#game.shown?.at ?? "";
    this.#sent = { at, seats: [...(this.#sent.at === at ? this.#sent.seats : []), ...seats] };
    this.#game.pointers.heeded();
    this.withdraw();
    await this.#game.send({ ...message, at });
    // By now an update has said so, or else the move was refused and is to be asked for again.
    if (this.#sent.at === at)
      this.#sent.seats = this.#sent.seats.filter((seat) => !seats.includes(seat));
    this.#game.refresh();
  }

  /** @param {Question} question @param {Update} update */
  #askQuestion(question, { at, view: { seat }, ask }) {
    if (!ask || !this.#show("question", `${at} ${seat}`)) return;
    const { room } = this.#game;
    const { scene, actions } = this.#stage;
    const shared = room.mine.length > 1;
    this.#say(shared ? `${this.#game.names([seat])}: ${ask.prompt}` : ask.prompt);
    scene.asked = new Set(zonesAskedAbout(question));
    scene.draw({ ms: 200 });

    /** @param {Answer} answer */
    const answer = (answer) => {
      this.#answeredAt = performance.now();
      this.#game.curtain.beforeAnswer();
      this.#move([seat], { type: "answer", seat, answer });
    };
    this.#controls = controlsFor(question, { scene, targets: this.#targets, ...ask, answer });
    const hintable = room.can.includes("hint") && isAChoice(question);
    const hint = hintable ? () => this.#game.send({ type: "hint", at, seat }) : undefined;
    fill(actions, this.#controls.actions, hint && iconButton("bulb", t("Hint"), hint, "glass"));
    this.#coverWith(this.#controls.tray);
    this.#game.pointers.offer(isAChoice(question) ? question : undefined, hint);
    this.#controls.ending?.classList.add("ends-game");
    if (this.#controls.ending) dodgeFinger(this.#controls.ending, actions);
    this.#focus(
      scene.element.querySelector("button:not([tabindex='-1'])") ??
        actions.querySelector("input") ??
        actions.querySelector("button"),
    );
  }

  /** On a shared device, look through the eyes of the seat that is asked.
   * @param {number} seat @param {string} at
   */
  #passTo(seat, at) {
    const { curtain } = this.#game;
    if (!curtain.hides(seat)) {
      if (this.#show("busy", `${at} ${seat}`)) curtain.lift(seat, at);
    } else if (this.#show("pass", `${at} ${seat}`)) {
      const { cover, show, words } = curtain.draw(seat, at);
      this.#coverWith(cover);
      fill(this.#stage.actions, show);
      announce(words);
      this.#focus(show);
    }
  }

  /** @param {HTMLElement} [cover] */
  #coverWith(cover) {
    this.#cover = cover;
    if (cover) this.#stage.scene.element.append(cover);
  }

  /** Keep the keyboard with the game, unless it has gone to something else. @param {Element | null} control */
  #focus(control) {
    const elsewhere = document.activeElement?.closest(".bar, .notices, dialog");
    // On a phone, a focused field would bring up the keyboard.
    const field = control instanceof HTMLInputElement && matchMedia("(pointer: coarse)").matches;
    if (control instanceof HTMLElement && !elsewhere && !field)
      control.focus({ preventScroll: true });
  }

  /** Let the bots and auto-play go on, but not behind the player's back. @param {string} at */
  #goOn(at, pause = BREATH_MS / this.#stage.director.speed) {
    this.#timer = setTimeout(async () => {
      const unseen = document.hidden || document.querySelector("dialog[open]");
      if (unseen && !this.#game.room.shared) return this.#goOn(at, BREATH_MS);
      const taken = await this.#game.send({ type: "next", at });
      if (!taken) this.#goOn(at, TRY_AGAIN_MS);
    }, pause);
  }
}
