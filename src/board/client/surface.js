// The map or table: Herald's drawing, and a layer over it for marks.

/** @import { Board, Frame, Point, Subject } from "./types.js" */
import { button, html, svg } from "./dom.js";
import { centre, gap } from "./geometry.js";
import { PHONE, Viewport } from "./viewport.js";

/** A tap that is no more screen pixels from a thing is meant for it. */
const THUMB = 20;

export class Surface {
  /** @type {Frame | undefined} */ #frame;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.subjects = new Map(board.subjects.map((subject) => [subject.key, subject]));
    /** The surface's pixels to one of a phone's. */
    this.unit = board.span / PHONE;
    this.drawing = svg("svg", { "stroke-linejoin": "round", "aria-hidden": "true" });
    this.marks = svg("svg", { class: "marks", "aria-hidden": "true" });
    const label = "The map. Arrow keys move it, and + and - zoom.";
    const pane = html("div", { class: "pane", tabindex: 0, role: "img", "aria-label": label });
    pane.append(this.drawing, this.marks);
    this.viewport = new Viewport(pane, [this.drawing, this.marks], board.span);
    const zooms = html(
      "div",
      { class: "zooms" },
      button("+", () => this.viewport.zoom(1.4), { "aria-label": "Zoom in" }),
      button("−", () => this.viewport.zoom(1 / 1.4), { "aria-label": "Zoom out" }),
    );
    this.element = html("div", { class: "surface" }, pane, zooms);
  }

  /** @param {Frame} frame */
  draw(frame) {
    if (frame === this.#frame) return;
    this.#frame = frame;
    const { width, height, background, runs } = frame;
    this.drawing.innerHTML = runs.flatMap((run) => this.board.shapes.slice(...run)).join("");
    this.drawing.prepend(svg("rect", { width, height, fill: background }));
    this.viewport.size = [width, height];
  }

  /** Looks at whatever deserves to be seen first. */
  open() {
    const lying = this.board.subjects.filter((subject) => subject.outline.length);
    const [chief] = lying.sort((one, other) => (other.weight ?? 0) - (one.weight ?? 0));
    this.viewport.show(chief ? centre(chief.outline) : [0, 0], this.viewport.usual);
  }

  /** @param {string | undefined} key */
  centreOf(key) {
    const outline = this.subjects.get(key ?? "")?.outline;
    return outline?.length ? centre(outline) : undefined;
  }

  /**
   * Those of the things that a tap is on, the topmost first, or else the nearest within a thumb.
   * @template {Pick<Subject, "outline">} T
   * @param {Point} point
   * @param {T[]} things
   */
  under(point, things) {
    const gaps = things.map((thing) => gap(point, thing.outline));
    const least = Math.min(...gaps, THUMB / this.viewport.scale);
    return things.filter((_, index) => gaps[index] === least).reverse();
  }
}
