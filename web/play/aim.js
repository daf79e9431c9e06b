// The shot that this player is lining up. It stays on the spots that the host has allowed.

import { aiming, defaults, sizes } from "../made/facts.js";
import { bearingTo, clamp, distance, polar, wrapped } from "../maths.js";
import { speedOf, strengthOf } from "../stroke/scale.js";

/** @import { Point } from "../maths.js" */
/** @typedef {"place" | "aim" | "strength" | "spin"} Setting */

/** @param {Wire.Flick} flick @param {number} bearing of the seat */
export const startOf = (flick, bearing) => polar(sizes.OUTER_LINE + flick.back, bearing + flick.place);

/** @param {Wire.Flick} flick @param {number} bearing of the seat */
export const headingOf = (flick, bearing) => bearing + flick.place + 180 - flick.aim;

export class Aim {
  /** @type {Point | null} a point that was chosen, and is kept in the sights as the disc is moved */
  sight = null;
  /** @type {Point | null} during a stroke: right of the disc and ahead of it, in millimetres */
  finger = null;
  /** Whether its strength was set by steps, so that it is not waiting for a finger. */
  dialled = false;
  #spots;

  /**
   * @param {Wire.Board} board @param {Wire.Scene} scene @param {number} bearing @param {number} [place]
   */
  constructor(board, scene, bearing, place = defaults.place[board.pegs]) {
    this.#spots = scene.spots ?? { back: 0, arcs: [] };
    this.bearing = bearing;
    this.mustHit = scene.targets.length > 0;
    /** Whether a line has been chosen. On an open board it is the one to the hole. */
    this.guided = !this.mustHit;
    /** @type {Wire.Flick} */
    this.flick = { place, back: this.#spots.back, aim: 0, speed: defaults.speed[board.wax], spin: 0 };
    this.moveTo(place);
  }

  get start() {
    return startOf(this.flick, this.bearing);
  }

  get heading() {
    return headingOf(this.flick, this.bearing);
  }

  /** @param {Point} point */
  placeOf(point) {
    return wrapped(bearingTo([0, 0], point) - this.bearing);
  }

  /** @param {number} heading */
  aimAlong(heading) {
    return wrapped(this.bearing + this.flick.place + 180 - heading);
  }

  /** @param {number} wanted */
  moveTo(wanted) {
    const nearest = this.#spots.arcs.map(([from, to]) => clamp(wanted, from, to));
    const [place = wanted] = nearest.sort((one, other) => Math.abs(one - wanted) - Math.abs(other - wanted));
    this.flick = { ...this.flick, place };
    if (this.sight) this.pointAt(this.sight);
  }

  /** @param {Point} point */
  pointAt(point) {
    if (distance(point, this.start) < aiming.TOO_NEAR) return;
    this.turnTo(this.aimAlong(bearingTo(this.start, point)));
    this.sight = point;
  }

  /** @param {number} aim */
  turnTo(aim) {
    this.flick = { ...this.flick, aim: clamp(aim, -aiming.MAX_AIM, aiming.MAX_AIM) };
    this.sight = null;
    this.guided = true;
  }

  /** @param {number} strength */
  setStrength(strength) {
    this.flick = { ...this.flick, speed: speedOf(strength) };
  }

  /** @param {Setting} setting @param {number} direction 1 or -1 @param {boolean} fine */
  step(setting, direction, fine) {
    const { aim, speed, spin } = this.flick;
    if (setting === "place") this.#stepPlace(direction * (fine ? aiming.FINE_PLACE_STEP : aiming.PLACE_STEP));
    if (setting === "aim") this.turnTo(aim + direction * (fine ? aiming.FINE_AIM_STEP : aiming.AIM_STEP));
    if (setting === "strength") {
      this.setStrength(strengthOf(speed) + (direction * aiming.STRENGTH_STEP) / (fine ? 2 : 1));
      this.dialled = true;
    }
    if (setting === "spin") {
      const turned = spin + (direction * aiming.SPIN_STEP) / (fine ? 4 : 1);
      this.flick = { ...this.flick, spin: clamp(turned, -aiming.MAX_SPIN, aiming.MAX_SPIN) };
    }
  }

  /** Goes past any disc that is in the way. @param {number} step */
  #stepPlace(step) {
    const was = this.flick.place;
    for (
      let wanted = was + step;
      (this.flick.place - was) * step <= 0 && Math.abs(wanted) < 90;
      wanted += step
    )
      this.moveTo(wanted);
  }
}
