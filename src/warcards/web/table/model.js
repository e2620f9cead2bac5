// The table as it is on the screen, which follows the server's events one at a time.

/** @import { Attack, Counter, Face, Note, TableEvent, View, ZoneView } from "./protocol.js" */

/**
 * One card. It stays the same object as it moves, so that it can be seen to slide.
 * @typedef {object} Piece
 * @property {Face} face
 * @property {"best" | "tied" | "beaten"} [mark]
 * @property {boolean} [sealed] it is chosen, and waits for the others' choices
 * @property {number} [cell] its place in a grid, which it keeps while others are taken
 */
/**
 * @typedef {object} Keeping
 * @property {Piece[]} pieces
 * @property {number} room how many cards to leave room for; with 0 it has no place of its own
 * @property {number} longest the most cards that it has had since it was empty
 * @property {boolean} fixture it has never been empty between moves
 */
/** @typedef {Omit<ZoneView, "cards"> & Keeping} Zone */

export const SMALL_FAN = 3;
const ENDS_A_WAR = ["take", "round", "end"];

export class Model {
  /** @type {Map<string, Zone>} */
  zones = new Map();
  /** @type {Counter[]} */
  counters = [];
  /** The attacks that were last compared. @type {Attack[]} */
  attacks = [];
  /** @type {number[]} */
  held = [];
  /** @type {number[] | null} */
  scores = null;
  /** @type {number[]} */
  seatsIn = [];
  /** The most cards that have been compared as one attack. */
  attackSize = 1;
  rounds = 0;
  atWar = false;
  over = false;

  /** @param {string} id */
  zone(id) {
    return /** @type {Zone} */ (this.zones.get(id));
  }

  /** Make room for the table as it is about to be. @param {View} view */
  expect(view) {
    for (const { cards, ...plain } of view.zones) {
      const fresh = { ...plain, pieces: [], room: 0, longest: 0, fixture: true };
      /** @type {Zone} */
      const zone = this.zones.get(plain.id) ?? fresh;
      this.zones.set(zone.id, zone);
      zone.fixture &&= cards.length > 0;
      const emptied = !cards.length && !zone.pieces.length;
      const givesUpRoom = zone.layout === "fan" && emptied && zone.room > SMALL_FAN;
      zone.room = givesUpRoom ? 0 : Math.max(zone.room, cards.length);
    }
  }

  /** Become this view. @param {View} view */
  adopt(view) {
    this.expect(view);
    for (const { id, cards } of view.zones) {
      const zone = this.zone(id);
      zone.pieces = cards.map((face, i) => Object.assign(zone.pieces[i] ?? { cell: i }, { face }));
      measure(zone);
    }
    this.expect(view);
    this.counters = view.counters.map((counter) => ({ ...counter }));
    this.held = view.held;
    this.scores = view.result?.scores ?? view.scores;
    this.seatsIn = view.seats_in;
    this.rounds = view.rounds;
    this.over = view.result !== null;
  }

  /** @param {TableEvent} event */
  apply(event) {
    switch (event.type) {
      case "fill":
        this.zone(event.zone).pieces.push(...event.deck.map(() => ({ face: null })));
        break;
      case "move":
        this.#move(this.zone(event.from), this.zone(event.to), event.places, event.cards);
        break;
      case "face":
        this.zone(event.zone).pieces.forEach((piece, i) => (piece.face = event.cards[i]));
        break;
      case "shuffle":
        for (const piece of this.zone(event.zone).pieces) piece.face = null;
        break;
      case "arrange": {
        const zone = this.zone(event.zone);
        zone.pieces = event.order?.map((place) => zone.pieces[place]) ?? zone.pieces;
        break;
      }
      case "count":
        for (const one of this.counters) if (one.id === event.counter) one.value = event.value;
        break;
      case "note":
        this.#hear(event);
    }
  }

  /** Mark these cards as sealed, and no others. @param {string | null} zone @param {number[]} places */
  seal(zone, places) {
    for (const { id, pieces } of this.zones.values())
      pieces.forEach((piece, i) => (piece.sealed = id === zone && places.includes(i)));
  }

  /** Take from old notes what a view leaves out: that a war is on. @param {Note[]} notes */
  recall(notes) {
    const ends = notes.map(({ kind }) => ENDS_A_WAR.includes(kind));
    const thisRound = notes.slice(ends.lastIndexOf(true) + 1);
    this.atWar = false;
    this.#mark([], []);
    for (const note of thisRound) {
      if (note.kind === "lay") this.#mark([], []);
      this.#hear(note);
    }
  }

  /** @param {Zone} from @param {Zone} to @param {number[] | null} places @param {Face[]} faces */
  #move(from, to, places, faces) {
    const moved = places?.map((place) => from.pieces[place]) ?? from.pieces.slice(-faces.length);
    const leaving = new Set(moved);
    from.pieces = from.pieces.filter((piece) => !leaving.has(piece));
    moved.forEach((piece, i) => Object.assign(piece, { face: faces[i], mark: undefined }));
    to.pieces.push(...moved);
    measure(from);
    measure(to);
    if (from.layout === "row" || to.layout === "row") this.#mark([], []);
  }

  /** @param {Note} note */
  #hear(note) {
    if (note.kind === "compare") this.#mark(note.attacks, note.best);
    if (note.kind === "war") this.#markFighters(note.seats);
    if (ENDS_A_WAR.includes(note.kind)) this.atWar = false;
    if (note.kind === "round") this.held = note.held;
  }

  /** A war that no comparison led to is about the last cards laid. @param {number[]} seats */
  #markFighters(seats) {
    this.atWar = true;
    if (this.attacks.length) return;
    for (const { layout, seat, pieces } of this.zones.values()) {
      const last = pieces.at(-1);
      if (layout === "row" && seat && seats.includes(seat) && last?.face) last.mark = "tied";
    }
  }

  /** @param {Attack[]} attacks @param {number[]} best */
  #mark(attacks, best) {
    this.attacks = attacks;
    this.attackSize = Math.max(this.attackSize, ...attacks.map(({ cards }) => cards.length));
    const rows = [...this.zones.values()].filter(({ layout }) => layout === "row");
    for (const piece of rows.flatMap(({ pieces }) => pieces)) piece.mark = undefined;
    for (const { seat, cards, best_card } of attacks) {
      const laid = rows.filter((zone) => zone.seat === seat).flatMap(({ pieces }) => pieces);
      const mark = !best.includes(seat) ? "beaten" : best.length > 1 ? "tied" : "best";
      for (const card of best_card && mark !== "beaten" ? [best_card] : cards) {
        const piece = laid.filter((one) => one.face === card && !one.mark).at(-1);
        if (piece) piece.mark = mark;
      }
    }
  }
}

/** @param {Zone} zone */
function measure(zone) {
  zone.longest = zone.pieces.length && Math.max(zone.longest, zone.pieces.length);
}
