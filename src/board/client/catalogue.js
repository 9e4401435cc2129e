// Finding offers: by the piece that is tapped, or by a sentence.

/** @import { Line, Menu } from "./types.js" */

/**
 * Phrases as one, with no space before a comma.
 * @param {(string | undefined)[]} phrases
 */
export function joined(phrases) {
  return phrases.filter(Boolean).join(" ").replaceAll(" ,", ",");
}

/** @param {Line} line */
export function sentence(line) {
  return joined([line.condition, line.text]);
}

/**
 * @template T, K
 * @param {Iterable<T>} items
 * @param {(item: T) => K} key
 */
export function grouped(items, key) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const name = key(item);
    const group = groups.get(name);
    if (group) group.push(item);
    else groups.set(name, [item]);
  }
  return groups;
}

export class Catalogue {
  /** @param {Menu} menu */
  constructor({ kinds, offers }) {
    this.kinds = kinds;
    this.offers = offers;
    this.pieces = grouped(offers.keys(), (number) => offers[number].by);
    this.stems = grouped(offers.keys(), (number) => this.split(offers[number].order, number)[0]);
  }

  /** @param {number} number */
  kindOf(number) {
    return this.kinds[this.offers[number].kind];
  }

  /**
   * The offers of a piece, or with no key those of none.
   * @param {string | undefined} key
   */
  of(key) {
    return this.pieces.get(key) ?? [];
  }

  /**
   * A sentence of an offer's kind, as its stem and its ending.
   * @param {string} text
   * @param {number} number
   */
  split(text, number) {
    return parted(text, this.kindOf(number).endings);
  }

  /**
   * The offers that a sentence could be, with any of their endings.
   * @param {string} text
   */
  matching(text) {
    return this.kinds.flatMap(({ endings }, kind) => {
      const alike = this.stems.get(parted(text, endings)[0]) ?? [];
      return alike.filter((number) => this.offers[number].kind === kind);
    });
  }
}

/**
 * @param {string} text
 * @param {string[]} endings
 */
function parted(text, endings) {
  const ending = endings.reduce(
    (longest, it) => (it.length > longest.length && text.endsWith(it) ? it : longest),
    "",
  );
  return [text.slice(0, text.length - ending.length).trimEnd(), ending];
}
