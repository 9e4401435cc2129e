// The board's own panel: what was tapped, and what can be done with it.

/** @import { Draft } from "./draft.js" */
/** @import { Target } from "./marks.js" */
/** @import { Surface } from "./surface.js" */
/** @import { Point, Subject } from "./types.js" */
import { grouped } from "./catalogue.js";
import { button, fold, html, refill } from "./dom.js";
import { centre, distance } from "./geometry.js";
import { GROUND_MARK, orderMarks, ring, shifted, targetMark, trace } from "./marks.js";
import { templateRows } from "./templates.js";

/** A longer list of offers is folded away. */
const LONG_LIST = 8;

export class Picker {
  /** @type {Subject | undefined} */ #chosen;
  /** @type {Subject[]} Whatever else the tap was on. */ #nearby = [];
  /** @type {number[]} The chosen piece's offers that are shown. */ #shown = [];
  /** @type {Target | undefined} One that has several offers to choose from. */ #aimed;
  element = html("section", { tabindex: -1 });

  /**
   * @param {Surface} surface
   * @param {Draft | undefined} draft A spectator has none.
   */
  constructor(surface, draft) {
    this.surface = surface;
    this.draft = draft;
  }

  /** @param {Point} point */
  tap(point) {
    const here = this.surface.under(point, this.surface.board.subjects);
    const targets = this.#targets();
    const isOpenGround = (/** @type {Target} */ { outline }) => outline.length === 1;
    const isOnMark = (/** @type {Target} */ it) =>
      isOpenGround(it) && distance(it.outline[0], point) <= GROUND_MARK * this.surface.unit;
    const aimedAt = (/** @type {Subject} */ { key }) => targets.find((it) => it.key === key);
    // The topmost thing that is either a target or a piece to give orders to.
    const first = here.find((subject) => aimedAt(subject) || this.#canAct(subject));
    const [ground] = this.surface.under(
      point,
      targets.filter(here.length ? isOnMark : isOpenGround),
    );
    const target = ground ?? (first && aimedAt(first));
    const isSecondTap = here.length === 1 && here[0] === this.#chosen;
    if (target) this.#aim(target);
    else this.choose(isSecondTap ? undefined : (first ?? here[0]), here);
  }

  /**
   * @param {Subject} [subject]
   * @param {Subject[]} nearby
   */
  choose(subject, nearby = [], shown = subject && this.draft?.catalogue.of(subject.key)) {
    [this.#chosen, this.#shown, this.#aimed] = [subject, shown ?? [], undefined];
    this.#nearby = nearby.filter((other) => other !== subject);
    this.element.scrollTop = 0;
    const outlines = [subject?.outline ?? [], ...this.#targets().map((target) => target.outline)];
    this.surface.viewport.reveal(outlines.filter((outline) => outline.length).map(centre));
    this.render();
  }

  render() {
    const { surface, draft } = this;
    const chosen = this.#chosen?.outline ?? [];
    const targets = this.#aimed ? [this.#aimed] : this.#targets();
    surface.marks.replaceChildren(
      ...(draft ? targets.map((target) => targetMark(surface, draft, target)) : []),
      ring(chosen, 7 * surface.unit, { class: "halo" }),
      ring(chosen, 3.5 * surface.unit, { class: "chosen" }),
      ...(draft ? orderMarks(surface, draft) : []),
    );
    refill(this.element, ...(this.#chosen ? this.#details(this.#chosen) : this.#overview()));
  }

  /** @param {Subject} subject */
  #canAct(subject) {
    return Boolean(this.draft?.catalogue.of(subject.key).length);
  }

  /** @returns {Target[]} */
  #targets() {
    const { surface, draft } = this;
    if (!draft || !this.#chosen) return [];
    const { offers } = draft.catalogue;
    const from =
      trace(surface, draft).ends.get(this.#chosen.key) ?? surface.centreOf(this.#chosen.key);
    const aimed = this.#shown.filter((number) => offers[number].aim);
    const byAim = grouped(aimed, (number) => String(offers[number].aim));
    const targets = [...byAim].map(([key, numbers]) => {
      const { aim } = offers[numbers[0]];
      const ground = Array.isArray(aim) && shifted(from, aim);
      const outline = ground ? [ground] : (surface.subjects.get(key)?.outline ?? []);
      const isReady = (/** @type {number} */ number) => Number(draft.isPrepared(number));
      return { key, outline, offers: numbers.sort((one, other) => isReady(other) - isReady(one)) };
    });
    const isBlow = (/** @type {Target} */ it) =>
      Number(draft.catalogue.kindOf(it.offers[0]).stroke === "strike");
    return targets
      .filter((it) => it.outline.length)
      .sort((one, other) => isBlow(one) - isBlow(other));
  }

  /** @param {Target} target */
  #aim(target) {
    if (target.offers.length === 1) return this.#give(target.offers[0]);
    this.#aimed = target;
    this.render();
    this.element.scrollTop = 0;
  }

  /**
   * The piece stays chosen if the order leads on to others.
   * @param {number} number
   */
  #give(number) {
    if (!this.draft) return;
    const { offers } = this.draft.catalogue;
    const [{ by, aim }, { viewport }] = [offers[number], this.surface];
    const place = this.surface.centreOf(typeof aim === "string" ? aim : by);
    this.draft.give(number);
    const next = this.#shown.filter((other) => offers[other].after === number);
    this.choose(next.length ? this.#chosen : undefined, [], next);
    if (place && !next.length && viewport.scale < viewport.wanted) viewport.glide(place);
  }

  #overview() {
    const { surface, draft } = this;
    const { subjects, call, links } = surface.board;
    const tray = subjects.filter((subject) => this.#canAct(subject) || !subject.outline.length);
    const general = draft?.catalogue.of(undefined) ?? [];
    const { suggestion = [], matters = [], menu } = draft?.seat ?? {};
    const suggest = () => draft?.write(suggestion, true);
    const add = (/** @type {string} */ text) => draft?.write([text]);
    const hint = tray.some((subject) => this.#canAct(subject))
      ? "Tap one of your own to see what it can do."
      : "Tap anything on the board to learn what it is.";
    const rows = [...grouped(tray, (subject) => subject.outline.length > 0).values()].reverse();
    return [
      html("p", { class: "call" }, call),
      links.length > 0 && linkRow(links),
      suggestion.length > 0 && button("Use the suggested turn", suggest, { class: "wide" }),
      html("p", { class: "hint" }, hint),
      ...rows.map((row) =>
        html("div", { class: "chips tray" }, ...row.map((it) => this.#chip(it))),
      ),
      ...this.#offerLists(general),
      menu?.orders.length ? fold("More orders", () => templateRows(menu.orders, "Add", add)) : null,
      matters.length > 0 &&
        fold("What matters now", () => matters.map((it) => html("p", {}, it)), true),
      fold("Find a piece", () => {
        const pieces = subjects.filter((subject) => subject.weight && !tray.includes(subject));
        return [html("div", { class: "chips" }, ...pieces.map((subject) => this.#chip(subject)))];
      }),
    ];
  }

  /** @param {Subject} chosen */
  #details(chosen) {
    const { subjects } = this.surface;
    const heading = (/** @type {string} */ text, /** @type {() => void} */ back, label = "Done") =>
      html(
        "div",
        { class: "heading" },
        html("h2", {}, text),
        button(label, back, { "data-id": "back" }),
      );
    if (this.#aimed) {
      const other = subjects.get(this.#aimed.key);
      return [
        heading(
          `${chosen.name} → ${other?.name ?? ""}`,
          () => this.choose(chosen, [], this.#shown),
          "Back",
        ),
        ...this.#aimed.offers.map((number) => this.#offerButton(number)),
        other && html("div", { class: "chips" }, "Or look at", this.#chip(other)),
      ];
    }
    const nearby = this.#nearby.map((other) => this.#chip(other, [chosen, ...this.#nearby]));
    return [
      heading(chosen.name, () => this.choose()),
      html("p", { class: "facts" }, chosen.facts.join(" ")),
      nearby.length > 0 && html("div", { class: "chips" }, "Also here", ...nearby),
      this.#targets().length > 0 &&
        html("p", { class: "hint" }, "Tap a mark, or choose below. Dashed means likely."),
      ...this.#offerLists(this.#shown),
    ];
  }

  /**
   * @param {Subject} subject
   * @param {Subject[]} nearby
   */
  #chip(subject, nearby = []) {
    const { offers = [] } = this.draft?.catalogue ?? {};
    const hasOrder = this.draft?.plan.lines.some(
      ({ offer }) => offers[offer ?? -1]?.by === subject.key,
    );
    const attributes = { class: hasOrder ? "chip ordered" : "chip", "data-key": subject.key };
    return button(subject.name, () => this.choose(subject, nearby), attributes);
  }

  /** @param {number[]} numbers */
  #offerLists(numbers) {
    const catalogue = this.draft?.catalogue;
    if (!catalogue) return [];
    const strokes = ["strike", "move", "touch"];
    const place = (/** @type {number[]} */ [first]) =>
      catalogue.offers[first].aim
        ? strokes.indexOf(catalogue.kindOf(first).stroke)
        : strokes.length;
    const lists = [...grouped(numbers, (number) => catalogue.kindOf(number)).values()];
    return lists
      .sort((one, other) => place(one) - place(other))
      .map((all) => {
        const [{ title }, isLong] = [catalogue.kindOf(all[0]), all.length > LONG_LIST];
        const buttons = () => all.map((number) => this.#offerButton(number));
        return fold(isLong ? `${title} (${all.length})` : title, buttons, !isLong);
      });
  }

  /** @param {number} number */
  #offerButton(number) {
    const { draft } = this;
    if (!draft) return null;
    const { order, note, after } = draft.catalogue.offers[number];
    const needed = !draft.isPrepared(number) && draft.catalogue.offers[after ?? number].order;
    const offer = button(null, () => this.#give(number), { class: "offer" });
    refill(
      offer,
      needed && html("span", { class: "first" }, `${needed}, then`),
      html("b", {}, order),
      draft.isOnlyLikely(number) && likelyTag(),
      note && html("span", { class: "note" }, note),
    );
    return offer;
  }
}

export function likelyTag() {
  return html(
    "span",
    { class: "likely", title: "It depends on how your earlier orders turn out." },
    "likely",
  );
}

/** @param {[string, string][]} links */
export function linkRow(links) {
  return html("nav", { class: "links" }, ...links.map(([text, href]) => html("a", { href }, text)));
}
