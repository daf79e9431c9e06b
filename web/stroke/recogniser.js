// Reads a stroke from timed samples, by the method of game/play/stroke/recogniser.py, which explains it.
// The tests hold the two to the same readings. Straight is up, and y runs down.

import { stroke } from "../made/facts.js";
import { degrees, interpolate, spread } from "../maths.js";

/**
 * @typedef {[seconds: number, x: number, y: number]} Sample
 * @typedef {{pace: number, lean: number, right: number}} Reading `right` is of the first sample, at contact
 * @typedef {{times: number[], right: number[], ahead: number[]}} Track contact is where `ahead` is 0
 */

/**
 * The first push that strikes the disc, which is `runUp` above the first sample, if there has been one by
 * `now`. A finger that is `gone` left the glass while it was moving, and its push is carried on.
 * @param {Sample[]} samples
 * @returns {Reading | null}
 */
export function read(samples, { now = Infinity, gone = false, runUp = stroke.RUN_UP } = {}) {
  const [began, firstX, firstY] = samples[0];
  let track = {
    times: samples.map(([time]) => time - began),
    right: samples.map(([, x]) => x - firstX),
    ahead: samples.map(([, , y]) => firstY - y - runUp),
  };
  const advance = lastIndex(samples.length, (at) => at > 0 && track.ahead[at] > track.ahead[at - 1]);
  if (advance < 0) return null;
  const [advancedAt, , top] = samples[advance];
  const stopped = now - advancedAt > stroke.STOPPED_AFTER;
  const pinned = stopped && top <= 0 && top === samples[samples.length - 1][2];
  if (pinned || !stopped) track = firstOf(track, advance);
  if (stopped && (pinned || gone)) track = carriedOn(track);
  for (let past = 1; past < track.times.length; past++) {
    const reading = track.ahead[past - 1] < 0 && track.ahead[past] >= 0 && strike(track, past, stopped);
    if (reading) return reading;
  }
  return null;
}

/** @param {Track} track @param {number} past @param {boolean} stopped */
function strike(track, past, stopped) {
  const push = pushTo(track, past, 0);
  if (!push) return null;
  const { times, ahead } = track;
  const wanted = Math.max(push.arrived, push.begin + stroke.SHORTEST_FIT);
  if (times[times.length - 1] < wanted && !stopped) return null;
  const end = Math.min(wanted, times[ahead.indexOf(Math.max(...ahead.slice(past)), past)]);
  if (end <= push.begin) return null;
  const late = push.begin + stroke.READ_AT * (push.arrived - push.begin);
  const { forward, slant } = fit(track, push.begin, end, Math.max(late, (push.begin + end) / 2));
  const lean = degrees(Math.atan(slant));
  if (!(forward >= stroke.SLOWEST_PACE && Math.abs(lean) <= stroke.WIDEST_LEAN)) return null;
  return { pace: forward * Math.hypot(1, slant), lean, right: interpolate(push.arrived, times, track.right) };
}

/** @param {Track} track @returns {Track} */
function carriedOn(track) {
  const last = track.times.length - 1;
  const push =
    last > 1 && track.ahead[last - 1] < track.ahead[last] && pushTo(track, last, track.ahead[last]);
  if (!push || push.arrived <= push.begin) return track;
  const { forward, acceleration, slant } = fit(track, push.begin, push.arrived, push.arrived);
  const longer = firstOf(track, last + 1);
  const moments = spread(0, stroke.LONGEST_FIT, stroke.FIT_POINTS).slice(1);
  let further = 0;
  for (const later of moments) {
    const gathering = acceleration > 0 ? stroke.FADING * (1 - Math.exp(-later / stroke.FADING)) : later;
    further += Math.max(0, forward + acceleration * gathering) * moments[0];
    longer.times.push(push.arrived + later);
    longer.right.push(track.right[last] + slant * further);
    longer.ahead.push(track.ahead[last] + further);
  }
  return longer;
}

/** When it was under way, and when it got that far. @param {Track} track @param {number} past @param {number} reach */
function pushTo(track, past, reach) {
  const first = startOfPush(track, past);
  const still = track.times.findIndex((time) => time >= track.times[first] - stroke.STOPPED_AFTER);
  const length = reach - Math.min(...track.ahead.slice(Math.min(still, first - 1), first + 1));
  if (length < stroke.SHORTEST_PUSH) return null;
  const arrived = timeAt(track, reach, past);
  const gathered = timeAt(track, reach - (1 - stroke.GATHERING) * length, past);
  const begin = Math.max(arrived - stroke.LONGEST_FIT, gathered, track.times[Math.min(first, still)]);
  return { begin, arrived };
}

/** @param {Track} track @param {number} past */
function startOfPush({ times, ahead }, past) {
  const dawdled = lastIndex(past, (at) => {
    const lately = (ahead[at] - interpolate(times[at] - stroke.GLANCE, times, ahead)) / stroke.GLANCE;
    return lately * (times[past] - times[at]) <= stroke.DAWDLING * (ahead[past] - ahead[at]);
  });
  return Math.max(1, dawdled);
}

/**
 * A parabola through the push at even times. They lie evenly about their middle, so each term fits alone.
 * @param {Track} track @param {number} begin @param {number} end @param {number} at
 */
function fit(track, begin, end, at) {
  const moments = spread(begin, end, stroke.FIT_POINTS);
  const middle = (begin + end) / 2;
  const ahead = moments.map((moment) => interpolate(moment, track.times, track.ahead));
  const right = moments.map((moment) => interpolate(moment, track.times, track.right));
  const squares = moments.map((moment) => (moment - middle) ** 2);
  const acceleration = 2 * slope(squares, ahead);
  const forward = slope(moments, ahead) + acceleration * (at - middle);
  return { forward, acceleration, slant: slope(ahead, right) };
}

/** Of the least-squares line. @param {number[]} xs @param {number[]} ys */
function slope(xs, ys) {
  const mean = xs.reduce((sum, x) => sum + x) / xs.length;
  const together = xs.reduce((sum, x, index) => sum + (x - mean) * ys[index], 0);
  return together / xs.reduce((sum, x) => sum + (x - mean) ** 2, 0);
}

/** When the finger last passed `level`. @param {Track} track @param {number} level @param {number} before */
function timeAt({ times, ahead }, level, before) {
  const behind = lastIndex(before, (at) => ahead[at] < level);
  return interpolate(level, ahead.slice(behind, behind + 2), times.slice(behind, behind + 2));
}

/** @param {Track} track @param {number} count */
function firstOf({ times, right, ahead }, count) {
  return { times: times.slice(0, count), right: right.slice(0, count), ahead: ahead.slice(0, count) };
}

/** @param {number} before @param {(index: number) => boolean} holds */
function lastIndex(before, holds) {
  let index = before - 1;
  while (index >= 0 && !holds(index)) index--;
  return index;
}
