// A game in a room: plays the server's updates in order, and then asks the people for their move.

import { get } from "../shell/api.js";
import { iconButton } from "../shell/controls.js";
import { fill } from "../shell/dom.js";
import { isolated, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { messageOf, toast } from "../shell/notices.js";
import { go, setTitle } from "../shell/router.js";
import { Chances } from "./chances.js";
import { Company } from "./company.js";
import { Curtain } from "./curtain.js";
import { Ending } from "./ending.js";
import { showMenu } from "./menu.js";
import { Moves } from "./moves.js";
import { Pointers } from "./pointers.js";
import { Stage } from "./stage.js";
import { showMissed } from "./story.js";

/** @import { Connection } from "./connection.js" */
/** @import { Message, Room, Update } from "./protocol.js" */

/**
 * Show the room's game until the returned function is called. The room stays open.
 * @param {HTMLElement} element
 * @param {Connection} connection once it has had a room that has left its lobby
 */
export function mountTable(element, connection) {
  const game = new Game(connection);
  element.append(game.stage.element);
  game.begin();
  return () => game.close();
}

export class Game {
  /** The update that the table shows. @type {Update | undefined} */
  shown;
  #connection;
  /** @type {Update[]} */
  #backlog = [];
  #playing = false;
  #stopListening = () => {};
  #autoButton = iconButton(
    "fast",
    t("Auto-play"),
    () => this.send({ type: "auto", on: !this.#auto }),
    "glass",
  );

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.stage = new Stage(
      this.room.table,
      iconButton("home", t("Home"), () => go("/")),
    );
    this.stage.director.story.earlier = async (round) =>
      (await get(`rooms/${connection.code}/log?before=${round}`)).notes;
    this.curtain = new Curtain(this);
    this.moves = new Moves(this);
    this.pointers = new Pointers(this.stage);
    this.company = new Company(this);
    this.ending = new Ending(this);
    this.chances = new Chances(this, connection);
    const menu = iconButton("menu", t("Menu"), () => showMenu(this));
    fill(this.stage.tools, this.stage.speedButton, this.#autoButton, this.stage.muteButton, menu);
  }

  get room() {
    return /** @type {Room} */ (this.#connection.latest.room);
  }

  /** Whether the cards play on without a tap from this device. */
  get playsItself() {
    const { mine } = this.room;
    return this.#auto || !this.stage.scene.model.seatsIn.some((seat) => mine.includes(seat));
  }

  get #auto() {
    return this.room.seats.some(({ seat, auto }) => auto && this.room.mine.includes(seat));
  }

  begin() {
    const { update } = this.#connection.latest;
    this.#stopListening = this.#connection.listen((message) => this.#receive(message));
    this.#receive(this.room);
    if (update) this.#receive(update);
  }

  close() {
    this.#stopListening();
    this.#backlog = [];
    this.shown = undefined;
    this.moves.close();
    this.ending.close();
    this.stage.close();
  }

  /** Says whether the server took it. If not, its reason is shown.
   * @param {{type: string} & Record<string, unknown>} message
   */
  async send(message) {
    try {
      await this.#connection.send(message);
      return true;
    } catch (error) {
      toast(messageOf(error));
      return false;
    }
  }

  /** @param {number[]} seats */
  names(seats) {
    const names = seats.map((seat) => isolated(this.room.seats[seat - 1].name));
    return new Intl.ListFormat(document.documentElement.lang).format(names);
  }

  /** Bring the controls up to date, unless cards are still moving. */
  refresh() {
    const { room, shown, stage } = this;
    this.#autoButton.hidden = !room.can.includes("auto");
    this.#autoButton.setAttribute("aria-pressed", `${this.#auto}`);
    this.#autoButton.replaceChildren(icon(this.#auto ? "pause" : "fast"));
    stage.speedButton.hidden =
      room.phase === "over" || !room.can.includes("skip") || !this.playsItself;
    stage.scene.table = room.table;
    this.company.show();
    this.#showTurnInTitle();
    if (this.#playing || !shown || !stage.element.isConnected) return;
    this.chances.ask(shown);
    this.moves.ask(shown);
    this.ending.show(shown);
  }

  /** For whoever has gone to another tab while the others think. */
  #showTurnInTitle() {
    const { shared, mine, table } = this.room;
    const awaited = this.#connection.latest.update?.awaited.some((seat) => mine.includes(seat));
    const title = table.name || table.title;
    if (this.stage.element.hidden) return;
    setTitle(shared && awaited ? `${t("Your turn")} · ${title}` : title);
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "update") {
      showMissed(message.missed, message.view.rounds + 1);
      this.#showTurnInTitle();
      this.#backlog.push(message);
      this.#catchUp();
    } else if (message.type === "hint") {
      this.moves.suggest(message);
    } else if (message.type === "chances") {
      this.chances.show(message);
    } else if (message.type === "connection") {
      this.company.connected = message.open;
      this.chances.reconnected();
      this.company.show();
    } else if (message.type === "room") {
      this.stage.scene.sitters = message.seats;
      this.refresh();
    }
  }

  async #catchUp() {
    if (this.#playing) return;
    this.#playing = true;
    try {
      for (let update; (update = this.#backlog.shift());) await this.#play(update);
    } finally {
      this.#playing = false;
    }
    this.refresh();
  }

  /** @param {Update} update */
  async #play(update) {
    if (this.curtain.wouldExpose(update)) return this.curtain.drop();
    const { director, scene } = this.stage;
    const { table, mine } = this.room;
    const before = this.shown;
    const fresh = update.deal !== before?.deal;
    const news = fresh || update.count !== before.count;
    this.shown = update;
    if (news) this.moves.withdraw();
    if (fresh) this.ending.close();
    if (table.private && update.view.seat) scene.near = update.view.seat;
    else if (fresh || !mine.includes(scene.near)) scene.near = mine[0] ?? 1;
    director.speed = (this.playsItself ? this.stage.speed : 1) * (1 + this.#backlog.length);

    if (fresh) return director.open(update);
    if (!news && !update.reset) return;
    if (update.reset) {
      if (news) director.story.restart(update.events);
      return director.jump(update);
    }
    if (update.view.rounds <= before.view.rounds + 1) return director.play(update);
    director.story.add(update.events);
    director.jump(update);
  }
}
