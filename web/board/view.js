// The board from above, turned to a seat and fitted to the room that the panels leave.
// A canvas costs its whole area each time that it changes. So the wood is on one that fills the window,
// discs at rest are on a smaller one above it, and what moves is on a third.

import { pictures, sizes } from "../made/facts.js";
import { clamp } from "../maths.js";
import { Layer } from "./layer.js";
import { boardPictures, tablePicture } from "./pictures.js";

/** @import { Point } from "../maths.js" */
/** @typedef {ReturnType<typeof tablePicture>} Spread */
/**
 * @typedef {object} Framing
 * @property {Wire.Setup | null} [setup] null shows the usual board; while it is not known, none is loaded
 * @property {number} bearing of the seat that is at the bottom
 * @property {boolean} runway whether a finger needs room behind the line
 * @property {Point | null} closeOn
 * @property {boolean} [wide] whether something moves beyond the board
 */

const RUNWAY = 66; // pixels from a disc on the line to the nearest control
const LONGEST_PULL = 150;
const CLOSE_UP = 2.4;
const MOST_PIXELS = 4e6;
const DARK = "14 10 8";
const WIDTH = 2.03 * sizes.RAIL_OUTSIDE; // the rail's top is nearer to the eye, so it looks wider
const TO_THE_LINE = WIDTH / 2 + sizes.OUTER_LINE;

export class View {
  /** Pixels to a millimetre. */
  scale = 1;
  fullPull = 100;
  /** It has a "resize" event when the board must be drawn again. */
  changes = new EventTarget();
  #matrix = new DOMMatrix();
  #room = new DOMRect();
  #window = new DOMRect();
  #layers;
  /** @type {unknown[]} */
  #framed = [];
  /** @type {unknown[]} */
  #resting = [];

  /** @param {HTMLCanvasElement[]} canvases from the bottom up @param {HTMLElement} arena */
  constructor(canvases, arena) {
    this.canvas = canvases[0];
    const [wood, resting, moving] = canvases.map((canvas) => new Layer(canvas, canvas !== this.canvas));
    this.#layers = { wood, resting, moving };
    this.pen = moving.pen;
    const sizing = new ResizeObserver(() => {
      this.#room = arena.getBoundingClientRect();
      this.#window = this.canvas.getBoundingClientRect();
      this.changes.dispatchEvent(new Event("resize"));
    });
    for (const element of [arena, this.canvas]) sizing.observe(element);
    // A phone may throw its canvases' pixels away while it is locked.
    const repaint = () => {
      this.#framed = [];
      this.changes.dispatchEvent(new Event("resize"));
    };
    document.addEventListener("visibilitychange", repaint);
    this.canvas.addEventListener("contextrestored", repaint);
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

  /** Starts a frame: `pen` is left on a clear canvas, and draws in millimetres. @param {Framing} framing */
  begin({ setup, bearing, runway, closeOn, wide = false }) {
    const wood = setup === undefined ? [] : [tablePicture(setup), ...boardPictures(setup)];
    const images = wood.map(({ image }) => image);
    const state = [...images, bearing, runway, `${closeOn}`, wide, this.#room, devicePixelRatio];
    if (!same(state, this.#framed) && this.#window.width) {
      this.#framed = state;
      this.#fit(bearing, runway, closeOn);
      this.#placeLayers(wide);
      paintWood(this.#layers.wood.clear(), wood);
    }
    this.#layers.moving.clear();
  }

  /**
   * Draws what lies still, unless it is there already.
   * @param {unknown[]} facts all that it depends on @param {(pen: CanvasRenderingContext2D) => void} [draw]
   */
  rest(facts, draw) {
    const state = [this.#framed, ...facts];
    if (same(state, this.#resting)) return;
    this.#resting = state;
    const pen = this.#layers.resting.clear();
    draw?.(pen);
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

  /** @param {boolean} wide */
  #placeLayers(wide) {
    const { width, height } = this.#window;
    const [[x, y], half] = [this.toScreen(0, 0), (WIDTH / 2) * this.scale];
    const [left, right] = [x - half, x + half].map((edge) => Math.round(clamp(edge, 0, width)));
    const [top, bottom] = [y - half, y + half + RUNWAY].map((edge) => Math.round(clamp(edge, 0, height)));
    const board = new DOMRect(left, top, right - left, bottom - top);
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    this.#layers.wood.cover(this.#window, density, this.#matrix);
    this.#layers.resting.cover(board, density, this.#matrix);
    this.#layers.moving.cover(wide ? this.#window : board, density, this.#matrix);
  }
}

/** @param {unknown[]} one @param {unknown[]} other */
const same = (one, other) => one.length === other.length && one.every((part, index) => part === other[index]);

/** @param {CanvasRenderingContext2D} pen @param {Spread[]} wood from the bottom up */
function paintWood(pen, wood) {
  const reach = pictures.TABLE_SPAN / 2;
  const dusk = pen.createRadialGradient(0, 0, WIDTH / 2, 0, 0, reach);
  for (const share of [0, 1]) dusk.addColorStop(share, `rgb(${DARK} / ${share})`);
  pen.imageSmoothingQuality = "medium";
  lay(pen, wood);
  pen.fillStyle = dusk;
  pen.fillRect(-9 * reach, -9 * reach, 18 * reach, 18 * reach);
}

/** Lays pictures about the hole, if they have arrived. @param {CanvasRenderingContext2D} pen @param {Spread[]} wood */
export function lay(pen, wood) {
  pen.save();
  pen.scale(1, -1);
  for (const { image, span } of wood) if (image) pen.drawImage(image, -span / 2, -span / 2, span, span);
  pen.restore();
}
