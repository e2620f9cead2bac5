// Who plays: each seat is a person here, a bot, or someone on another device.

import { botsFor, seatBadge } from "../rooms/seats.js";
import { app } from "../shell/api.js";
import { button, choices, iconButton, select } from "../shell/controls.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { unreachableNote } from "../shell/invitation.js";
import { recall, remember } from "../shell/storage.js";

/** @typedef {{who: string, name: string}} Seat `who` is "person", "open" or the id of a bot */

/**
 * @param {import("../shell/games.js").Game} game
 * @param {{count: number, company: string | null, seats?: Seat[]}} start `company` is "devices"
 *   or "people" if the others are no bots, and `seats` are those that were chosen before
 * @param {(count: number) => void} oncount
 */
export async function seating(game, start, oncount) {
  const [bots, { max_name, can }, warning] = await Promise.all([
    botsFor(game),
    app(),
    unreachableNote(),
  ]);
  const [fewest, most] = game.players;
  /** @param {{value: string}} kind */
  const offered = ({ value }) => value !== "open" || can.includes("devices");
  const kinds = [
    { value: "person", label: t("Person here") },
    { value: "open", label: t("On another device") },
    ...bots.map(({ id, name }) => ({ value: id, label: name })),
  ].filter(offered);
  /** Another game may have other bots. @param {string} who */
  const known = (who) => (kinds.some(({ value }) => value === who) ? who : bots[0].id);
  /** @type {Seat[]} */
  const seats = (start.seats ?? [{ who: "person", name: recall("name", "") }])
    .slice(0, most)
    .map(({ who, name }) => ({ who: known(who), name }));
  const first = known({ devices: "open", people: "person" }[`${start.company}`] ?? "");
  while (seats.length < Math.min(most, Math.max(fewest, start.count))) {
    seats.push({ who: seats.length > 1 ? company() : first, name: "" });
  }
  const element = h("section", { class: "panel stack seating" });

  /** Who the others mostly are. */
  function company() {
    if (seats.some(({ who }) => who === "open")) return "open";
    return seats.filter(({ who }) => who === "person").length > 1 ? "person" : bots[0].id;
  }

  function companies() {
    const options = [
      { value: bots[0].id, label: t("Against the computer"), note: icon("bot") },
      { value: "person", label: t("On this device"), note: icon("people") },
      { value: "open", label: t("On several devices"), note: icon("devices") },
    ].filter(offered);
    return choices(t("Who plays?"), options, company(), (who) => {
      for (const [place, seat] of seats.entries()) seat.who = place === 0 ? "person" : who;
      draw(":checked");
    });
  }

  /** @param {Seat} seat @param {number} place */
  function row(seat, place) {
    const n = place + 1;
    const bot = bots.find(({ id }) => id === seat.who);
    const who = select(kinds, seat.who, (chosen) => {
      seat.who = chosen;
      draw(`li:nth-child(${n}) select`);
    });
    who.setAttribute("aria-label", t("Seat {n}", { n }));
    const name = h("input", {
      value: seat.name,
      maxlength: max_name,
      autocomplete: "off",
      placeholder: t("Name"),
      "aria-label": t("Name for seat {n}", { n }),
      oninput: () => void (seat.name = name.value),
    });
    const remove = () => resize(() => seats.splice(place, 1));
    return h(
      "li",
      {},
      seatBadge(n, bot ? "bot" : seat.who === "open" ? "open" : "person"),
      h("div", { class: "seat-fields" }, who, seat.who === "person" && name),
      seats.length > fewest && iconButton("close", t("Remove seat {n}", { n }), remove),
      bot?.help ? h("p", { class: "soft" }, bot.help) : null,
    );
  }

  /** @param {() => void} change */
  function resize(change) {
    change();
    draw("li:last-child select");
    oncount(seats.length);
  }

  /** @param {string} [focus] the control that the keyboard stays on */
  function draw(focus) {
    const add = () => resize(() => seats.push({ who: company(), name: "" }));
    fill(
      element,
      most > 1 ? companies() : h("h2", {}, t("Who plays?")),
      company() === "open" && warning,
      h("ul", { class: "plain-list" }, seats.map(row)),
      seats.length < most && button(t("Add a player"), add, { icon: "plus" }),
    );
    if (focus) element.querySelector(/** @type {"select"} */ (focus))?.focus();
  }

  /** The seats as the server takes them. */
  function chosen() {
    const own = seats.find(({ who }) => who === "person")?.name.trim();
    if (own) remember("name", own);
    return seats.map(({ who, name }) => {
      if (who === "person") return { name };
      return who === "open" ? { open: true } : { bot: who };
    });
  }

  draw();
  return { element, chosen, seats };
}
