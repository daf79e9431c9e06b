// What is happening now, and what to do about it, from the host's words.

import { strengthOf } from "../stroke/scale.js";
import { isolated, make } from "./dom.js";

/** @import { Playhead } from "../play/playhead.js" */
/** @import { Replay } from "../play/replay.js" */
/** @import { Shooting } from "../play/shooting.js" */
/** @typedef {{heading: string, task?: string, name?: string, note?: string, tone?: string}} Status */

const HURRY = 5; // seconds

/** @param {Wire.Setup} setup @param {Wire.Played} shot */
const shooterOf = (setup, shot) => setup.players[shot.turn.before.shooter[0]].name;

/** @param {Playhead} playhead @returns {Status} */
export function liveStatus({ phase, scene, entry, shot, log }) {
  const name = shot ? shooterOf(log.setup, shot) : undefined;
  const last = { name, note: entry?.words };
  if (phase === "ruling" && shot)
    return { heading: shot.words, name, note: shot.call, tone: shot.turn.verdict.foul ? "foul" : "" };
  if (phase === "counting") return { heading: "Counting up", ...last };
  if (phase === "round-over") return { heading: "Round over", ...last };
  if (phase === "over") return { heading: scene.words.turn, ...last };
  const { turn, task } = scene.words;
  if (phase === "shot" || phase === "lining-up") return { heading: turn, task };
  return { heading: turn, task, ...last, tone: phase === "aiming" ? "yours" : "" };
}

/** @param {Replay} replay @param {Playhead} playhead @returns {Status} */
export function replayStatus({ shot, index, shots }, { log, phase }) {
  return {
    heading: `Replay: shot ${index + 1} of ${shots.length}`,
    task: phase === "aiming" ? "It is your shot at the table" : shot.entry.call,
    name: shooterOf(log.setup, shot.entry),
    note: shot.entry.words,
    tone: "replaying",
  };
}

/** @param {Status} status @param {number | null} seconds on the shot clock */
export function status({ heading, task, name, note, tone }, seconds) {
  const hurry = seconds !== null && seconds <= HURRY;
  const clock =
    seconds !== null && make("b", { class: `clock ${hurry ? "hurry" : ""}`, role: "timer" }, `${seconds} s`);
  return [
    make("div", "spread", make("h1", { class: tone }, heading), clock),
    task && make("p", "task", task),
    (name || note) &&
      make("p", "note muted", name && isolated(name), name && note && " · ", note && make("span", {}, note)),
  ];
}

/** @param {number} angle */
export const sideways = (angle) =>
  Math.abs(angle) < 0.05 ? "0.0°" : `${Math.abs(angle).toFixed(1)}° ${angle < 0 ? "L" : "R"}`;

/** @param {number} speed */
export const percent = (speed) => `${Math.round(100 * strengthOf(speed))}%`;

/** @param {Shooting} shooting */
export function hint({ aim, gesture, allowed, fellShort, heldBack, made }) {
  if (!aim) return made ? `Your last shot had strength ${percent(made.speed)}` : "";
  if (gesture?.grip === "pull")
    return gesture.armed
      ? `Strength ${percent(aim.flick.speed)}. Let go to shoot`
      : "Pull away from your target. Letting go cancels";
  if (gesture?.grip === "stroke") return "Push through the disc, and follow on";
  if (heldBack) return "Quick presses only skip. Pause, then shoot";
  if (fellShort) return "No shot. Start behind the disc, and push right through it";
  if (allowed.control === "slingshot") return "Drag the rim to place. Pull the disc back to shoot";
  if (aim.guided && aim.mustHit) return "Flick along the line. A takeout needs a fast one";
  return aim.guided
    ? "Flick gently through the disc, from behind it"
    : "Tap the board to aim, then flick through the disc";
}
