// One canvas over a part of the window, whose pen draws in the board's millimetres.

export class Layer {
  #canvas;
  #floats;
  #transform = new DOMMatrix();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {boolean} floats whether it is clear, and is placed here; if not, it fills the window
   */
  constructor(canvas, floats) {
    this.#canvas = canvas;
    this.#floats = floats;
    // Drawn off screen, a frame goes straight to the compositor, at half the cost to the page's thread.
    const surface = (floats && canvas.transferControlToOffscreen?.()) || canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (surface.getContext("2d", { alpha: floats }));
  }

  /** @param {DOMRect} area @param {number} density @param {DOMMatrix} toScreen */
  cover({ x, y, width, height }, density, toScreen) {
    const surface = this.pen.canvas;
    const size = { width: Math.ceil(width * density), height: Math.ceil(height * density) };
    if (surface.width !== size.width || surface.height !== size.height) Object.assign(surface, size);
    if (this.#floats)
      Object.assign(this.#canvas.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    this.#transform = new DOMMatrix()
      .scale(size.width / width, size.height / height)
      .translate(-x, -y)
      .multiply(toScreen);
  }

  clear() {
    const { pen } = this;
    pen.resetTransform();
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.setTransform(this.#transform);
    return pen;
  }
}
