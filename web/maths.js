/** @typedef {[number, number]} Point */

/** @param {number} degrees */
export const radians = (degrees) => (degrees * Math.PI) / 180;

/** @param {number} angle */
export const degrees = (angle) => (angle * 180) / Math.PI;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The same angle, from -180 to 180. @param {number} angle */
export const wrapped = (angle) => angle - 360 * Math.round(angle / 360);

/** @param {number} radius @param {number} bearing @returns {Point} */
export const polar = (radius, bearing) => [
  radius * Math.cos(radians(bearing)),
  radius * Math.sin(radians(bearing)),
];

/** @param {Point} from @param {Point} to */
export const bearingTo = (from, to) => degrees(Math.atan2(to[1] - from[1], to[0] - from[0]));

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @param {number} from @param {number} to @param {number} share */
export const mix = (from, to, share) => from + (to - from) * share;

/** @param {number} share */
export function eased(share) {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
}

/**
 * Straight lines through the points, and level beyond their ends.
 * @param {number} x @param {number[]} xs in order @param {number[]} ys
 */
export function interpolate(x, xs, ys) {
  const after = xs.findIndex((each) => each > x);
  if (after <= 0) return ys[after === 0 ? 0 : ys.length - 1];
  return mix(ys[after - 1], ys[after], (x - xs[after - 1]) / (xs[after] - xs[after - 1]));
}

/** @param {number} from @param {number} to @param {number} count */
export const spread = (from, to, count) =>
  Array.from({ length: count }, (_, index) => mix(from, to, index / (count - 1)));
