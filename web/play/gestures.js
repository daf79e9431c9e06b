// What one finger, or the mouse, does to the shot. Near the disc, the way that it first moves decides:
// forward is a flick, back is the slingshot, and sideways moves the disc.

import { aiming, sizes } from "../made/facts.js";
import { bearingTo, degrees, distance, polar } from "../maths.js";
import { memory } from "../memory.js";
import { Hold } from "../stroke/hold.js";
import { struck } from "../stroke/scale.js";

/** @import { Point } from "../maths.js" */
/** @import { View } from "../board/view.js" */
/** @import { Aim } from "./aim.js" */
/** @typedef {"undecided" | "stroke" | "pull" | "move" | "point"} Grip */
/** @typedef {{control: Wire.Control, flick: boolean, slingshot: boolean}} Allowed */

const DECIDED_AFTER = 10; // pixels
const FORWARD = 55; // degrees either side of the aim
const BACKWARD = 110;
const LANE = 30; // pixels either side of the aim in which a finger is behind the disc; it widens further back
const LANE_WIDENING = 0.45;

export class Gesture {
  /** @type {Point | null} the point of the board that the disc is pulled to */
  hand = null;
  armed = false;
  /** @type {Wire.Flick | null} set once there is a shot to play */
  made = null;
  #view;
  #allowed;
  #hold;
  #before;
  #pressed;
  #pointer;
  /** @type {Point} */
  #geared;
  #heldOff = 0;

  /**
   * @param {Aim} aim @param {View} view @param {Allowed} allowed @param {number} time @param {Point} pixel
   */
  constructor(aim, view, allowed, time, pixel) {
    this.aim = aim;
    this.#view = view;
    this.#allowed = allowed;
    this.#before = { flick: aim.flick, sight: aim.sight, guided: aim.guided };
    this.#pressed = this.#pointer = this.#geared = pixel;
    const [x, y] = aim.start;
    const [dx, dy] = polar(1 / view.scale, aim.heading);
    const [disc, ahead] = [view.toScreen(x, y), view.toScreen(x + dx, y + dy)];
    this.#hold = new Hold(disc, this.#radius, [ahead[0] - disc[0], ahead[1] - disc[1]]);
    this.#hold.add(time, pixel);
    /** @type {Grip | null} */
    this.grip = this.#gripAt(pixel);
  }

  get #radius() {
    return sizes.DISC_RADIUS * this.#view.scale;
  }

  /** @param {number} time seconds @param {Point} pixel @param {boolean} fine */
  move(time, pixel, fine) {
    const gearing = fine ? aiming.FINE_GEARING : 1;
    const [[x, y], [fromX, fromY]] = [this.#geared, this.#pointer];
    this.#geared = [x + (pixel[0] - fromX) * gearing, y + (pixel[1] - fromY) * gearing];
    this.#pointer = pixel;
    this.#hold.add(time, pixel);
    if (this.grip === "undecided" && distance(pixel, this.#pressed) >= DECIDED_AFTER) this.#decide(pixel);
    const point = this.#view.toBoard(this.#geared);
    if (this.grip === "move") this.aim.moveTo(this.aim.placeOf(point) - this.#heldOff);
    if (this.grip === "point") this.aim.pointAt(point);
    if (this.grip === "pull") this.#pull(point);
    if (this.grip === "stroke") {
      const [right, ahead] = this.#hold.offset(pixel);
      this.aim.finger = [right / this.#view.scale, ahead / this.#view.scale];
    }
  }

  /** Sees whether a stroke has struck by now. @param {number} now @param {boolean} [lifted] */
  listen(now, lifted) {
    const reading = this.grip === "stroke" && this.#hold.reading(now, lifted);
    if (reading) this.made = struck(this.aim.flick, reading, memory().pace, this.aim.guided);
  }

  /** @param {number} time @param {Point} pixel @param {boolean} fine */
  lift(time, pixel, fine) {
    this.move(time, pixel, fine);
    this.listen(time, true);
    if (this.armed) this.made = this.aim.flick;
  }

  cancel() {
    if (this.grip === "pull") Object.assign(this.aim, this.#before);
  }

  /** @param {Point} pixel @returns {Grip | null} */
  #gripAt(pixel) {
    const [right, ahead] = this.#hold.offset(pixel);
    const point = this.#view.toBoard(pixel);
    const radius = Math.hypot(...point);
    const behind = this.#allowed.flick && ahead < 0 && Math.abs(right) < LANE - LANE_WIDENING * ahead;
    if (behind || this.#isOnDisc(pixel)) return "undecided";
    const onRim = radius >= aiming.RIM[0] && radius <= aiming.RIM[1];
    if (onRim && Math.abs(this.aim.placeOf(point)) <= aiming.RIM_HALF_ANGLE) return "move";
    return radius <= sizes.SURFACE_RADIUS ? "point" : null;
  }

  /** @param {Point} pixel */
  #isOnDisc(pixel) {
    return Math.hypot(...this.#hold.offset(pixel)) <= Math.max(aiming.SMALLEST_GRIP, 1.35 * this.#radius);
  }

  /** @param {Point} pixel */
  #decide(pixel) {
    const [[fromRight, fromAhead], [right, ahead]] = [this.#pressed, pixel].map((at) =>
      this.#hold.offset(at),
    );
    const turn = Math.abs(degrees(Math.atan2(right - fromRight, ahead - fromAhead)));
    const { control, flick, slingshot } = this.#allowed;
    // Somebody who flicks may draw back first, so for them only the disc itself is the slingshot.
    const windingUp = control === "flick" && -fromAhead > this.#radius + DECIDED_AFTER / 2;
    if (turn > FORWARD && turn < BACKWARD) {
      this.grip = "move";
      this.#heldOff = this.aim.placeOf(this.#view.toBoard(this.#pressed)) - this.aim.flick.place;
    } else {
      const pulled = turn >= BACKWARD && this.#isOnDisc(this.#pressed) && !windingUp;
      this.grip = (pulled && slingshot) || !flick ? "pull" : "stroke";
    }
  }

  /** @param {Point} point */
  #pull(point) {
    const { aim } = this;
    Object.assign(aim, this.#before);
    const share = (distance(point, aim.start) * this.#view.scale) / this.#view.fullPull;
    const turned = aim.aimAlong(bearingTo(point, aim.start));
    this.hand = point;
    this.armed = share > aiming.SLACK && Math.abs(turned) <= aiming.WIDEST_PULL;
    if (this.armed) {
      aim.turnTo(turned);
      aim.setStrength((share - aiming.SLACK) / (1 - aiming.SLACK));
    }
  }
}
