// Points and outlines, in the surface's own pixels.

/** @import { Point } from "./types.js" */

/**
 * @param {Point[]} points
 * @returns {[Point, Point]} The top left and the bottom right.
 */
export function extent(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

/**
 * The point that is this share of the way from `from` to `to`.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
export function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** @param {Point[]} outline */
export function centre(outline) {
  return between(...extent(outline), 0.5);
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/**
 * How far a point is from a convex outline: 0 if it is inside.
 * @param {Point} point
 * @param {Point[]} outline One point is an outline too, and none is out of all reach.
 */
export function gap(point, outline) {
  const sides = new Set();
  let least = Infinity;
  outline.forEach((from, index) => {
    const to = outline[(index + 1) % outline.length];
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    const [x, y] = [point[0] - from[0], point[1] - from[1]];
    const share = Math.min(
      1,
      Math.max(0, (x * across + y * down) / (across ** 2 + down ** 2 || 1)),
    );
    least = Math.min(least, distance(point, between(from, to, share)));
    sides.add(across * y - down * x > 0);
  });
  return outline.length > 2 && sides.size === 1 ? 0 : least;
}
