// Takes the pointer, the buttons and the keys to the playhead: lining up, shooting and skipping.

import { pacing } from "../made/facts.js";
import { memory } from "../memory.js";
import { reportsOf } from "../stroke/hold.js";
import { Gesture } from "./gestures.js";

/** @import { Point } from "../maths.js" */
/** @import { View } from "../board/view.js" */
/** @import { Setting } from "./aim.js" */
/** @import { Playhead } from "./playhead.js" */

const STILL_AFTER = 150; // milliseconds with no report, after which a finger has stopped

/** @param {PointerEvent} event @returns {Point} */
const pixelOf = (event) => [event.clientX, event.clientY];

export class Shooting {
  /** @type {Gesture | null} */
  gesture = null;
  /** @type {Wire.Flick | null} this player's last */
  made = null;
  /** Whether the last stroke ended without a shot. */
  fellShort = false;
  /** Whether the last press was taken for one more skip, and so shot nothing. */
  heldBack = false;
  #view;
  #live;
  #changed;
  #pointer = -1;
  #stillTimer = 0;
  #pressedAt = -Infinity;
  #busyAt = -Infinity;

  /**
   * @param {View} view
   * @param {() => Playhead | null} live null while something else has the board
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(view, live, changed, signal) {
    this.#view = view;
    this.#live = live;
    this.#changed = changed;
    view.canvas.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    view.canvas.addEventListener("pointermove", (event) => this.#move(event), { signal });
    view.canvas.addEventListener("pointerup", (event) => this.#up(event), { signal });
    view.canvas.addEventListener("pointercancel", () => this.letGo(), { signal });
    for (const upset of ["blur", "resize"]) addEventListener(upset, () => this.letGo(), { signal });
  }

  /** A rated game allows only the control that the player sat down with. */
  get allowed() {
    const playhead = this.#live();
    const setup = playhead?.log.setup;
    const seat = playhead?.scene.position.shooter[0] ?? 0;
    const fixed = setup?.rated && playhead?.aim ? setup.players[seat].control : null;
    const control = fixed ?? memory().control;
    return { control, flick: fixed !== "slingshot", slingshot: fixed !== "flick" };
  }

  /** The shot that may be changed now. */
  get aim() {
    const playhead = this.#live();
    return playhead?.phase === "aiming" ? playhead.aim : null;
  }

  /** Call it in each frame. */
  update() {
    if (this.#live()?.skippable) this.#busyAt = performance.now();
    if (this.gesture && this.gesture.aim !== this.aim) this.letGo();
  }

  /** @param {Setting} setting @param {number} direction @param {boolean} fine */
  step(setting, direction, fine) {
    if (!this.aim || this.gesture || (setting === "strength" && !this.allowed.slingshot)) return;
    this.aim.step(setting, direction, fine);
    this.heldBack = false;
    this.#pressedAt = this.#busyAt = -Infinity;
    this.#changed();
  }

  /** The main button and its key. Somebody who is hurrying the table along does not shoot by it. */
  press() {
    const hasty = this.#isHasty();
    this.heldBack = hasty && Boolean(this.aim);
    if (this.aim && !this.gesture && !hasty && this.allowed.slingshot) this.#release(this.aim.flick);
    else this.#live()?.skip();
    this.#changed();
  }

  letGo() {
    clearTimeout(this.#stillTimer);
    if (!this.gesture) return;
    if (!this.gesture.made) this.gesture.cancel();
    this.gesture.aim.finger = null;
    this.gesture = null;
    this.#changed();
  }

  #isHasty() {
    const now = performance.now();
    const inARun = now - this.#pressedAt < 1000 * pacing.LONGEST_GAP;
    const hasty = !this.aim || inARun || now - this.#busyAt < 1000 * pacing.LATE_SKIP;
    if (hasty) this.#pressedAt = now;
    return hasty;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (this.gesture || event.button) {
      if (event.pointerType === "mouse") this.letGo();
      return; // a second finger, or a palm
    }
    const hasty = this.#isHasty();
    this.#live()?.skip();
    if (this.aim) {
      const gesture = new Gesture(this.aim, this.#view, this.allowed, event.timeStamp / 1000, pixelOf(event));
      if (gesture.grip && (gesture.grip === "undecided" || !hasty)) {
        this.gesture = gesture;
        this.#pointer = event.pointerId;
        this.heldBack = this.fellShort = false;
        this.#view.canvas.setPointerCapture(event.pointerId);
        gesture.move(event.timeStamp / 1000, pixelOf(event), false);
      } else if (gesture.grip) {
        this.#pressedAt = -Infinity; // one late tap is let go by, and the next is meant
      }
    }
    this.#changed();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const { gesture } = this;
    if (!gesture || event.pointerId !== this.#pointer) return;
    for (const report of reportsOf(event)) gesture.move(...report, event.shiftKey);
    this.#listen(gesture, event.timeStamp / 1000);
    clearTimeout(this.#stillTimer);
    if (this.gesture) this.#stillTimer = setTimeout(() => this.#listen(gesture, Infinity), STILL_AFTER);
  }

  /** @param {Gesture} gesture @param {number} now */
  #listen(gesture, now) {
    gesture.listen(now);
    if (gesture.made) this.#release(gesture.made);
    this.#changed();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const { gesture } = this;
    if (!gesture || event.pointerId !== this.#pointer) return;
    gesture.lift(event.timeStamp / 1000, pixelOf(event), event.shiftKey);
    this.fellShort = gesture.grip === "stroke" && !gesture.made;
    if (gesture.made) this.#release(gesture.made);
    this.letGo();
  }

  /** @param {Wire.Flick} flick */
  #release(flick) {
    this.made = flick;
    this.heldBack = this.fellShort = false;
    this.#live()?.release(flick);
    this.letGo();
  }
}
