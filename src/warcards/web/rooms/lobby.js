// Where people gather before a game on several devices.

import { app, post } from "../shell/api.js";
import { button, field, form, iconButton, select } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { fill, h, useStyles } from "../shell/dom.js";
import { frame } from "../shell/frame.js";
import { findGame } from "../shell/games.js";
import { isolated, t } from "../shell/i18n.js";
import { invitation } from "../shell/invitation.js";
import { announce, messageOf, toast } from "../shell/notices.js";
import { showRules } from "../shell/rules-sheet.js";
import { recall, remember } from "../shell/storage.js";
import { botsFor, seatBadge } from "./seats.js";

useStyles("lobby.css", import.meta.url);

/** @import { Connection } from "../table/connection.js" */
/** @import { Room, Seat } from "../table/protocol.js" */

/**
 * Returns the function that shows the room, at first and after each change.
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @param {Room} first
 */
export async function makeLobby(root, connection, first) {
  const [invite, bots, { max_name }] = await Promise.all([
    invitation(`/join/${first.code}`, first.code),
    findGame(first.table.game).then(botsFor),
    app(),
  ]);
  const joining = panel(t("Take a seat"), nameForm(recall("name", ""), t("Join"), sit));
  const seats = h("ul", { class: "plain-list lobby-seats" });
  const spectators = h("p", { class: "soft" });
  const waiting = h("p", { class: "soft", role: "status" });
  const start = button(t("Start"), () => connection.send({ type: "start" }), {
    icon: "play",
    kind: "primary big",
  });
  const lost = h("p", { class: "problem", role: "alert" });
  connection.listen((message) => {
    if (message.type !== "connection") return;
    lost.textContent = message.open ? "" : t("The connection is lost. Trying again…");
  });
  const removed = h(
    "p",
    { class: "note", role: "status" },
    t("The host has taken your seat away."),
  );
  const players = panel(t("Players"), lost, seats, spectators, waiting, first.host && start);
  const inviting = panel(t("Invite the others"), invite);
  const page = h(
    "div",
    { class: "columns" },
    h("div", { class: "stack" }, first.host ? inviting : [removed, joining, players]),
    h("div", { class: "stack" }, first.host ? [players, joining] : inviting, rulesPanel(first)),
  );

  /** @param {string} name @param {number} [seat] to rename, or else the first that is open */
  async function sit(name, seat) {
    await connection.send({ type: "sit", name, seat });
    remember("name", name);
  }

  /** @param {string} value @param {string} label @param {(name: string) => unknown} action */
  function nameForm(value, label, action) {
    const name = h("input", { maxlength: max_name, value, autocomplete: "given-name" });
    return form(field(t("Your name"), name), label, () => action(name.value));
  }

  /** @param {number} seat @param {string} now */
  function askForName(seat, now) {
    /** @param {string} name */
    async function rename(name) {
      await sit(name, seat);
      dialog.close();
    }
    const dialog = openDialog(t("Change name"), nameForm(now, t("Save"), rename));
    dialog.querySelector("input")?.select();
  }

  /** @param {Room} room @param {Seat} seat */
  function seatControl(room, { seat, name, kind, bot }) {
    /** @param {string | null} chosen */
    const give = (chosen) => connection.send({ type: "seat", seat, bot: chosen });
    const mine = room.mine.includes(seat);
    if (mine) {
      const rename = iconButton("pencil", t("Change name"), () => askForName(seat, name));
      return [rename, !room.host && iconButton("eye", t("Just watch"), () => give(null))];
    }
    if (!room.host) return null;
    if (kind === "person")
      return iconButton("close", t("Remove seat {n}", { n: seat }), () => give(null));
    const options = [
      { value: null, label: t("Open seat") },
      ...bots.map(({ id, name }) => ({ value: id, label: name })),
    ];
    const control = select(options, bot, (chosen) =>
      give(chosen).catch((e) => toast(messageOf(e))),
    );
    control.setAttribute("aria-label", t("Seat {n}", { n: seat }));
    return control;
  }

  /** @type {Room | undefined} */
  let shown;
  return (/** @type {Room} */ room) => {
    if (shown) announceArrivals(shown, room);
    else fill(frame(root, room.table.name || room.table.title), page);
    const filledUp = shown && hasOpenSeat(shown) && !hasOpenSeat(room);
    shown = room;
    const focused = [...seats.children].findIndex((row) => row.contains(document.activeElement));
    fill(
      seats,
      room.seats.map((seat) => seatRow(room, seat, seatControl(room, seat))),
    );
    seats.children[focused]?.querySelector(/** @type {"button"} */ ("button, select"))?.focus();
    joining.hidden = room.mine.length > 0 || !room.can.includes("sit");
    removed.hidden = !room.removed;
    spectators.hidden = room.spectators === 0;
    fill(spectators, t("Watching: {n}", { n: room.spectators }));
    fill(waiting, whatNext(room));
    if (filledUp) start.scrollIntoView({ block: "nearest" });
  };
}

/** @param {string} heading @param {import("../shell/dom.js").Child[]} children */
function panel(heading, ...children) {
  return h("section", { class: "panel stack" }, h("h2", {}, heading), ...children);
}

/** @param {Room} room */
function rulesPanel({ table: { game, title, name, options, house_rules }, seed_chosen }) {
  const open = async () => showRules((await post("rules", { game, options, name })).page);
  return panel(
    title,
    house_rules.length > 0 && h("p", { class: "soft" }, house_rules.join(" · ")),
    seed_chosen &&
      h("p", { class: "note" }, t("The host chose the seed, and could know the cards.")),
    button(t("Rules"), open, { icon: "book" }),
  );
}

/** @param {Room} room @param {Seat} seat @param {import("../shell/dom.js").Child} control */
function seatRow(room, { seat, name, kind, away }, control) {
  const note = room.mine.includes(seat) ? t("You") : away && t("Away");
  const label = h(
    "span",
    { class: "lobby-name" },
    h("b", {}, kind === "open" ? t("Open seat") : isolated(name)),
    note && h("small", { class: "soft" }, note),
  );
  const named = !(control instanceof HTMLSelectElement);
  const badge = seatBadge(seat, kind === "house" ? "bot" : kind);
  return h("li", { "data-kind": kind }, badge, named && label, kind !== "house" && control);
}

/** @param {Room} room */
function hasOpenSeat(room) {
  return room.seats.some(({ kind }) => kind === "open");
}

/** @param {Room} room */
function whatNext(room) {
  const open = hasOpenSeat(room);
  if (room.host) {
    return open ? t("If you start now, bots take the open seats.") : t("Everyone is here.");
  }
  if (room.mine.length === 0 && !open) return t("All seats are taken, but you can watch.");
  return t("Waiting for the host to start.");
}

/** @param {Room} before @param {Room} now */
function announceArrivals(before, now) {
  for (const [place, { kind, name }] of now.seats.entries()) {
    if (kind === "person" && before.seats[place]?.kind !== "person") {
      announce(t("{name} is here.", { name }));
    }
  }
}
