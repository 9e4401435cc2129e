// What the player has written so far: it can be undone, and it outlasts a reload.

/** @import { Line, Plan, Seat } from "./types.js" */
import { Catalogue } from "./catalogue.js";
import { decrypt, encrypt } from "./cipher.js";

export class Draft {
  /** @type {Plan[]} */ #history = [];
  /** @type {((typing: boolean) => void)[]} */ listeners = [];
  /** What was last typed in, so that a run of keys is undone at once. */
  #field = "";
  #saving = Promise.resolve();

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
    this.catalogue = new Catalogue(seat.menu);
    /** @type {Plan} */
    this.plan = { lines: [], standing: [...seat.standing], press: [] };
  }

  /** The key is this turn's, so an earlier turn's draft does not open. */
  async restore() {
    try {
      const kept = await decrypt(this.seat.key, localStorage.getItem(this.seat.store) ?? "");
      this.plan = JSON.parse(new TextDecoder().decode(kept));
      const lines = this.plan.lines.splice(0);
      for (const line of lines) this.plan.lines.push({ ...line, offer: this.#offerFor(line) });
    } catch {
      // There is no draft, or the browser keeps none.
    }
  }

  /**
   * @param {(plan: Plan) => void} edit
   * @param {string} field Where the player is typing, if that is the cause.
   */
  change(edit, field = "") {
    if (!field || field !== this.#field) this.#history.push(structuredClone(this.plan));
    this.#field = field;
    edit(this.plan);
    this.#publish(Boolean(field));
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  undo() {
    this.plan = this.#history.pop() ?? this.plan;
    this.#field = "";
    this.#publish(false);
  }

  /**
   * Gives an order, and any that must come before it.
   * @param {number} number
   */
  give(number) {
    this.change(() => this.#place(number));
  }

  /**
   * Adds sentences that were not tapped.
   * @param {string[]} texts
   */
  write(texts, instead = false) {
    this.change(({ lines }) => {
      if (instead) lines.length = 0;
      for (const text of texts) lines.push(this.lineFor(text));
    });
  }

  /**
   * @param {string} text
   * @returns {Line}
   */
  lineFor(text) {
    return { text, offer: this.#offerFor({ text }) };
  }

  /**
   * Whether the order that this offer must follow is in the plan.
   * @param {number} number
   */
  isPrepared(number) {
    const { offers } = this.catalogue;
    const { after, after_any } = offers[number];
    if (after === undefined) return true;
    const serves = (/** @type {number} */ given) =>
      given === after || (after_any && offers[given].slot === offers[after].slot);
    return this.plan.lines.some(({ offer }) => offer !== undefined && serves(offer));
  }

  /**
   * Whether an offer depends on how these earlier lines turn out.
   * @param {number} number
   * @param {Line[]} earlier
   */
  isOnlyLikely(number, earlier = this.plan.lines) {
    const { offers } = this.catalogue;
    const offer = offers[number];
    const bears = (/** @type {Line} */ { offer: given }) => {
      if (given === undefined) return true;
      const other = offers[given];
      if (given === offer.after || (offer.slot && other.slot === offer.slot)) return false;
      const isQueued = this.catalogue.kindOf(number).queued && this.catalogue.kindOf(given).queued;
      return (
        isQueued || (offer.by && other.by === offer.by) || (offer.aim && other.aim === offer.aim)
      );
    };
    return Boolean(offer.likely || earlier.some(bears));
  }

  /** @param {Line} line */
  #offerFor({ text, offer }) {
    const alike = this.catalogue.matching(text);
    const isFree = (/** @type {number} */ number) => this.#rival(number) < 0;
    return (
      alike.find((number) => number === offer) ??
      alike.find((number) => isFree(number) && this.isPrepared(number)) ??
      alike.at(0)
    );
  }

  /**
   * The place of the line that has this offer's slot, or -1.
   * @param {number} number
   */
  #rival(number) {
    const { offers } = this.catalogue;
    const { slot } = offers[number];
    return this.plan.lines.findIndex(({ offer }) => slot && offers[offer ?? -1]?.slot === slot);
  }

  /** @param {number} number */
  #place(number) {
    const { offers } = this.catalogue;
    const { order, after } = offers[number];
    if (after !== undefined && !this.isPrepared(number)) this.#place(after);
    const rival = this.plan.lines[this.#rival(number)];
    const hangsOn = (/** @type {Line} */ line) => {
      const offer = offers[line.offer ?? -1];
      return rival && rival.offer !== number && offer?.after === rival.offer && !offer.after_any;
    };
    const lines = this.plan.lines.filter((line) => line !== rival && !hangsOn(line));
    const rank = (/** @type {number} */ offer) => this.catalogue.kindOf(offer).rank;
    const comesLater = (/** @type {Line} */ { offer }) =>
      offer === undefined
        ? rank(number) === 0 && !this.catalogue.kindOf(number).queued
        : rank(offer) > rank(number);
    const later = lines.findIndex(comesLater);
    lines.splice(later < 0 ? lines.length : later, 0, { text: order, offer: number });
    this.plan.lines = lines;
  }

  /** @param {boolean} typing */
  #publish(typing) {
    const [{ key, store }, text] = [this.seat, JSON.stringify(this.plan)];
    const save = async () => localStorage.setItem(store, await encrypt(key, text));
    this.#saving = this.#saving.then(save).catch(() => {});
    for (const listener of this.listeners) listener(typing);
  }
}
