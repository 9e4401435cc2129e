// The orders as sentences: to be edited, reordered and refined. Also standing orders and press.

/** @import { Draft } from "./draft.js" */
/** @import { Line } from "./types.js" */
import { joined, sentence } from "./catalogue.js";
import { button, fold, html, refill } from "./dom.js";
import { likelyTag } from "./picker.js";
import { Reply } from "./reply.js";
import { chooser, templateRows } from "./templates.js";

export class Editor {
  #body = html("div", { class: "scroll", tabindex: -1 });
  /** The place of the order whose tools are open. */
  #open = -1;
  /** @type {{field?: string, text: string, tone: string}[]} */
  notes = [];

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.reply = new Reply(draft);
    this.element = html("section", { class: "editor" }, this.#body, this.reply.element);
  }

  render() {
    const { draft } = this;
    const { seat, plan } = draft;
    const empty = seat.isAwaited
      ? "You have no orders yet. Tap the board, or type them. If you send none, you pass."
      : "The game is not waiting for you. Orders that you send now replace your plan.";
    const addLine = () => {
      draft.write([""]);
      this.#focus(`orders ${draft.plan.lines.length - 1}`);
    };
    const addStanding = (/** @type {string} */ text) =>
      draft.change(({ standing }) => standing.push(text));
    const addLetter = () => {
      draft.change(({ press }) => press.push({ to: "all", text: "" }));
      this.#focus(`press ${draft.plan.press.length - 1}`);
    };
    refill(
      this.#body,
      html("div", { "data-notes": "" }),
      html("h3", {}, "Orders"),
      plan.lines.length === 0 && html("p", { class: "hint" }, empty),
      html("ol", {}, ...plan.lines.map((line, index) => this.#order(line, index))),
      html(
        "div",
        { class: "buttons" },
        button("Type an order", addLine),
        seat.suggestion.length > 0 &&
          button("Use the suggested turn", () => draft.write(seat.suggestion, true)),
        seat.plan.length > 0 && button("Start from my plan", () => draft.write(seat.plan, true)),
      ),
      seat.plan.length > 0 &&
        fold("Still in your plan", () => seat.plan.map((it) => html("p", {}, it))),
      html("h3", {}, "Standing orders"),
      html(
        "p",
        { class: "hint" },
        "They are secret, last until you change them, and answer for you.",
      ),
      html("ul", {}, ...plan.standing.map((text, index) => this.#standing(text, index))),
      fold("Add a standing order", () => [
        ...templateRows(seat.menu.standing, "Add", addStanding),
        button("Type another", () => {
          addStanding("");
          this.#focus(`standing ${draft.plan.standing.length - 1}`);
        }),
      ]),
      html("h3", {}, "Press"),
      html("ul", {}, ...plan.press.map((_, index) => this.#letter(index))),
      button("Write a message", addLetter),
    );
    this.showNotes();
  }

  /** Puts what Herald has said of each line under it. */
  showNotes() {
    for (const holder of this.#body.querySelectorAll("[data-notes]")) {
      const own = this.notes.filter(
        ({ field }) => (field ?? "") === holder.getAttribute("data-notes"),
      );
      holder.replaceChildren(...own.map(({ text, tone }) => html("p", { class: tone }, text)));
    }
    for (const field of this.#body.querySelectorAll("textarea")) fitted(field);
  }

  /** @param {string} id */
  #focus(id) {
    const field = this.#body.querySelector(`[data-id="${id}"]`);
    if (field instanceof HTMLElement) field.focus();
  }

  /**
   * @param {string} id
   * @param {string} text
   * @param {(text: string) => void} typed
   */
  #field(id, text, typed, maxlength = this.draft.seat.limits.line) {
    const [list, index] = id.split(" ");
    const attributes = {
      rows: 1,
      maxlength,
      "data-id": id,
      "aria-label": `${list}, line ${Number(index) + 1}`,
    };
    const field = html(
      "textarea",
      { ...attributes, autocapitalize: list === "press" ? "on" : "off" },
      text,
    );
    field.addEventListener("input", () => this.draft.change(() => typed(fitted(field).value), id));
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      field.blur();
    });
    return field;
  }

  /**
   * @param {"lines" | "standing" | "press"} list
   * @param {number} index
   */
  #remover(list, index) {
    const remove = () => {
      this.#open = -1;
      this.draft.change((plan) => plan[list].splice(index, 1));
    };
    return button("×", remove, { class: "icon", "aria-label": "Remove" });
  }

  /**
   * @param {Line} line
   * @param {number} index
   */
  #order(line, index) {
    const { draft } = this;
    const [id, isOpen] = [`orders ${index}`, this.#open === index];
    const toggle = () => {
      this.#open = isOpen ? -1 : index;
      this.render();
    };
    const earlier = draft.plan.lines.slice(0, index);
    return html(
      "li",
      {},
      html(
        "div",
        { class: "row" },
        html("span", { class: "number" }, String(index + 1)),
        this.#field(id, sentence(line), (text) => (draft.plan.lines[index] = draft.lineFor(text))),
        button("⋯", toggle, {
          class: "icon",
          "aria-label": "Refine",
          "aria-expanded": String(isOpen),
          "data-id": `refine ${index}`,
        }),
        this.#remover("lines", index),
      ),
      line.offer !== undefined && draft.isOnlyLikely(line.offer, earlier) && likelyTag(),
      html("div", { "data-notes": id }),
      isOpen && html("div", { class: "tools" }, this.#movers(index), ...this.#refinements(index)),
    );
  }

  /** @param {number} index */
  #movers(index) {
    const mover = (/** @type {string} */ label, /** @type {number} */ to) => {
      const move = () => {
        this.#open = to;
        this.draft.change(({ lines }) => lines.splice(to, 0, ...lines.splice(index, 1)));
      };
      return button(label, move, { disabled: !this.draft.plan.lines[to], "data-id": label });
    };
    return html(
      "div",
      { class: "buttons" },
      mover("↑ Earlier", index - 1),
      mover("↓ Later", index + 1),
    );
  }

  /** @param {number} index */
  #refinements(index) {
    const { catalogue, plan } = this.draft;
    const { offer, text, condition } = plan.lines[index];
    if (offer === undefined) return [];
    const [{ endings, conditions }, [stem, ending]] = [
      catalogue.kindOf(offer),
      catalogue.split(text, offer),
    ];
    const refine = (/** @type {Partial<Line>} */ change) =>
      this.draft.change(({ lines }) => Object.assign(lines[index], change));
    const how = chooser(endings, "How");
    how.value = ending;
    how.dataset.id = "how";
    how.addEventListener("change", () => refine({ text: joined([stem, how.value]) }));
    return [
      endings.length > 1 && html("label", {}, "How ", how),
      condition && button("Drop the condition", () => refine({ condition: undefined })),
      conditions.length > 0 &&
        fold("Only if…", () =>
          templateRows(conditions, "Set", (condition) => refine({ condition })),
        ),
    ];
  }

  /**
   * @param {string} text
   * @param {number} index
   */
  #standing(text, index) {
    const id = `standing ${index}`;
    const field = this.#field(id, text, (typed) => (this.draft.plan.standing[index] = typed));
    const row = html("div", { class: "row" }, field, this.#remover("standing", index));
    return html("li", {}, row, html("div", { "data-notes": id }));
  }

  /** @param {number} index */
  #letter(index) {
    const { draft } = this;
    const readers = [["all", "everyone"], ...draft.seat.others];
    const to = html(
      "select",
      {},
      ...readers.map(([value, title]) => html("option", { value }, title)),
    );
    to.value = draft.plan.press[index].to;
    to.addEventListener("change", () => draft.change(({ press }) => (press[index].to = to.value)));
    const typed = (/** @type {string} */ text) => (draft.plan.press[index].text = text);
    const field = this.#field(
      `press ${index}`,
      draft.plan.press[index].text,
      typed,
      draft.seat.limits.press,
    );
    const row = html("div", { class: "row" }, field, this.#remover("press", index));
    return html("li", {}, html("label", {}, "To ", to), row);
  }
}

/**
 * Makes a field as tall as its text.
 * @param {HTMLTextAreaElement} field
 */
function fitted(field) {
  field.style.height = "0";
  field.style.height = `${field.scrollHeight + 2}px`;
  return field;
}
