// The board from above, turned to a seat and fitted to the room that the panels leave.
// What stands still is on one canvas, and what moves is on another above it.

import { pictures, sizes } from "../made/facts.js";
import { clamp } from "../maths.js";
import { boardPicture, tablePicture } from "./pictures.js";

/** @import { Point } from "../maths.js" */
/**
 * @typedef {object} Framing
 * @property {Wire.Setup | null} setup
 * @property {number} bearing of the seat that is at the bottom
 * @property {boolean} runway whether a finger needs room behind the line
 * @property {Point | null} closeOn
 */

const RUNWAY = 66; // pixels from a disc on the line to the nearest control
const LONGEST_PULL = 150;
const CLOSE_UP = 2.4;
const MOST_PIXELS = 4e6;
const DARK = "rgb(14 10 8)";
const WIDTH = 2.03 * sizes.RAIL_OUTSIDE; // the rail's top is nearer to the eye, so it looks wider
const TO_THE_LINE = WIDTH / 2 + sizes.OUTER_LINE;

export class View {
  /** Pixels to a millimetre. */
  scale = 1;
  fullPull = 100;
  #matrix = new DOMMatrix();
  #density = 1;
  #backdrop;
  #arena;
  #room = new DOMRect();
  #window = new DOMRect();
  /** @type {unknown[]} */
  #drawn = [];

  /**
   * @param {HTMLCanvasElement} backdrop @param {HTMLCanvasElement} canvas @param {HTMLElement} arena
   */
  constructor(backdrop, canvas, arena) {
    this.canvas = canvas;
    this.#backdrop = /** @type {CanvasRenderingContext2D} */ (backdrop.getContext("2d", { alpha: false }));
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#arena = arena;
    /** It has a "resize" event when the board must be drawn again. */
    this.changes = new EventTarget();
    const sizing = new ResizeObserver(() => {
      this.#room = this.#arena.getBoundingClientRect();
      this.#window = canvas.getBoundingClientRect();
      this.changes.dispatchEvent(new Event("resize"));
    });
    for (const element of [arena, canvas]) sizing.observe(element);
  }

  /** @param {number} x @param {number} y @returns {Point} */
  toScreen(x, y) {
    const pixel = this.#matrix.transformPoint({ x, y });
    return [pixel.x, pixel.y];
  }

  /** @param {Point} pixel @returns {Point} */
  toBoard([x, y]) {
    const point = this.#matrix.inverse().transformPoint({ x, y });
    return [point.x, point.y];
  }

  /** Starts a frame: the pen is left on a clear canvas, and draws in the board's millimetres. @param {Framing} framing */
  begin({ setup, bearing, runway, closeOn }) {
    const look = setup?.look ?? null;
    const [table, board] = [tablePicture(look), boardPicture(look, setup?.board.pegs ?? "centre")];
    const state = [table, board, bearing, runway, `${closeOn}`, this.#room, devicePixelRatio];
    if (state.some((part, index) => part !== this.#drawn[index]) && this.#window.width) {
      this.#drawn = state;
      this.#fit(bearing, runway, closeOn);
      this.#paint(table, board);
    }
    this.pen.resetTransform();
    this.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.#useMillimetres(this.pen);
  }

  /** @param {number} bearing @param {boolean} runway @param {Point | null} closeOn */
  #fit(bearing, runway, closeOn) {
    const { left, top, width, height } = this.#room;
    const withRunway = Math.min(
      (height - RUNWAY) / TO_THE_LINE,
      height / (TO_THE_LINE + sizes.PULL_ROOM * WIDTH),
    );
    const scale = Math.max(0.1, Math.min(width / WIDTH, height / WIDTH, runway ? withRunway : Infinity));
    const spare = Math.max(0, height - WIDTH * scale);
    const above = runway ? Math.max(0, (spare - RUNWAY) / 2.5) : spare / 2;
    const middle = top + above + (WIDTH * scale) / 2;
    const behind = this.#window.height - middle - sizes.OUTER_LINE * scale;
    this.fullPull = clamp(behind - 12, RUNWAY - 12, Math.max(LONGEST_PULL, sizes.PULL_ROOM * WIDTH * scale));
    this.scale = scale * (closeOn ? CLOSE_UP : 1);
    const [x, y] = closeOn ?? [0, 0];
    this.#matrix = new DOMMatrix()
      .translate(left + width / 2, middle)
      .scale(this.scale, -this.scale)
      .rotate(-90 - bearing)
      .translate(-x, -y);
  }

  /** @param {ImageBitmap | null} table @param {ImageBitmap | null} board */
  #paint(table, board) {
    const { width, height } = this.#window;
    this.#density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    const size = { width: Math.round(width * this.#density), height: Math.round(height * this.#density) };
    for (const canvas of [this.#backdrop.canvas, this.canvas])
      if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const pen = this.#backdrop;
    pen.save();
    pen.fillStyle = DARK;
    pen.fillRect(0, 0, size.width, size.height);
    this.#useMillimetres(pen);
    pen.imageSmoothingQuality = "high";
    if (table) lay(pen, table, pictures.TABLE_SPAN);
    if (board) lay(pen, board, pictures.BOARD_SPAN);
    const reach = pictures.TABLE_SPAN / 2;
    const dusk = pen.createRadialGradient(0, 0, WIDTH / 2, 0, 0, reach);
    for (const [at, alpha] of [
      [0, 0],
      [0.5, 0.5],
      [1, 1],
    ])
      dusk.addColorStop(at, DARK.replace(")", ` / ${alpha})`));
    pen.fillStyle = dusk;
    pen.fillRect(-1.1 * reach, -1.1 * reach, 2.2 * reach, 2.2 * reach);
    pen.restore();
  }

  /** @param {CanvasRenderingContext2D} pen */
  #useMillimetres(pen) {
    pen.setTransform(new DOMMatrix().scale(this.#density).multiply(this.#matrix));
  }
}

/** Lays a picture on the board, about the hole. @param {CanvasRenderingContext2D} pen @param {ImageBitmap} picture @param {number} span */
export function lay(pen, picture, span) {
  pen.save();
  pen.scale(1, -1);
  pen.drawImage(picture, -span / 2, -span / 2, span, span);
  pen.restore();
}
