// The last turn, beat by beat, with its dice.

/** @import { Surface } from "./surface.js" */
import { button, html, prose, refill, svg } from "./dom.js";
import { linkRow } from "./picker.js";

/** For each face of a die, its pips on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
/** How long a beat stays when the replay runs by itself, and how much longer for each letter. */
const BEAT_MS = 1300;
const LETTER_MS = 14;
const LONGEST_BEAT_MS = 6000;

/** @param {string} face */
function die(face) {
  const pips = PIPS[Number(face) - 1];
  if (!pips) return html("span", { class: "die card" }, face);
  const dots = [...pips]
    .map(Number)
    .map((at) => svg("circle", { cx: at % 3, cy: Math.floor(at / 3), r: 0.36 }));
  return svg(
    "svg",
    { class: "die", viewBox: "-.9 -.9 3.8 3.8", role: "img", "aria-label": face },
    ...dots,
  );
}

export class Replay {
  #at = 0;
  #timer = 0;
  #story = html("div", { class: "scroll", "aria-live": "polite" });
  #controls = html("div", { class: "controls" });
  element = html("section", { class: "replay" }, this.#controls, this.#story);

  /**
   * @param {Surface} surface
   * @param {() => void} leave Goes on to the position.
   */
  constructor(surface, leave) {
    this.surface = surface;
    this.beats = surface.board.beats;
    this.leave = leave;
    this.slider = html("input", {
      type: "range",
      min: 0,
      max: this.beats.length - 1,
      "aria-label": "Step",
    });
    this.slider.addEventListener("input", () => this.step(Number(this.slider.value) - this.#at));
    this.runner = button("Play", () => (this.#timer ? this.stop() : this.#run(true)), {
      class: "runner",
    });
    this.back = button("◀", () => this.step(-1), { "aria-label": "Step back" });
    this.on = button("▶", () => this.step(1), { "aria-label": "Step on", class: "primary" });
    this.#controls.append(this.runner, this.slider, this.back, this.on);
  }

  /** @param {number} steps */
  step(steps) {
    this.stop();
    this.#at = Math.min(Math.max(this.#at + steps, 0), this.beats.length - 1);
    this.render();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.runner.textContent = "Play";
  }

  render() {
    const { surface, beats } = this;
    const { title, story, dice, frame, focus } = beats[this.#at];
    const isLast = this.#at === beats.length - 1;
    surface.draw(frame);
    surface.marks.replaceChildren();
    surface.viewport.glide(focus ?? surface.viewport.middle);
    [this.back.disabled, this.on.disabled, this.slider.value] = [
      this.#at === 0,
      isLast,
      String(this.#at),
    ];
    const onward = surface.board.isHistory
      ? linkRow(surface.board.links)
      : button("See how things stand", this.leave, { class: "wide" });
    refill(
      this.#story,
      html("p", { class: "hint" }, `${this.#at + 1} of ${beats.length} · ${title}`),
      dice.length > 0 &&
        html("div", { class: dice.length > 8 ? "dice many" : "dice" }, ...dice.map(die)),
      prose(story),
      isLast && onward,
    );
    this.#story.scrollTop = 0;
  }

  #run(isStart = false) {
    const isLast = () => this.#at === this.beats.length - 1;
    this.step(!isStart ? 1 : isLast() ? -this.#at : 0);
    if (isLast()) return;
    const letters = this.#story.textContent?.length ?? 0;
    this.#timer = setTimeout(
      () => this.#run(),
      Math.min(BEAT_MS + LETTER_MS * letters, LONGEST_BEAT_MS),
    );
    this.runner.textContent = "Pause";
  }
}
