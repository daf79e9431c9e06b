// Decides what is on the board in this frame, live or in a replay, and draws it.

import { defaults, pacing, sizes } from "../made/facts.js";
import { eased, mix } from "../maths.js";
import { startOf } from "../play/aim.js";
import { atRest, beingCleared, during, lyingAt } from "../play/record.js";
import { drawDiscs } from "./discs.js";
import { Marks } from "./marks.js";
import { discSheet, lampOver } from "./pictures.js";

/** @import { Visit } from "../net/visit.js" */
/** @import { Playhead } from "../play/playhead.js" */
/** @import { Piece } from "../play/record.js" */
/** @import { Shooting } from "../play/shooting.js" */
/** @import { View } from "./view.js" */

const FINGER_BEHIND = 44; // pixels, where a finger is invited to start
const APPEARING = 0.2; // seconds in which a new disc fades in: there is no stack for it to slide from
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {View} view @param {Wire.Setup} setup @param {Piece[]} pieces */
function paintDiscs(view, setup, pieces) {
  const [{ colours, rules }, lamp] = [setup, lampOver(setup)];
  const sheets = colours.slice(0, rules.sides).map(discSheet); // all, so that none is waited for in mid-shot
  const [resting, moving] = [pieces.filter(({ still }) => still), pieces.filter(({ still }) => !still)];
  view.rest([...sheets, ...resting.map(({ pose }) => pose)], (pen) => drawDiscs(pen, resting, colours, lamp));
  drawDiscs(view.pen, moving, colours, lamp);
}

/** @param {View} view @param {Wire.Setup} setup @param {Wire.Turn} turn @param {number} time */
export function paintShot(view, setup, turn, time) {
  paintDiscs(view, setup, during(turn, time));
  if (time < turn.record.duration) return;
  const marks = new Marks(view.pen, view.scale);
  const lost = turn.verdict.forfeited.map((disc) => turn.record.rest[disc]);
  for (const pose of lost.filter(([, , z]) => z > -sizes.DITCH_DEPTH)) marks.foul(pose);
}

/** @param {View} view @param {Playhead} playhead @param {Visit} visit @param {Shooting} shooting */
export function paintLive(view, playhead, visit, shooting) {
  const { phase, scene, scored, shot, log } = playhead;
  const { setup } = log;
  if (shot && (phase === "shot" || phase === "ruling")) {
    paintShot(view, setup, shot.turn, phase === "shot" ? playhead.clock : Infinity);
    return;
  }
  const clearing = playhead.cleared / pacing.MOVE_TIME;
  const lying = atRest(shot && scored ? shot.turn.verdict.discs : scene.position.discs);
  const swept = stillness.matches ? null : playhead.clearing;
  const pieces = swept ? beingCleared(swept, clearing) : lying;
  if (!scored) {
    const marks = new Marks(view.pen, view.scale);
    const [seat, , side] = scene.position.shooter;
    const bearing = visit.table?.seats[seat].bearing ?? 0;
    for (const disc of scene.targets) marks.target(scene.position.discs[disc][1]);
    const flick = playhead.aim
      ? ownAim(marks, view, playhead, shooting)
      : othersAim(marks, playhead, visit, bearing);
    const since = phase === "lining-up" ? playhead.clock : playhead.cleared;
    const opacity = stillness.matches ? 1 : eased(since / APPEARING);
    if (flick) pieces.push({ side, pose: lyingAt(...startOf(flick, bearing)), opacity });
  }
  paintDiscs(view, setup, pieces);
  const sunk = swept?.record.events.some(([, kind]) => kind === "sunk") && !swept.verdict.foul;
  if (sunk) new Marks(view.pen, view.scale).ripple(clearing);
  paintCount(view, setup, playhead);
}

/** A side's 20s share one tag, by the hole. @param {View} view @param {Wire.Setup} setup @param {Playhead} playhead */
function paintCount(view, { colours }, { counted, phase }) {
  const marks = new Marks(view.pen, view.scale);
  const twenties = counted.filter(([, , state]) => state === "twenty");
  const sides = [...new Set(twenties.map(([side]) => side))];
  for (const disc of counted) {
    const [side, [x, y], state, value] = disc;
    const latest = phase === "counting" && disc === counted.at(-1);
    const own = twenties.filter(([owner]) => owner === side);
    if (state !== "twenty") marks.value([x, y], `${value}`, colours[side], latest);
    else if (disc === own.at(-1)) {
      const row = sides.indexOf(side) - (sides.length - 1) / 2;
      marks.value([0, 0], own.length > 1 ? `${own.length}×${value}` : `${value}`, colours[side], latest, row);
    }
  }
}

/** @param {Marks} marks @param {View} view @param {Playhead} playhead @param {Shooting} shooting */
function ownAim(marks, view, { aim, phase }, { gesture, allowed }) {
  if (!aim || phase !== "aiming") return aim?.flick;
  const { flick, bearing } = aim;
  const flicking =
    gesture?.grip === "stroke" || (allowed.control === "flick" && !gesture?.hand && !aim.dialled);
  if (!flicking) marks.arrow(flick, bearing);
  else if (aim.guided) marks.guide(flick, bearing);
  if (aim.sight) marks.sight(aim.sight);
  if (gesture?.hand) marks.band(aim.start, gesture.hand, gesture.armed);
  else if (!aim.finger) marks.handles(bearing + flick.place);
  const invited = Math.max(FINGER_BEHIND / view.scale, 2.5 * sizes.DISC_RADIUS);
  if (flicking) marks.finger(flick, bearing, aim.finger ?? [0, -invited], Boolean(aim.finger));
  return flick;
}

/** @param {Marks} marks @param {Playhead} playhead @param {Visit} visit @param {number} bearing */
function othersAim(marks, { phase, shot, clock, shown, scene, log }, { aim }, bearing) {
  if (phase === "lining-up" && shot) {
    const { meant } = shot;
    const share = stillness.matches ? 1 : clock / pacing.LINING_UP;
    const place = mix(defaults.place[log.setup.board.pegs], meant.place, eased(share / 0.45));
    const drawn = eased((share - 0.45) / 0.35);
    if (drawn)
      marks.arrow({ ...meant, aim: meant.aim * drawn, speed: meant.speed * mix(0.6, 1, drawn) }, bearing);
    return { ...meant, place };
  }
  if (aim?.game !== log.id || aim.number !== shown) return null;
  const flicking = log.setup.players[scene.position.shooter[0]].control === "flick";
  if (flicking || aim.finger) marks.guide(aim.flick, bearing);
  else if (aim.flick.speed > 0) marks.arrow(aim.flick, bearing);
  if (aim.finger) marks.finger(aim.flick, bearing, aim.finger, true);
  return aim.flick;
}
