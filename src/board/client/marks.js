// What is drawn over the surface: the chosen piece, where it may be aimed, and the orders given.

/** @import { Draft } from "./draft.js" */
/** @import { Surface } from "./surface.js" */
/** @import { Point } from "./types.js" */
import { svg } from "./dom.js";
import { between, centre, distance, extent } from "./geometry.js";

/** The radius of the mark for open ground, in a phone's pixels. */
export const GROUND_MARK = 13;

/**
 * @typedef {object} Target Something that can be tapped to give an order.
 * @property {string} key
 * @property {Point[]} outline One point, for open ground.
 * @property {number[]} offers The best first.
 */

/**
 * Follows the plan, and gives each order's arrow and where each piece ends.
 * @param {Surface} surface
 * @param {Draft} draft
 */
export function trace(surface, draft) {
  /** @type {Map<string | undefined, Point>} */
  const ends = new Map();
  const arrows = draft.plan.lines.flatMap(({ offer }, index) => {
    if (offer === undefined) return [];
    const [{ by, aim }, { stroke }] = [
      draft.catalogue.offers[offer],
      draft.catalogue.kindOf(offer),
    ];
    const from = ends.get(by) ?? surface.centreOf(by);
    const to = Array.isArray(aim) ? shifted(from, aim) : (ends.get(aim) ?? surface.centreOf(aim));
    if (stroke === "move" && to) ends.set(by, to);
    return [{ number: index + 1, stroke, from, to, name: surface.subjects.get(by ?? "")?.name }];
  });
  return { arrows, ends };
}

/**
 * @param {Point | undefined} point
 * @param {Point} offset
 * @returns {Point | undefined}
 */
export function shifted(point, offset) {
  return point && [point[0] + offset[0], point[1] + offset[1]];
}

/**
 * @param {Surface} surface
 * @param {Draft} draft
 */
export function orderMarks(surface, draft) {
  const { unit } = surface;
  return trace(surface, draft).arrows.flatMap(({ number, stroke, from, to, name }) => {
    const at = to ?? from;
    if (!at) return [];
    const isArrow = from && to && distance(from, to) > 0;
    const label = from || !name ? String(number) : `${number} ${name}`;
    const place = isArrow ? between(from, to, 0.42) : at;
    const parts = [isArrow && arrow(from, to, unit), tag(label, place, unit)];
    return [svg("g", { class: `order ${stroke}` }, ...parts)];
  });
}

/**
 * @param {Surface} surface
 * @param {Draft} draft
 * @param {Target} target
 */
export function targetMark({ unit }, draft, { key, outline, offers: [best] }) {
  const [{ badge }, { stroke }] = [draft.catalogue.offers[best], draft.catalogue.kindOf(best)];
  const [[x, y], [[, top], [, bottom]]] = [centre(outline), extent(outline)];
  const ground = () =>
    svg("circle", { cx: x, cy: y, r: GROUND_MARK * unit, "stroke-width": 2 * unit });
  const shape = outline.length > 1 ? ring(outline, (stroke === "move" ? 1.2 : 3) * unit) : ground();
  const isLikely = draft.isOnlyLikely(best);
  if (isLikely) shape.setAttribute("stroke-dasharray", `${6 * unit} ${3 * unit}`);
  const isCramped = bottom - top < 30 * unit;
  /** @type {Point} */
  const place = [x, stroke === "move" ? y : top + (isCramped ? -6 : 3) * unit];
  const attributes = { class: `target ${stroke}`, "data-key": key };
  return svg("g", attributes, shape, badge && tag(badge, place, unit));
}

/**
 * @param {Point[]} outline
 * @param {number} width
 */
export function ring(outline, width, attributes = {}) {
  return svg("polygon", { points: outline.join(" "), "stroke-width": width, ...attributes });
}

/**
 * @param {string} text
 * @param {Point} at
 * @param {number} unit
 */
function tag(text, [x, y], unit) {
  const width = Math.max(17, 7 * text.length + 8);
  return svg(
    "g",
    { class: "tag", transform: `translate(${x} ${y}) scale(${unit})` },
    svg("rect", { x: -width / 2, y: -8.5, width, height: 17, rx: 8.5 }),
    svg("text", { y: 4 }, text),
  );
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} unit
 */
function arrow(from, to, unit) {
  const length = distance(from, to) / unit;
  const [start, tip] = [Math.min(12, length / 5), length - Math.min(8, length / 6)];
  const neck = Math.max(start, tip - 13);
  const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return svg("path", {
    d: `M${start} -2.5H${neck}V-8L${tip} 0L${neck} 8V2.5H${start}Z`,
    transform: `translate(${from.join(" ")}) rotate(${angle}) scale(${unit})`,
  });
}
