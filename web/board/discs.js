// Draws discs from their sheets of pictures, each over the shadow that the lamp gives it.

import { pictures, sizes } from "../made/facts.js";
import { clamp, degrees, interpolate, radians } from "../maths.js";
import { LEVEL_Z, visibility } from "../play/record.js";
import { discSheet } from "./pictures.js";

/** @import { Piece } from "../play/record.js" */

const RADIUS = sizes.DISC_RADIUS;
const ROWS = pictures.DISC_TILTS.map((_, row) => row);
const COLUMN = 360 / pictures.DISC_DIRECTIONS;
const LOOMING = 1 / 160; // growth for each millimetre of a hop: more than the eye's, so that a phone shows it
// From straight above a leaner's ten degrees cannot be seen, so a slight tilt is drawn as a greater one.
const TILTS = [0, 2, 10, 50, 90];
const SHOWN_TILTS = [0, 2, 34, 55, 90];
const PENUMBRA = 1.3;
const shadow = softSpot();

/**
 * @param {CanvasRenderingContext2D} pen @param {Piece[]} pieces @param {Wire.Colour[]} colours by side
 * @param {readonly number[]} lamp
 */
export function drawDiscs(pen, pieces, colours, lamp) {
  const cast = [-lamp[0] / lamp[2], -lamp[1] / lamp[2]];
  const lowestFirst = pieces.map(seen).sort((one, other) => one.z - other.z);
  const aloft = (/** @type {Seen} */ disc) => disc.z > LEVEL_Z + 1;
  for (const disc of lowestFirst) if (!aloft(disc)) drawShadow(pen, disc, cast);
  for (const disc of lowestFirst) {
    if (aloft(disc)) drawShadow(pen, disc, cast);
    drawDisc(pen, disc, colours[disc.side]);
  }
}

/** @typedef {ReturnType<typeof seen>} Seen */

/** `towards` is the way that its upper face is tipped. @param {Piece} piece */
function seen({ side, pose, opacity = 1 }) {
  const [x, y, z, [w, i, j, k]] = pose;
  const up = 1 - 2 * (i * i + j * j);
  const sign = up < 0 ? -2 : 2;
  const [axisX, axisY] = [sign * (i * k + w * j), sign * (j * k - w * i)];
  const tipped = degrees(Math.atan2(Math.hypot(axisX, axisY), Math.abs(up)));
  const tilt = radians(interpolate(tipped, TILTS, SHOWN_TILTS));
  return { side, x, y, z, opacity: opacity * visibility(pose), tilt, towards: Math.atan2(axisY, axisX) };
}

/** @param {CanvasRenderingContext2D} pen @param {Seen} disc @param {number[]} cast by each millimetre of height */
function drawShadow(pen, { x, y, z, tilt, towards, opacity }, [castX, castY]) {
  const beyond = z < -sizes.DITCH_DEPTH ? sizes.TABLE_Z : -sizes.DITCH_DEPTH;
  const height = z - (Math.hypot(x, y) > sizes.SURFACE_RADIUS + RADIUS / 2 ? beyond : 0);
  const [cos, sin] = [Math.cos(towards), Math.sin(towards)];
  const [across, drop] = [Math.cos(tilt), Math.sin(tilt)];
  const size = RADIUS * (PENUMBRA + Math.max(0, height - LEVEL_Z) / 150);
  const standing = clamp((height + LEVEL_Z) / sizes.DISC_HEIGHT, 0, 1); // a sunk disc casts hardly any
  // The room's own light leaves a faint shade all round, which is what parts a cream disc from the maple.
  pen.globalAlpha = (0.4 * opacity) / (1 + Math.max(0, height - LEVEL_Z) / 3);
  pen.drawImage(shadow, x - size, y - size, 2 * size, 2 * size);
  pen.globalAlpha = 1;
  for (const face of [-0.8 * LEVEL_Z, 0.8 * LEVEL_Z]) {
    const above = Math.max(0, height + face * across);
    pen.save();
    pen.globalAlpha = (opacity * standing * 0.42) / (1 + above / 60);
    pen.translate(x + face * drop * cos + castX * above, y + face * drop * sin + castY * above);
    // The face's two diameters, level and downhill, as the lamp casts them.
    pen.transform(-sin, cos, across * cos - castX * drop, across * sin - castY * drop, 0, 0);
    pen.drawImage(shadow, -size, -size, 2 * size, 2 * size);
    pen.restore();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Seen} disc @param {Wire.Colour} colour */
function drawDisc(pen, disc, colour) {
  const { x, y, z, tilt, towards, opacity } = disc;
  const sheet = discSheet(colour);
  if (!sheet) return;
  const row = Math.round(interpolate(degrees(tilt), pictures.DISC_TILTS, ROWS));
  const nearest = row && Math.round(degrees(towards) / COLUMN);
  const column = (nearest + pictures.DISC_DIRECTIONS) % pictures.DISC_DIRECTIONS;
  const perspective = pictures.EYE_HEIGHT / (pictures.EYE_HEIGHT - z);
  const growth = perspective + LOOMING * Math.max(0, z - LEVEL_Z);
  const { DISC_SPAN: span, DISC_PIXELS: cell } = pictures;
  pen.save();
  pen.globalAlpha = opacity;
  pen.translate(x * perspective, y * perspective);
  pen.scale(growth, growth);
  pen.save();
  if (row) pen.rotate(towards - radians(nearest * COLUMN));
  pen.scale(1, -1);
  pen.drawImage(sheet, column * cell, row * cell, cell, cell, -span / 2, -span / 2, span, span);
  pen.restore();
  pen.rotate(towards);
  shade(pen, disc);
  brand(pen, colour, Math.cos(tilt));
  pen.restore();
}

/** What is below the playing surface, in the hole or the ditch, is out of the light. @param {CanvasRenderingContext2D} pen @param {Seen} disc */
function shade(pen, { z, tilt }) {
  const [across, drop] = [Math.cos(tilt), Math.sin(tilt)];
  if (z > LEVEL_Z + 1 || z - RADIUS * drop > LEVEL_Z - 1) return;
  const dusk = pen.createLinearGradient(-RADIUS, 0, RADIUS, 0);
  for (const end of [0, 1]) {
    const depth = LEVEL_Z - z + (2 * end - 1) * RADIUS * drop;
    dusk.addColorStop(end, `rgb(30 14 4 / ${clamp(depth / 16, 0, 0.2 + 0.4 * Math.min(1, 4 * drop))})`);
  }
  pen.fillStyle = dusk;
  pen.beginPath();
  pen.ellipse(0, 0, Math.min(RADIUS, RADIUS * across + 0.6 * LEVEL_Z * drop), RADIUS, 0, 0, 2 * Math.PI);
  pen.fill();
}

/** Red has a dot and blue a ring, here and on the scoreboard, for those who see no colour. @param {CanvasRenderingContext2D} pen @param {Wire.Colour} colour @param {number} across */
function brand(pen, colour, across) {
  if (colour !== "red" && colour !== "blue") return;
  const radius = RADIUS * (colour === "red" ? 0.22 : 0.48);
  pen.fillStyle = pen.strokeStyle = "rgb(255 245 225 / 0.75)";
  pen.lineWidth = RADIUS / 8;
  pen.beginPath();
  pen.ellipse(0, 0, radius * across, radius, 0, 0, 2 * Math.PI);
  if (colour === "red") pen.fill();
  else pen.stroke();
}

function softSpot() {
  const spot = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const pen = /** @type {CanvasRenderingContext2D} */ (spot.getContext("2d"));
  const fall = pen.createRadialGradient(32, 32, 19, 32, 32, 32);
  for (const [at, alpha] of [
    [0, 1],
    [0.45, 0.5],
    [0.75, 0.12],
    [1, 0],
  ])
    fall.addColorStop(at, `rgb(28 16 8 / ${alpha})`);
  pen.fillStyle = fall;
  pen.fillRect(0, 0, 64, 64);
  return spot;
}
