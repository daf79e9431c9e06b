// A finger behind a disc, from touching the glass to the strike. It works in pixels, turned to the aim.

import { stroke } from "../made/facts.js";
import { read } from "./recogniser.js";

/** @import { Point } from "../maths.js" */
/** @import { Sample } from "./recogniser.js" */

const REMEMBERED = 1.5; // seconds
const FINGER_WIDTH = 40; // pixels: a stroke that passes further from the disc than this has missed it

/**
 * Every report that an event stands for. Over plain http there are no coalesced events, so it is one a frame.
 * @param {PointerEvent} event
 * @returns {[seconds: number, pixel: Point][]}
 */
export function reportsOf(event) {
  const reports = event.getCoalescedEvents?.() ?? [];
  return (reports.length ? reports : [event]).map((each) => [
    each.timeStamp / 1000,
    [each.clientX, each.clientY],
  ]);
}

/**
 * The browser must make nothing of a stroke there: no scroll, zoom or menu, and no fling, which would
 * swallow the next tap. `touch-action` alone does not stop them all.
 * @param {HTMLElement} surface
 */
export function keepTouches(surface) {
  for (const kind of ["touchstart", "contextmenu"])
    surface.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
}

export class Hold {
  /** @type {Sample[]} */
  #samples = [];
  #disc;
  #forward;
  #radius;

  /** @param {Point} disc @param {number} radius @param {Point} forward one pixel along the aim */
  constructor(disc, radius, forward) {
    this.#disc = disc;
    this.#radius = radius;
    this.#forward = forward;
  }

  /** How far a pixel is to the right of the disc, and ahead of it. @param {Point} pixel @returns {Point} */
  offset([x, y]) {
    const [dx, dy] = [x - this.#disc[0], y - this.#disc[1]];
    const [alongX, alongY] = this.#forward;
    return [dy * alongX - dx * alongY, dx * alongX + dy * alongY];
  }

  /** @param {number} time seconds @param {Point} pixel */
  add(time, pixel) {
    const [right, ahead] = this.offset(pixel);
    const last = this.#samples.at(-1);
    const y = this.#disc[1] - ahead;
    if (!last || (time > last[0] && (right !== last[1] || y !== last[2])))
      this.#samples.push([time, right, y]);
    while (this.#samples[2]?.[0] < time - REMEMBERED) this.#samples.splice(1, 1);
  }

  /** @param {number} now seconds @param {boolean} lifted */
  reading(now, lifted = false) {
    const [, right, y] = this.#samples[0];
    const [lastAt] = this.#samples[this.#samples.length - 1];
    // A finger that starts close has the desktop's run-up all the same, so that one push is one speed.
    const runUp = Math.max(stroke.RUN_UP, y - this.#disc[1] - this.#radius);
    const gone = lifted && now - lastAt <= stroke.STOPPED_AFTER;
    const reading = read(this.#samples, { now: lifted ? Infinity : now, gone, runUp });
    return reading && Math.abs(right + reading.right) <= this.#radius + FINGER_WIDTH ? reading : null;
  }
}
