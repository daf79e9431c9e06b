// Any shot so far, again. The live playhead stands still meanwhile, and catches up afterwards.

import { clamp } from "../maths.js";

/** @import { Shot } from "../net/log.js" */

const SLOW = 0.2;
const LEAD_IN = 0.35; // seconds for which the disc is seen before it moves

export class Replay {
  time = 0;
  playing = true;
  slow = false;
  close = false;
  #wait = LEAD_IN;

  /** It starts with the last. @param {Shot[]} shots */
  constructor(shots) {
    this.shots = shots;
    this.index = shots.length - 1;
  }

  get shot() {
    return this.shots[this.index];
  }

  /** The page shows no grain, so a disc that only turns is not waited for. */
  get duration() {
    return this.shot.entry.arrival ?? this.shot.entry.turn.record.duration;
  }

  get ended() {
    return this.time >= this.duration;
  }

  /** Where the shot first meets anything, which a close-up looks at. @returns {[number, number]} */
  get focus() {
    const { events, rest } = this.shot.entry.turn.record;
    const [x, y] =
      events.find(([, kind]) => kind === "disc" || kind === "hole")?.[3] ?? rest[rest.length - 1];
    return [x, y];
  }

  get rate() {
    return this.slow ? SLOW : 1;
  }

  /** @param {number} index */
  show(index) {
    this.index = clamp(index, 0, this.shots.length - 1);
    this.time = 0;
    this.#wait = LEAD_IN;
    this.playing = true;
  }

  toggle() {
    if (this.ended) this.show(this.index);
    else this.playing = !this.playing;
  }

  toggleSlow() {
    this.slow = !this.slow;
    if (this.ended) this.show(this.index);
  }

  /** @param {number} time */
  seek(time) {
    this.time = clamp(time, 0, this.duration);
    this.playing = false;
  }

  /** @param {number} seconds */
  update(seconds) {
    this.#wait -= seconds;
    if (!this.playing || this.#wait > 0) return;
    this.time = Math.min(this.duration, this.time + seconds * this.rate);
    this.playing = !this.ended;
  }
}
