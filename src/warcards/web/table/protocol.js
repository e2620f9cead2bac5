// The shapes of what the server sends. docs/protocol/rooms.md says what they mean.

/** @typedef {string | null} Face A card's code, or null while it is face down. */
/** @typedef {number | number[]} Answer */

/**
 * @typedef {object} Choice
 * @property {string} name
 * @property {Face} card
 * @property {string | null} zone
 * @property {number | null} place
 * @property {number | null} seat
 * @property {number | null} rank
 */
/** @typedef {{kind: "one", choices: Choice[]}} OneOf */
/** @typedef {{kind: "some", zone: string, cards: string[], sets: number[][]}} SomeCards */
/** @typedef {{kind: "order", zone: string, cards: string[]}} Order */
/** @typedef {{kind: "amount", low: number, high: number, step: number}} Amount */
/** @typedef {(OneOf | SomeCards | Order | Amount) & {topic: string, facts: {card?: Face, cuts?: string}}} Question */

/**
 * @typedef {object} ZoneView
 * @property {string} id
 * @property {string} name
 * @property {number | null} seat
 * @property {"stack" | "heap" | "row" | "fan" | "grid"} layout
 * @property {boolean} private
 * @property {Face[]} cards
 */
/**
 * @typedef {object} Counter
 * @property {string} id
 * @property {string} name
 * @property {number | null} seat
 * @property {number} value
 * @property {"number" | "flag" | "rank" | "chips"} style
 */
/** @typedef {{outcome: string, winners: number[], seed: string, scores?: number[] | null,
 *   cut_short?: string | null}} Result */
/**
 * @typedef {object} View
 * @property {number} seat
 * @property {number} rounds
 * @property {number[]} seats_in
 * @property {number[]} held
 * @property {number[] | null} scores
 * @property {ZoneView[]} zones
 * @property {Counter[]} counters
 * @property {number[]} turning
 * @property {number[]} waiting
 * @property {Question | null} question
 * @property {Result | null} result
 */

/**
 * @typedef {object} Attack
 * @property {number} seat
 * @property {string[]} cards
 * @property {string} [best_card]
 * @property {string} [label]
 * @property {number} [total]
 * @property {number[]} [numbers]
 * @property {"sum" | "difference" | "product"} [operation]
 */
/** @typedef {{say?: string, spoken?: string, headline?: string}} Said */
/** @typedef {{type: "note", kind: string} & Said & Record<string, any>} Note */
/**
 * @typedef {{type: "fill", zone: string, deck: string[]}
 *   | {type: "move", from: string, to: string, places: number[] | null, cards: Face[]} & Said
 *   | {type: "face", zone: string, cards: Face[]}
 *   | {type: "shuffle", zone: string}
 *   | {type: "arrange", zone: string, order: number[] | null}
 *   | {type: "count", counter: string, value: number}
 *   | {type: "tell"}
 *   | Note} TableEvent
 */

/** @typedef {Record<number, number>} Strengths By rank. */
/**
 * @typedef {object} Table
 * @property {string} game
 * @property {string} title
 * @property {string} name
 * @property {Record<string, unknown>} options
 * @property {string[]} house_rules
 * @property {string[]} names
 * @property {boolean} private
 * @property {string | null} secret_points
 * @property {Record<string, string>} labels
 * @property {Record<string, {label: string, name: string}>} cards
 * @property {Strengths} strengths
 * @property {{order: string[], note: string} | null} ranking
 * @property {{aim: string, rule: string, tips: Record<string, string>} | null} pointers
 */
/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {"person" | "bot" | "open" | "house"} kind
 * @property {string | null} bot
 * @property {string | null} stand_in
 * @property {boolean} away
 * @property {boolean} auto
 * @property {boolean} can_hand_over
 * @property {boolean} resigned
 * @property {string | null} left_by
 */
/** @typedef {{id: string, name: string, asking: boolean}} Watcher */
/**
 * @typedef {object} Room
 * @property {"room"} type
 * @property {string} code
 * @property {string} link
 * @property {boolean} shared
 * @property {"lobby" | "playing" | "over"} phase
 * @property {boolean} host
 * @property {number[]} mine
 * @property {number} spectators
 * @property {boolean} seed_chosen
 * @property {boolean} skipping
 * @property {boolean} skip_stopped
 * @property {number[]} played_by_bots
 * @property {Record<string, number[] | undefined>} votes
 * @property {number[]} voters
 * @property {Record<string, number[] | undefined>} declined
 * @property {boolean} removed
 * @property {boolean} asking
 * @property {Watcher[]} watchers
 * @property {number[]} seats_to_give
 * @property {string[]} can
 * @property {Seat[]} seats
 * @property {Table} table
 */
/** @typedef {{rounds: number[], held: number[][], scores: number[][] | null}} Chart */
/**
 * @typedef {object} End
 * @property {string} headline
 * @property {string[]} details
 * @property {Chart} chart
 * @property {{text: string} | null} biggest_war
 */
/** @typedef {{events: TableEvent[], view: View}} Frame */
/**
 * @typedef {object} Update
 * @property {"update"} type
 * @property {number} deal
 * @property {string} at
 * @property {number} count
 * @property {boolean} reset
 * @property {TableEvent[]} events
 * @property {Note[]} missed
 * @property {View} view
 * @property {number[]} awaited
 * @property {boolean} next
 * @property {{prompt: string, labels: string[], lists: Record<string, string>,
 *   really: string | null} | null} ask
 * @property {{seats: number[], zone: string | null, places: number[]}} sealed
 * @property {End | null} end
 */
/** @typedef {{type: "hint", at: string, seat: number, answer: Answer, why?: string}} Hint */
/** @typedef {{type: "chances", at: string, seat: number, chances: number[] | null}} Odds */
/** @typedef {{type: "error", id?: number, code: string, message: string}} Refusal */
/** @typedef {{type: "ack", id: number}} Ack */
/** @typedef {{type: "connection", open: boolean}} Link Not the server's: `Connection` adds it. */
/** @typedef {Room | Update | Hint | Odds | Refusal | Ack | Link} Message */

export {};
