// What a stroke does to the shot that was lined up, and the strength scale.

import { aiming, stroke } from "../made/facts.js";
import { clamp, interpolate } from "../maths.js";

/** @param {number} strength from 0 to 1 */
export const speedOf = (strength) =>
  Math.min(aiming.MAX_SPEED, Math.exp(interpolate(strength, aiming.STRENGTHS, aiming.SPEEDS.map(Math.log))));

/** @param {number} speed */
export const strengthOf = (speed) =>
  interpolate(Math.log(speed), aiming.SPEEDS.map(Math.log), aiming.STRENGTHS);

/** @param {number} effort 1 is the player's natural stroke */
function speedOfEffort(effort) {
  const [hardest, fastest] = [Math.max(...stroke.EFFORTS), Math.max(...stroke.SPEEDS)];
  if (effort > hardest)
    return aiming.MAX_SPEED - (aiming.MAX_SPEED - fastest) * (hardest / effort) ** stroke.TAPER;
  return Math.exp(interpolate(Math.log(effort), stroke.EFFORTS.map(Math.log), stroke.SPEEDS.map(Math.log)));
}

/**
 * Along a guide, a lean counts for only a share, as on the desktop. With none, the disc goes where the
 * finger does.
 * @param {Wire.Flick} linedUp
 * @param {{pace: number, lean: number}} reading
 * @param {number} naturalPace
 * @returns {Wire.Flick}
 */
export function struck(linedUp, { pace, lean }, naturalPace, guided = true) {
  const speed = speedOfEffort(pace / naturalPace);
  const spin = clamp((linedUp.spin * speed) / stroke.NATURAL_SPEED, -aiming.MAX_SPIN, aiming.MAX_SPIN);
  return { ...linedUp, aim: linedUp.aim + (guided ? stroke.LEAN_SHARE : 1) * lean, speed, spin };
}
