// What is drawn on the board itself: the aim, a finger, the targets, a foul. Lengths are millimetres.

import { defaults, marks, sizes } from "../made/facts.js";
import { bearingTo, distance, interpolate, polar, radians } from "../maths.js";
import { headingOf, startOf } from "../play/aim.js";
import { strengthOf } from "../stroke/scale.js";

/** @import { Point } from "../maths.js" */

const RADIUS = sizes.DISC_RADIUS;
const PALE = ["cream", "yellow"];
const BAND = [1, 0.93, 0.78, 0.9];

/** @param {number[]} colour @param {number} fade */
const css = ([red, green, blue, alpha], fade = 1) =>
  `rgb(${255 * red} ${255 * green} ${255 * blue} / ${Math.min(1, alpha * fade)})`;

export class Marks {
  #pen;
  #bold;

  /** @param {CanvasRenderingContext2D} pen @param {number} scale pixels to a millimetre */
  constructor(pen, scale) {
    this.#pen = pen;
    this.#bold = Math.max(1, 0.85 / scale); // so that no line is lost on a small screen
    pen.lineCap = pen.lineJoin = "round";
  }

  /** An arrow that grows with the strength. @param {Wire.Flick} flick @param {number} bearing */
  arrow(flick, bearing) {
    const strength = strengthOf(flick.speed);
    const tip = RADIUS + 30 + 130 * strength;
    const colour = [0, 1, 2].map((part) =>
      interpolate(
        strength,
        marks.STRENGTH_STOPS,
        marks.STRENGTH_COLOURS.map((stop) => stop[part]),
      ),
    );
    const along = alongAim(flick, bearing);
    this.path([along(tip + 6), along(defaults.guide)], css(marks.PENCIL), 1.3, { dashed: true });
    this.path([along(RADIUS + 4), along(tip)], css([...colour, 0.92]), 3.6, { head: true });
  }

  /** The line that a straight stroke would take. @param {Wire.Flick} flick @param {number} bearing */
  guide(flick, bearing) {
    const along = alongAim(flick, bearing);
    this.path([along(RADIUS + 54), along(defaults.guide)], css(marks.PENCIL), 1.3, { dashed: true });
    this.path([along(RADIUS + 4), along(RADIUS + 48)], css(marks.STROKE), 3, { head: true });
  }

  /** @param {Wire.Flick} flick @param {number} bearing @param {Point} finger @param {boolean} pressed */
  finger(flick, bearing, [right, ahead], pressed) {
    const along = alongAim(flick, bearing);
    const tip = along(Math.min(ahead, -RADIUS - marks.FINGER_RADIUS), right);
    const fade = pressed ? 1 : 0.6;
    const radius = marks.FINGER_RADIUS * this.#bold;
    this.path([tip, along(-RADIUS - 4)], css(marks.FINGERTIP, fade), 1.3, { dashed: true });
    this.dot(tip, radius, css(marks.FINGERTIP, pressed ? 1 : 0.22));
    this.ring(tip, radius, css(pressed ? marks.STROKE : marks.FINGERTIP, fade), 1.4);
  }

  /** @param {Point} point */
  sight(point) {
    this.ring(point, RADIUS, css(marks.STROKE, 0.8), 1.4);
  }

  /** Arrows along the rim, where a drag moves the disc. @param {number} bearing of the disc */
  handles(bearing) {
    for (const side of [-1, 1]) {
      const points = [6, 9, 12, 15].map((turn) => polar(marks.HANDLE_RADIUS, bearing + side * turn));
      this.path(points, css(marks.PENCIL, 0.8), 1.7, { head: true });
    }
  }

  /** @param {Point} disc @param {Point} hand @param {boolean} armed */
  band(disc, hand, armed) {
    this.path([disc, hand], css(BAND, armed ? 1 : 0.4), 1.8);
  }

  /** @param {Wire.Pose} pose */
  target([x, y]) {
    this.ring([x, y], RADIUS + 4 + this.#bold, css(marks.TARGET), 2.2);
  }

  /** Spreads from the hole as a 20 fades. @param {number} share */
  ripple(share) {
    this.ring([0, 0], sizes.HOLE_RADIUS * (1.2 + 3 * share), css(BAND, 1 - share), 4 * (1 - share));
  }

  /**
   * What a disc is worth, upright whichever way the board is turned. It stands over the disc, or `row`s below it.
   * @param {Point} point @param {string} words @param {Wire.Colour} colour @param {boolean} latest
   */
  value([x, y], words, colour, latest, row = 0) {
    const pen = this.#pen;
    const matrix = pen.getTransform();
    const [centre, zoom] = [matrix.transformPoint({ x, y }), Math.hypot(matrix.a, matrix.b)];
    const height = 2 * RADIUS * Math.max(1, 0.7 * this.#bold);
    const style = getComputedStyle(document.body);
    pen.save();
    pen.setTransform(zoom, 0, 0, zoom, centre.x, centre.y + 1.1 * row * height * zoom);
    pen.font = `600 ${0.66 * height}px ${style.fontFamily}`;
    const width = Math.max(height, pen.measureText(words).width + 0.3 * height);
    this.#start(style.getPropertyValue(`--disc-${colour}`), 2.2);
    pen.roundRect(-width / 2, -height / 2, width, height, height / 2);
    pen.fillStyle = style.getPropertyValue(latest ? "--bright-brass" : `--disc-${colour}`);
    pen.fill();
    if (!latest) Object.assign(pen, { strokeStyle: css(marks.PENCIL), lineWidth: this.#bold });
    pen.stroke();
    pen.fillStyle = style.getPropertyValue(latest || PALE.includes(colour) ? "--ink" : "--ivory");
    Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    pen.fillText(words, 0, 0.04 * height);
    pen.restore();
  }

  /** A cross as well as red. @param {Wire.Pose} pose */
  foul([x, y]) {
    const arm = 0.55 * RADIUS;
    this.ring([x, y], RADIUS + 6, css(marks.FOUL), 3);
    for (const lean of [-arm, arm])
      this.path(
        [
          [x - arm, y - lean],
          [x + arm, y + lean],
        ],
        css(marks.FOUL),
        2.6,
      );
  }

  /** @param {Point} centre @param {number} radius @param {string} colour */
  dot([x, y], radius, colour) {
    this.#pen.fillStyle = colour;
    this.#pen.beginPath();
    this.#pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.#pen.fill();
  }

  /** @param {Point} centre @param {number} radius @param {string} colour @param {number} width */
  ring([x, y], radius, colour, width) {
    this.#start(colour, width);
    this.#pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.#pen.stroke();
  }

  /** A `head` has its tip at the last point. @param {Point[]} points @param {string} colour @param {number} width */
  path(points, colour, width, { dashed = false, head = false } = {}) {
    const pen = this.#pen;
    const [before, tip] = points.slice(-2);
    const length = head ? Math.min(3.4 * width * this.#bold + 3, distance(before, tip)) : 0;
    const heading = bearingTo(before, tip);
    const back = polar(length, heading);
    this.#start(colour, width);
    pen.lineCap = head ? "butt" : "round";
    for (const [x, y] of [...points.slice(0, -1), [tip[0] - back[0], tip[1] - back[1]]]) pen.lineTo(x, y);
    pen.setLineDash(dashed ? [3 * this.#bold, 4 * this.#bold] : []);
    pen.stroke();
    pen.setLineDash([]);
    if (!head) return;
    pen.save();
    pen.translate(...tip);
    pen.rotate(radians(heading));
    pen.beginPath();
    for (const side of [-1, 0, 1]) pen.lineTo(side ? -length : 0, 0.48 * side * length);
    pen.fill();
    pen.restore();
  }

  /** @param {string} colour @param {number} width */
  #start(colour, width) {
    this.#pen.strokeStyle = this.#pen.fillStyle = colour;
    this.#pen.lineWidth = width * this.#bold;
    this.#pen.beginPath();
  }
}

/** @param {Wire.Flick} flick @param {number} bearing @returns {(ahead: number, right?: number) => Point} */
function alongAim(flick, bearing) {
  const [x, y] = startOf(flick, bearing);
  const [dx, dy] = polar(1, headingOf(flick, bearing));
  const nearest = -(x * dx + y * dy);
  const edge = nearest + Math.sqrt(Math.max(0, nearest ** 2 + sizes.SURFACE_RADIUS ** 2 - x * x - y * y));
  return (wanted, right = 0) => {
    const ahead = Math.min(wanted, edge);
    return [x + dx * ahead + dy * right, y + dy * ahead - dx * right];
  };
}
