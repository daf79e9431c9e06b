// Plays a shot's sounds as it is played back. A browser allows none until the page has been touched.

import { clips, defaults, sizes, sound } from "../made/facts.js";
import { clamp, polar } from "../maths.js";
import { memory } from "../memory.js";
import { knocksOf, slideAt } from "./cues.js";

/** @import { Cue } from "./cues.js" */

const MOST_AT_ONCE = 6;
const FADE = 0.02; // seconds
const ABANDONED = 0.15; // the slide stops when playback has not been followed for this long

class Speaker {
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {AudioBuffer | null} */
  #samples = null;
  /** @type {{source: AudioBufferSourceNode, level: GainNode} | null} */
  #slide = null;
  #quietTimer = 0;
  /** @type {WeakMap<Wire.ShotRecord, Cue[]>} */
  #knocks = new WeakMap();

  constructor() {
    for (const touch of ["pointerup", "click", "keydown"]) addEventListener(touch, () => this.#wake());
  }

  /**
   * Sounds what happens between two moments, for a listener at that bearing.
   * @param {Wire.ShotRecord} record @param {number} from @param {number} to
   * @param {number} rate @param {number} bearing
   */
  follow(record, from, to, rate, bearing) {
    const context = this.#context;
    if (!(memory().sound && this.#samples && context?.state === "running" && to > from)) return;
    const knocks = this.#knocks.get(record) ?? knocksOf(record);
    this.#knocks.set(record, knocks);
    const deepened = rate ** 0.2;
    const [rightX, rightY] = polar(1 / sizes.RAIL_RADIUS, bearing + 90);
    const due = knocks.filter(({ time }) => time >= from && time < to).sort((a, b) => b.gain - a.gain);
    for (const cue of due.slice(0, MOST_AT_ONCE)) {
      const pan = sound.STEREO_WIDTH * clamp(cue.x * rightX + cue.y * rightY, -1, 1);
      const [start, length] = clips[cue.voice][cue.variation];
      this.#player(context, cue.gain, cue.pitch * deepened, pan).source.start(0, start, length);
    }
    const { gain, pitch } = slideAt(record, to);
    this.#hiss(context, gain, pitch * deepened);
  }

  /** @param {AudioContext} context @param {number} gain @param {number} pitch */
  #hiss(context, gain, pitch) {
    if (!this.#slide) {
      const [[start, length]] = clips.slide;
      this.#slide = this.#player(context, 0, pitch, 0);
      Object.assign(this.#slide.source, { loop: true, loopStart: start, loopEnd: start + length });
      this.#slide.source.start(0, start);
    }
    const { source, level } = this.#slide;
    level.gain.setTargetAtTime(gain * defaults.volume, context.currentTime, FADE);
    source.playbackRate.value = pitch;
    clearTimeout(this.#quietTimer);
    this.#quietTimer = setTimeout(() => {
      level.gain.setTargetAtTime(0, context.currentTime, FADE);
      source.stop(context.currentTime + 5 * FADE);
      this.#slide = null;
    }, 1000 * ABANDONED);
  }

  /** @param {AudioContext} context @param {number} gain @param {number} pitch @param {number} pan */
  #player(context, gain, pitch, pan) {
    const source = new AudioBufferSourceNode(context, { buffer: this.#samples, playbackRate: pitch });
    const level = new GainNode(context, { gain: gain * defaults.volume });
    source.connect(level).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    return { source, level };
  }

  async #wake() {
    if (!memory().sound) return;
    const first = !this.#context;
    try {
      this.#context ??= new AudioContext();
      if (this.#context.state !== "running") this.#context.resume();
      if (first) {
        const file = await fetch(new URL(`../made/${sound.SOUNDS}`, import.meta.url));
        this.#samples = await this.#context.decodeAudioData(await file.arrayBuffer());
      }
    } catch {
      this.#context?.close();
      this.#context = null; // the game is silent, and the next touch tries again
    }
  }
}

export const speaker = new Speaker();
