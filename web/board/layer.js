// One canvas over a part of the window, whose pen draws in the board's millimetres.

export class Layer {
  #floats;
  #transform = new DOMMatrix();

  /** One that `floats` is clear, and is placed here; the other fills the window. @param {HTMLCanvasElement} canvas @param {boolean} floats */
  constructor(canvas, floats) {
    this.#floats = floats;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: floats }));
  }

  /** @param {DOMRect} area @param {number} density @param {DOMMatrix} toScreen */
  cover({ x, y, width, height }, density, toScreen) {
    const { canvas } = this.pen;
    const size = { width: Math.ceil(width * density), height: Math.ceil(height * density) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    if (this.#floats)
      Object.assign(canvas.style, {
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
