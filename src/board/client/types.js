// What Herald gives the page. `data.rs` writes it.

/** @typedef {[number, number]} Point */

/**
 * @typedef {object} Board
 * @property {string} title
 * @property {string} subtitle
 * @property {string} call Who must do what, by when.
 * @property {[string, string][]} score
 * @property {string} report HTML, in which Herald has escaped all text.
 * @property {[string, string][]} links Each a text and an address.
 * @property {boolean} isHistory Whether it is one page of a game's history.
 * @property {number} span How much of the surface's width a phone can show.
 * @property {Subject[]} subjects Later ones lie on top.
 * @property {Frame} position
 * @property {Beat[]} beats
 * @property {string[]} shapes SVG elements, in which Herald has escaped all text.
 * @property {Seat | null} seat
 */

/**
 * @typedef {object} Subject A piece, a card or a place.
 * @property {string} key
 * @property {string} name
 * @property {string[]} facts
 * @property {Point[]} outline None if it is not on the surface.
 * @property {number} [weight] How much it deserves to be seen first.
 */

/**
 * @typedef {object} Frame
 * @property {number} width
 * @property {number} height
 * @property {string} background
 * @property {[number, number][]} runs Ranges of the board's shapes.
 */

/**
 * @typedef {object} Beat One step of the replay.
 * @property {string} title
 * @property {string} story HTML, in which Herald has escaped all text.
 * @property {string[]} dice
 * @property {Frame} frame
 * @property {Point | null} focus
 */

/**
 * @typedef {object} Seat
 * @property {string} store What its draft is kept under.
 * @property {string} key Encrypts the draft, in hex.
 * @property {boolean} isAwaited
 * @property {string[]} matters
 * @property {string[]} suggestion
 * @property {string[]} plan
 * @property {string[]} standing
 * @property {Menu} menu
 * @property {[string, string][]} others Each a seat and its title.
 * @property {{header: string, end: string}} form
 * @property {string} nouns One word for each value of a byte.
 * @property {{line: number, press: number, link: number}} limits In characters.
 * @property {{by: "server"} | {by: "signing"} | {by: "mail", to: string, subject: string}} delivery
 */

/**
 * @typedef {object} Menu
 * @property {Kind[]} kinds
 * @property {Offer[]} offers
 * @property {Template[]} orders
 * @property {Template[]} standing
 */

/** @typedef {string[][]} Template For each part of a sentence, the phrases that may stand there. */

/**
 * @typedef {object} Kind See `OfferKind`.
 * @property {string} title
 * @property {"move" | "strike" | "touch"} stroke
 * @property {number} rank
 * @property {boolean} queued
 * @property {Template[]} conditions
 * @property {string[]} endings
 */

/**
 * @typedef {object} Offer See `Terms`.
 * @property {string} order
 * @property {number} kind
 * @property {string} [by]
 * @property {string | Point} [aim]
 * @property {string} [badge]
 * @property {string} [note]
 * @property {string} [slot]
 * @property {number} [after]
 * @property {boolean} [after_any]
 * @property {boolean} [likely]
 */

/**
 * @typedef {object} Line One order of the draft.
 * @property {string} text
 * @property {string} [condition] Goes before the text.
 * @property {number} [offer] The offer that it is, but for its condition and ending.
 */

/**
 * @typedef {object} Plan All that the player has written.
 * @property {Line[]} lines
 * @property {string[]} standing
 * @property {{to: string, text: string}[]} press
 */

/**
 * @typedef {object} Verdict What `herald check --json` prints.
 * @property {boolean} accepted
 * @property {{line: number | null, cause: string, remedy: string}[]} faults
 * @property {{line: number | null, text: string}[]} warnings
 * @property {{line: number, text: string}[]} odds
 * @property {boolean} [held]
 */

export {};
