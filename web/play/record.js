// Where the discs are: at rest, part-way through a shot's record, or being cleared away after it.

import { sizes } from "../made/facts.js";
import { eased, mix, spread } from "../maths.js";

/** @typedef {{side: number, pose: Wire.Pose, still?: boolean, opacity?: number}} Piece */

const COLUMNS = 8; // the time, x, y, z, and the rotation w, x, y, z
export const LEVEL_Z = sizes.DISC_HEIGHT / 2;
const OUT_OF_SIGHT = 60; // millimetres below the table's top

/** @type {WeakMap<Wire.Track, Float32Array>} */
const unpacked = new WeakMap();

/** @param {Wire.Track} track */
function samplesOf(track) {
  let samples = unpacked.get(track);
  if (!samples) {
    samples = new Float32Array(Uint8Array.from(atob(track[0]), (letter) => letter.charCodeAt(0)).buffer);
    unpacked.set(track, samples);
  }
  return samples;
}

/** @param {Wire.ShotRecord} record @param {number} disc */
export const moved = (record, disc) => record.tracks[disc][0] !== "";

/** Whether any disc went over the rail. @param {Wire.ShotRecord} record */
export const leavesTheBoard = ({ events }) => events.some(([, kind]) => kind === "table" || kind === "floor");

/** A disc that falls from the table is lost in the dark beneath it. @param {Wire.Pose} pose */
export const visibility = ([, , z]) => eased(1 + (z - sizes.TABLE_Z) / OUT_OF_SIGHT);

/** @param {Wire.ShotRecord} record @param {number} disc @param {number} time @returns {Wire.Pose} */
export function poseAt(record, disc, time) {
  const samples = samplesOf(record.tracks[disc]);
  let after = COLUMNS;
  while (after < samples.length && samples[after] <= time) after += COLUMNS;
  if (after >= samples.length || time >= record.duration) return record.rest[disc];
  const [from, to] = [after - COLUMNS, after].map((row) => poseIn(samples, row));
  const span = samples[after] - samples[after - COLUMNS];
  return between(from, to, span > 0 ? Math.max(0, time - samples[after - COLUMNS]) / span : 0);
}

/** @param {Float32Array} samples @param {number} row @returns {Wire.Pose} */
function poseIn(samples, row) {
  const [, x, y, z, w, i, j, k] = samples.subarray(row, row + COLUMNS);
  return [x, y, z, [w, i, j, k]];
}

/** @param {Wire.Pose} from @param {Wire.Pose} to @param {number} share @returns {Wire.Pose} */
function between(from, to, share) {
  // A rotation and its negative are the same: take the short way.
  const way = from[3].reduce((sum, part, index) => sum + part * to[3][index], 0) < 0 ? -1 : 1;
  const [w, i, j, k] = from[3].map((part, index) => mix(part, way * to[3][index], share));
  const length = Math.hypot(w, i, j, k);
  const [x, y, z] = [mix(from[0], to[0], share), mix(from[1], to[1], share), mix(from[2], to[2], share)];
  return [x, y, z, [w / length, i / length, j / length, k / length]];
}

/** @param {number} x @param {number} y @returns {Wire.Pose} */
export const lyingAt = (x, y) => [x, y, LEVEL_Z, [1, 0, 0, 0]];

/** A 20 has been lifted out, so it is not shown. @param {Wire.Disc[]} discs @returns {Piece[]} */
export const atRest = (discs) =>
  discs.filter(([, , state]) => state !== "twenty").map(([side, pose]) => ({ side, pose, still: true }));

/** @param {Wire.Turn} turn @param {number} time @returns {Piece[]} */
export function during({ before, record, verdict }, time) {
  return verdict.discs.flatMap(([side], disc) => {
    const [, lay, state] = before.discs[disc] ?? [];
    if (state === "twenty") return [];
    const pose = lay && !moved(record, disc) ? lay : poseAt(record, disc, time);
    return [{ side, pose, still: pose === lay }];
  });
}

/**
 * After the ruling, a 20 fades in the hole. A disc that is out slides to the ditch, or fades if it cannot.
 * @param {Wire.Turn} turn @param {number} share @returns {Piece[]}
 */
export function beingCleared({ before, record, verdict }, share) {
  return verdict.discs.flatMap(([side, goal, state], disc) => {
    const was = before.discs[disc]?.[2] ?? "board";
    const rest = record.rest[disc];
    if (was === "twenty") return [];
    if (state === "twenty") return [{ side, pose: rest, opacity: 1 - eased(share) }];
    if (state === was || Math.hypot(goal[0] - rest[0], goal[1] - rest[1]) < 1)
      return [{ side, pose: goal, still: true }];
    if (canSlide(rest, goal, verdict.discs)) {
      const pose = between(rest, goal, eased(share));
      pose[2] = mix(
        rest[2],
        goal[2],
        eased((Math.hypot(pose[0], pose[1]) - sizes.SURFACE_RADIUS) / sizes.DISC_RADIUS),
      );
      return [{ side, pose }];
    }
    return [{ side, pose: share < 0.5 ? rest : goal, opacity: eased(Math.abs(2 * share - 1)) }];
  });
}

/** From the surface outside the pegs, past every disc in play. @param {Wire.Pose} from @param {Wire.Pose} to @param {Wire.Disc[]} discs */
function canSlide(from, to, discs) {
  const radius = Math.hypot(from[0], from[1]);
  const way = spread(0, 1, 24).map((share) => between(from, to, share));
  const blocks = (/** @type {Wire.Disc} */ [, [x, y], state]) =>
    state === "board" && way.some((pose) => Math.hypot(pose[0] - x, pose[1] - y) < 2 * sizes.DISC_RADIUS - 1);
  return radius > sizes.FIFTEEN_LINE && radius < sizes.SURFACE_RADIUS && !discs.some(blocks);
}
