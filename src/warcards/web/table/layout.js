// Shares the table out among seats and zones, by their layout hints alone.
//
// Each seat has a mat, with its name plate, its piles and fans, and its rows of played cards. The
// near seat is at the bottom and the others face it. Common rows and grids lie in between.

import { TALL, centred, clamp, cut, inset, share, sum } from "./boxes.js";
import { SMALL_FAN } from "./model.js";
import { FINGER, isPile, lineLength, sheetHeight, withRoomToChoose } from "./placing.js";
import { GAP, LABEL, WIDEST_CARD, sideBySide } from "./side-by-side.js";

/** @import { Box, Side } from "./boxes.js" */
/** @import { Model, Zone } from "./model.js" */
/** @import { Spot } from "./placing.js" */

const WIDEST_TABLE = 1180;
const TIGHT_TABLE = 240_000;
const NARROWEST_MAT = 90;
// Beside the cards, a name plate is this many times as wide as one line of it is high.
const PLATE_SHAPE = 3.9;
const LONG_ROW = 9;
const [SMALL_MAT, LOW_MAT] = [200, 150];

export class Layout {
  /** @type {Map<string, Spot>} */
  spots = new Map();
  /** @type {Map<number, {mat: Box, plate: Box, edge: Side}>} */
  seats = new Map();
  #zones;
  #near;
  #attackSize;
  /** Many seats on a phone: all else gives way to the cards in play. */
  #tight;

  /**
   * @param {Box} whole
   * @param {Model} model
   * @param {number} near the seat at the bottom
   * @param {Set<string>} asked the zones from which cards are being chosen
   */
  constructor(whole, model, near, asked) {
    this.#zones = [...model.zones.values()];
    this.#near = near;
    this.#attackSize = model.attackSize;
    const table = inset(centred(whole, Math.min(whole.w, WIDEST_TABLE), whole.h), 4, 2);
    const count = model.held.length;
    this.#tight = count > 3 && whole.w * whole.h < TIGHT_TABLE;
    this.plateHeight = whole.w > 700 && whole.h > 480 ? 38 : this.#tight ? 22 : 28;
    const others = Array.from({ length: count - 1 }, (_, i) => ((near + i) % count) + 1);
    this.#layOut(this.#spreadHands(table, asked), others);
    this.#placeTheRest(table, asked);
    for (const [id, spot] of this.spots)
      if (asked.has(id)) this.spots.set(id, withRoomToChoose(model.zone(id), spot, table));
  }

  /** A large hand, or a fan that is being chosen from, gets the table's whole width.
   * @param {Box} table @param {Set<string>} asked
   */
  #spreadHands(table, asked) {
    const fans = this.#zones.filter(isFanInUse);
    const hand = this.#zones.find((zone) => zone.private && zone.seat === this.#near);
    const crowded = this.#zones.some(
      ({ seat, layout, fixture }) => !seat && layout === "row" && fixture,
    );
    let rest = table;
    for (const zone of fans) {
      const seen = zone.pieces.every(({ face }) => face);
      if ((zone.room <= SMALL_FAN && !crowded) || !seen || (zone !== hand && !asked.has(zone.id)))
        continue;
      const part = this.#tight ? 0 : zone.room > 10 ? 0.125 : 0.15;
      const width = clamp(table.h * part, FINGER + 2, 100);
      const wanted = sheetHeight(zone.pieces.length || 1, table.w, width);
      const side = zone.seat === this.#near ? "bottom" : "top";
      const label = table.h > 400 && !this.#tight ? LABEL : 0;
      const [strip, left] = cut(rest, side, Math.min(wanted, table.h * 0.52) + GAP + label);
      const box = inset(cut(strip, "bottom", label)[1], 0, GAP / 2);
      this.spots.set(zone.id, { box, width, sheet: true, label: label && box.w });
      rest = left;
    }
    return rest;
  }

  /** @param {Box} table @param {number[]} others */
  #layOut(table, others) {
    const common = this.#zones.filter(({ seat }) => seat === null);
    const grid = common.find(({ layout, room }) => layout === "grid" && room);
    const rows = common.filter(({ layout, fixture }) => layout === "row" && fixture);
    const piles = common.filter((zone) => isPile(zone) && zone.room);
    const aside = rows.length ? [] : piles;
    const pair = others.length === 1;
    const wide = table.w > table.h * 1.2;
    const forRows = pair ? 0.3 : this.#tight && wide ? 0.32 : 0.22;
    const forMiddle = grid ? 0.54 : rows.length ? forRows : 0;

    let rest = table;
    if (aside.length && (wide || pair)) {
      const [column, left] = cut(rest, "left", clamp(table.w * 0.13, 62, 112));
      const cells = centred(column, column.w, Math.min(column.h, aside.length * column.w * 1.75));
      share(cells, "top", ones(aside)).forEach((cell, i) => this.#line(cell, [aside[i]], true));
      rest = left;
    }
    const columns = this.#bestColumns(others.length, rest.w, rest.h * (1 - forMiddle));
    const lines = Math.ceil(others.length / columns);
    const each = (1 - forMiddle) / (lines + 1);
    // Far mats that have their plates above the cards need that much more than a flat near one.
    const plates = this.#tight && !this.#plateFitsBeside(rest.w / columns);
    const forPlates = plates && each * rest.h < LOW_MAT ? (lines * this.plateHeight) / rest.h : 0;
    const [forFar, ...shares] = [each * lines, forMiddle, each].map((one) => one * (1 - forPlates));
    let [far, middle, near] = share(rest, "top", [forFar + forPlates, ...shares]);
    if (grid) this.spots.set(grid.id, { box: inset(middle, 2), width: WIDEST_CARD });
    else if (rows.length)
      this.#line(inset(middle, this.#tight ? 2 : 4), [...piles, ...rows], !this.#tight);
    if (aside.length && rest === table) {
      const [corner, left] = cut(near, "right", 62 * aside.length);
      this.#line(inset(corner, 2), aside, true);
      near = left;
    }

    const cells = share(far, "top", Array(lines).fill(1)).flatMap((line, i) => {
      const here = Math.min(columns, others.length - i * columns);
      return share(centred(line, (line.w * here) / columns, line.h), "left", Array(here).fill(1));
    });
    others.forEach((seat, i) => this.#seat(seat, inset(cells[i], 2), "top"));
    this.#seat(this.#near, inset(near, 2), "bottom");
  }

  /** @param {number} seat @param {Box} mat @param {Side} edge where the seat's player sits */
  #seat(seat, mat, edge) {
    const own = this.#zones.filter((zone) => zone.seat === seat && !this.spots.has(zone.id));
    const piles = own.filter((zone) => isPile(zone) && this.#anyOf(zone, ({ room }) => room));
    const fans = own.filter(isFanInUse);
    // A small mat has room for one private fan. Another is put away under the name plate.
    const spare = mat.w < SMALL_MAT ? fans.filter((zone) => zone.private).slice(1) : [];
    for (const zone of spare) {
      fans.splice(fans.indexOf(zone), 1);
      this.spots.set(zone.id, { box: cut(mat, edge, 1)[0], width: 1, tucked: true });
    }
    const home = [...piles, ...fans];
    const labelled = !this.#tight && (home.length > 1 || fans.length > 0);
    const longRow = own.some(
      (zone) => zone.layout === "row" && this.#anyOf(zone, ({ longest }) => longest) >= LONG_ROW,
    );
    const inner = inset(
      mat,
      mat.w > 500 && mat.h > 160 ? 12 : 4,
      mat.h > 160 ? 8 : this.#tight ? 2 : 4,
    );
    const middle = mat.x + mat.w / 2;
    const plateWidth = PLATE_SHAPE * this.plateHeight;
    const plateFitsBeside = this.#plateFitsBeside(mat.w);

    if ((labelled || longRow) && mat.h > 6 * this.plateHeight && mat.w < mat.h * 2) {
      // An upright mat: the player's own cards behind, and the rows in front at full width.
      const [back, front] = cut(inner, edge, inner.h * 0.49);
      const [plate, cards] = plateFitsBeside
        ? cut(back, "left", plateWidth)
        : cut(back, edge, this.plateHeight);
      this.seats.set(seat, { mat, plate, edge });
      this.#line(cards, home, labelled);
      return this.#rows(cut(front, edge, 6)[1], own, middle);
    }
    const flat = plateFitsBeside && mat.h < LOW_MAT && mat.w > 2.6 * mat.h;
    const [plate, rest] = flat
      ? cut(inner, "left", Math.max(plateWidth, mat.w * 0.2))
      : cut(inner, edge, this.plateHeight);
    this.seats.set(seat, { mat, plate, edge });
    const cards = inset(rest, 0, mat.h > 160 ? 6 : this.#tight ? 0 : 2);
    const play =
      cards.w > 290
        ? this.#flank(cards, piles, fans, labelled)
        : this.#crowd(cards, home, labelled);
    this.#rows(play, own, middle);
  }

  /** Piles go to the left and fans to the right. Returns the room between them.
   * @param {Box} box @param {Zone[]} piles @param {Zone[]} fans @param {boolean} labelled
   */
  #flank(box, piles, fans, labelled) {
    const width = Math.min(box.h / TALL, WIDEST_CARD, box.w * 0.28) * 0.8;
    const forPiles =
      piles.length && clamp(piles.length * (width + 2 * GAP), box.w * 0.2, box.w * 0.34);
    const [left, rest] = cut(box, "left", forPiles);
    const [right, between] = cut(rest, "right", fans.length && box.w * 0.37);
    this.#line(left, piles, labelled, width);
    this.#line(right, fans, labelled, width);
    return inset(between, GAP / 2, 0);
  }

  /** On a small mat, all go to the left. Returns the room that is left.
   * @param {Box} box @param {Zone[]} home @param {boolean} labelled
   */
  #crowd(box, home, labelled) {
    const wanted =
      sum(home.map((zone) => (isPile(zone) ? 0.9 : this.#tight ? 1.3 : 1.5))) * (box.h / TALL);
    const [left, rest] = cut(
      box,
      "left",
      Math.min(wanted, box.w * (labelled || home.length > 1 ? 0.55 : 0.36)),
    );
    this.#line(left, home, labelled);
    return cut(rest, "left", 5)[1];
  }

  /** Rows of the same name lie opposite each other.
   * @param {Box} play @param {Zone[]} own @param {number} middle of the mat
   */
  #rows(play, own, middle) {
    const rows = own.filter(({ layout }) => layout === "row");
    const used = rows.filter((zone) => this.#anyOf(zone, ({ pieces }) => pieces.length));
    const lengths = used.map((zone) => this.#anyOf(zone, ({ pieces }) => lineLength(pieces)));
    const width = Math.min(play.h / TALL, WIDEST_CARD, play.w);
    const needed = (sum(lengths) + used.length * 0.4) * width;
    const area = used.length > 1 ? centred(play, Math.min(play.w, needed), play.h) : play;
    const boxes = share(
      area,
      "left",
      lengths.map((length) => length + 0.4),
    );
    for (const zone of rows) {
      const box = boxes[used.indexOf(zone)] ?? play;
      const outlined = zone === rows[0] && !used.length;
      const spot = used.length > 1 ? { box: inset(box, GAP / 2, 0) } : { box, middle, outlined };
      this.spots.set(zone.id, { ...spot, width });
    }
  }

  /** @param {Box} box @param {Zone[]} zones @param {boolean} named @param {number} [widest] */
  #line(box, zones, named, widest) {
    sideBySide(box, zones, named, widest).forEach((spot, i) => this.spots.set(zones[i].id, spot));
  }

  /** Cards pass through some zones without staying. Those lie over the table, or on their seat's mat.
   * @param {Box} table @param {Set<string>} asked
   */
  #placeTheRest(table, asked) {
    const width = clamp(Math.min(table.w, table.h) * 0.22, FINGER, 130);
    for (const zone of this.#zones.filter(({ id }) => !this.spots.has(id))) {
      const mat = this.seats.get(zone.seat ?? 0)?.mat;
      const box = mat ? inset(mat, GAP) : inset(table, 2 * GAP, table.h * 0.2);
      const spot = { box, width: Math.min(width, box.h / TALL), floating: true };
      this.spots.set(zone.id, { ...spot, sheet: asked.has(zone.id) });
    }
  }

  /** How many of the far seats to put side by side, for the largest cards.
   * @param {number} seats @param {number} w @param {number} h
   */
  #bestColumns(seats, w, h) {
    const kept = this.#zones.filter(({ seat, layout, room }) => seat && layout !== "row" && room);
    const across = 1.1 + 0.35 * this.#attackSize + 0.9 * new Set(kept.map(({ name }) => name)).size;
    /** @param {number} columns */
    const cardWidth = (columns) => {
      const lines = Math.ceil(seats / columns);
      const [wide, high] = [w / columns, h / (lines + 1) - (this.#tight ? 8 : 14)];
      // On a tight table the near seat, whose plate is beside its cards, gives up its share.
      const plate = this.plateHeight * (this.#tight ? lines / (lines + 1) : 1);
      const belowPlate = Math.min(wide / across, (high - plate) / TALL);
      const besidePlate = Math.min((wide - PLATE_SHAPE * this.plateHeight) / across, high / TALL);
      return this.#plateFitsBeside(wide) ? Math.max(belowPlate, besidePlate) : belowPlate;
    };
    const most = clamp(Math.floor(w / NARROWEST_MAT), 1, seats);
    const counts = Array.from({ length: most }, (_, i) => i + 1);
    return counts.reduce((best, columns) =>
      cardWidth(columns) > cardWidth(best) ? columns : best,
    );
  }

  /** @param {number} width of a mat */
  #plateFitsBeside(width) {
    return width > 2.8 * PLATE_SHAPE * this.plateHeight;
  }

  /** The largest measure of any seat's zone of this name.
   * @param {Zone} zone @param {(zone: Zone) => number} measure
   */
  #anyOf({ name }, measure) {
    return Math.max(...this.#zones.filter((other) => other.name === name).map(measure));
  }
}

/** A large fan gives up its room when it is empty. A small one soon fills again. @param {Zone} zone */
function isFanInUse({ layout, room, pieces }) {
  return layout === "fan" && room > 0 && (room <= SMALL_FAN || pieces.length > 0);
}

/** @param {unknown[]} things */
const ones = (things) => things.map(() => 1);
