// The organiser's buttons for the round timer.

import { button, make, Region } from "../../ui/dom.js";
import { reporting } from "../../ui/sheet.js";
import { RoundClock } from "../clock.js";
import { field, formSheet, numberBox } from "./forms.js";

/** @import { Office } from "./office.js" */

export class TimerControls {
  #buttons = new Region(make("div", "tools"));
  #clock;
  #press;

  /** @param {Office} office @param {string} event */
  constructor(office, event) {
    /** @param {Club.Press} press @param {number} [length] */
    this.#press = (press, length) => office.order({ type: "timer", event, press, length });
    this.#clock = new RoundClock(office.signal);
    this.element = make("div", { class: "timer", hidden: true }, this.#clock.element, this.#buttons.element);
  }

  /** @param {Club.Clock | null} clock */
  show(clock) {
    this.element.hidden = !clock;
    this.#clock.set(clock);
    if (!clock) return;
    const { length, running, started } = clock;
    this.#buttons.show([length, running, started], () => [
      running
        ? button("Pause", () => reporting(this.#press("pause")))
        : button(started ? "Go on" : "Start timer", () => reporting(this.#press("start"))),
      started
        ? button("Reset", () => reporting(this.#press("reset")))
        : button("Length", () => this.#setLength(length)),
    ]);
  }

  /** @param {number} length */
  #setLength(length) {
    const minutes = numberBox(Math.ceil(length / 60));
    formSheet("Round timer", [field("Minutes", minutes)], "Set", () =>
      this.#press("reset", 60 * Number(minutes.value)),
    );
  }
}
