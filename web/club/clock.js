// The round timer. It counts on from what the host last said, so this device's own time does not matter.

import { make } from "../ui/dom.js";

const TICK = 250; // milliseconds
const LAST_MINUTE = 60;

export class RoundClock {
  element = make("time", { class: "clock", role: "timer", "aria-label": "Time left", hidden: true });
  /** @type {Club.Clock | null} */
  #clock = null;
  #setAt = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticking = setInterval(() => this.#draw(), TICK);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {Club.Clock | null} clock */
  set(clock) {
    [this.#clock, this.#setAt] = [clock, performance.now()];
    this.#draw();
  }

  #draw() {
    this.element.hidden = !this.#clock;
    if (!this.#clock) return;
    const { left, running } = this.#clock;
    const seconds = Math.max(0, Math.ceil(left - (running ? (performance.now() - this.#setAt) / 1000 : 0)));
    const text = seconds ? `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}` : "Time";
    if (this.element.textContent !== text) this.element.textContent = text;
    const state = !seconds ? "up" : !running ? "paused" : seconds <= LAST_MINUTE ? "ending" : "running";
    if (this.element.dataset.state !== state) this.element.dataset.state = state;
  }
}
