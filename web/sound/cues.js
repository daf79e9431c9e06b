// What a shot sounds like, as game/view/cues.py has it. The tests hold the two to the same knocks.

import { clips, sizes, sound, voices } from "../made/facts.js";
import { LEVEL_Z, moved, poseAt } from "../play/record.js";

/**
 * @typedef {keyof typeof clips} Voice
 * @typedef {{time: number, voice: Voice, variation: number, gain: number, pitch: number, x: number, y: number}} Cue
 */

const VOICES = /** @type {Partial<Record<Wire.EventKind, [Voice, number]>>} */ (
  /** @type {unknown} */ (voices)
);

/** @param {Wire.ShotRecord} record */
export function knocksOf(record) {
  const moment = 0.002;
  const [[x, y], soon] = [0, moment].map((time) => poseAt(record, record.rest.length - 1, time));
  const cues = [knock(0, "flick", 0.55, Math.hypot(soon[0] - x, soon[1] - y) / moment, x, y)];
  const heard = new Map();
  for (const [time, kind, disc, place, strength, other] of record.events) {
    const source = `${kind} ${disc} ${other}`;
    const last = heard.get(source);
    const masked = last && time - last.time < sound.ONE_SOUND && strength < 2 * last.strength;
    const voice = VOICES[kind];
    if (voice && strength >= sound.FAINTEST_BLOW && !masked) {
      heard.set(source, { time, strength });
      cues.push(knock(time, ...voice, strength, place[0], place[1]));
    }
  }
  return cues;
}

/** The hiss of all the discs that are sliding. @param {Wire.ShotRecord} record @param {number} time */
export function slideAt(record, time) {
  const from = Math.floor(time / sound.SLIDE_STEP) * sound.SLIDE_STEP;
  let speed = 0;
  for (let disc = 0; disc < record.rest.length && time < record.duration; disc++) {
    if (!moved(record, disc)) continue;
    const [was, [x, y, z]] = [from, from + sound.SLIDE_STEP].map((moment) => poseAt(record, disc, moment));
    if (Math.abs(z - LEVEL_Z) < 0.5 && Math.hypot(x, y) < sizes.SURFACE_RADIUS)
      speed += Math.hypot(x - was[0], y - was[1]) / sound.SLIDE_STEP;
  }
  const share = Math.min(1, speed / sound.LOUDEST_BLOW);
  return { gain: 0.16 * Math.sqrt(share), pitch: 0.8 + 0.6 * share };
}

/**
 * @param {number} time @param {Voice} voice @param {number} loudness @param {number} speed
 * @param {number} x @param {number} y
 * @returns {Cue}
 */
function knock(time, voice, loudness, speed, x, y) {
  const share = Math.min(1, speed / sound.LOUDEST_BLOW);
  const luck = (Math.abs(x) * 12.9898 + Math.abs(y) * 78.233 + speed) % 1;
  const pitch = 0.92 + 0.12 * Math.sqrt(share) + 0.04 * ((luck * 17) % 1);
  const variation = Math.floor(luck * clips[voice].length);
  return { time, voice, variation, gain: Math.min(1, loudness * share ** 0.65), pitch, x, y };
}
