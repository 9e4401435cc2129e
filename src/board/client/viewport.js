// Which part of the surface is in sight: dragging, pinching, the wheel and the keys.

/** @import { Point } from "./types.js" */
import { between, centre, distance, extent } from "./geometry.js";

/** The width of the phone for which a board's span is given. */
export const PHONE = 390;
/** A finger that strays no farther has tapped. */
const SLOP = 9;
/** The foot of the surface can be pulled so far up, clear of the zoom buttons. */
const BUTTONS = 46;
const GLIDE_MS = 260;

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Viewport {
  /** @type {Point} */ size = [1, 1];
  /** @type {Point} */ middle = [0, 0];
  /** Screen pixels to one of the surface's. */ scale = 1;
  /** @type {(point: Point) => void} */ onTap = () => {};
  /** @type {Map<number, Point>} */ #fingers = new Map();
  /** The scale that the player has chosen. */ #wanted = 0;
  #strayed = 0;
  #glide = 0;

  /**
   * @param {HTMLElement} element
   * @param {SVGSVGElement[]} layers
   * @param {number} span
   */
  constructor(element, layers, span) {
    this.element = element;
    this.layers = layers;
    /** The scale at which the lettering can be read. */
    this.legible = PHONE / span;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("pointerup", (event) => this.#release(event));
    element.addEventListener("pointercancel", (event) => this.#fingers.delete(event.pointerId));
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    new ResizeObserver(() => this.show(this.middle, this.scale)).observe(element);
  }

  /** The scale at which all of it is in sight. */
  get whole() {
    const { clientWidth, clientHeight } = this.element;
    return Math.min(clientWidth / this.size[0], clientHeight / this.size[1]);
  }

  /** The scale to begin with. A wide screen shows more, and only a little larger. */
  get usual() {
    return this.legible * Math.min(1.3, this.element.clientWidth / PHONE);
  }

  get wanted() {
    return this.#wanted || this.usual;
  }

  /**
   * @param {Point} middle
   * @param {number} scale
   */
  show(middle, scale) {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth || !clientHeight) return;
    this.scale = Math.max(Math.min(scale, 5 * this.legible), this.whole);
    const sight = [clientWidth / this.scale, clientHeight / this.scale];
    const [x, y] = sight.map((seen, axis) => {
      const margin = Math.min(seen, this.size[axis]) / 2;
      const slack = axis === 1 && seen < this.size[axis] ? BUTTONS / this.scale : 0;
      return Math.min(Math.max(middle[axis], margin), this.size[axis] - margin + slack);
    });
    this.middle = [x, y];
    // A change of `viewBox` would have the browser lay out all the lettering again.
    const move = `scale(${this.scale}) translate(${sight[0] / 2 - x}px, ${sight[1] / 2 - y}px)`;
    for (const layer of this.layers) layer.style.transform = move;
  }

  /**
   * @param {Point} middle
   * @param {number} scale
   */
  glide(middle, scale = this.wanted) {
    cancelAnimationFrame(this.#glide);
    if (matchMedia("(prefers-reduced-motion)").matches) return this.show(middle, scale);
    const [from, was, began] = [this.middle, this.scale, performance.now()];
    const step = () => {
      const share = 1 - (1 - Math.min(1, (performance.now() - began) / GLIDE_MS)) ** 3;
      this.show(between(from, middle, share), was + (scale - was) * share);
      if (share < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /**
   * Brings the points into sight, if that leaves them large enough to tap, and else the first.
   * @param {Point[]} points
   */
  reveal(points) {
    // The strip at the foot, where the zoom buttons lie, does not count as in sight.
    const [width, height] = [this.element.clientWidth, this.element.clientHeight - BUTTONS];
    const margin = 28;
    const isSeen = (/** @type {Point} */ [x, y]) =>
      Math.abs(x - this.middle[0]) * this.scale < (width - margin) / 2 &&
      Math.abs((y - this.middle[1]) * this.scale + BUTTONS / 2) < (height - margin) / 2;
    if (points.every(isSeen)) return;
    const [[left, top], [right, bottom]] = extent(points);
    const fit = Math.min(
      (width - 2 * margin) / (right - left),
      (height - 2 * margin) / (bottom - top),
    );
    const least = Math.max(0.62 * this.usual, width / this.size[0]);
    const scale = Math.min(this.wanted, Math.max(fit, least));
    const [first, all] = [points[0], centre(points)];
    const [x, y] = [width, height].map((length, axis) => {
      const room = (length / 2 - margin) / scale;
      return Math.min(Math.max(all[axis], first[axis] - room), first[axis] + room);
    });
    this.glide([x, y + BUTTONS / 2 / scale], scale);
  }

  /**
   * @param {number} factor
   * @param {Point} about The point that stays where it is.
   */
  zoom(factor, about = this.middle) {
    const scale = Math.max(Math.min(this.scale * factor, 5 * this.legible), this.whole);
    this.show(between(about, this.middle, this.scale / scale), scale);
    this.#wanted = scale;
  }

  /**
   * @param {Point} screen
   * @returns {Point}
   */
  #onSurface([x, y]) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return [
      this.middle[0] + (x - left - width / 2) / this.scale,
      this.middle[1] + (y - top - height / 2) / this.scale,
    ];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button > 0) return;
    cancelAnimationFrame(this.#glide);
    this.element.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, [event.clientX, event.clientY]);
    this.#strayed = this.#fingers.size > 1 ? Infinity : 0;
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const was = this.#fingers.get(event.pointerId);
    if (!was) return;
    /** @type {Point} */
    const now = [event.clientX, event.clientY];
    const other = [...this.#fingers.values()].find((finger) => finger !== was);
    this.#strayed += distance(was, now);
    this.#fingers.set(event.pointerId, now);
    if (this.#strayed <= SLOP) return;
    const share = 1 / this.scale / this.#fingers.size;
    const [x, y] = this.middle;
    this.show([x - (now[0] - was[0]) * share, y - (now[1] - was[1]) * share], this.scale);
    if (!other) return;
    const factor = distance(now, other) / (distance(was, other) || 1);
    this.zoom(factor, this.#onSurface(between(now, other, 0.5)));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (this.#fingers.delete(event.pointerId) && this.#strayed <= SLOP) {
      this.onTap(this.#onSurface([event.clientX, event.clientY]));
    }
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const turn = Math.min(Math.max(event.deltaY, -100), 100);
    this.zoom(2 ** (-turn / 300), this.#onSurface([event.clientX, event.clientY]));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [way, stride, [x, y]] = [ARROWS[event.key], 70 / this.scale, this.middle];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (way) this.show([x + way[0] * stride, y + way[1] * stride], this.scale);
    else if (event.key === "+" || event.key === "=") this.zoom(1.3);
    else if (event.key === "-") this.zoom(1 / 1.3);
    else return;
    event.preventDefault();
  }
}
