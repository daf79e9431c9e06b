// The small-step buttons and the main one. A small screen shows one setting at a time.

import { button, icon, make } from "./dom.js";
import { capOf } from "./keys.js";
import { percent, sideways } from "./status.js";

/** @import { Setting } from "../play/aim.js" */
/** @import { Playhead } from "../play/playhead.js" */
/** @import { Shooting } from "../play/shooting.js" */
/** @import { Icon } from "./dom.js" */

const [REPEAT_AFTER, REPEAT_EVERY] = [350, 60]; // milliseconds
/** @type {Record<Setting, {label: string, ways: [Icon, string][], read: (flick: Wire.Flick) => string}>} */
const SETTINGS = {
  place: {
    label: "Place",
    ways: [
      ["left", "left"],
      ["right", "right"],
    ],
    read: ({ place }) => sideways(place),
  },
  aim: {
    label: "Aim",
    ways: [
      ["turn-left", "left"],
      ["turn-right", "right"],
    ],
    read: ({ aim }) => sideways(aim),
  },
  strength: {
    label: "Strength",
    ways: [
      ["minus", "less"],
      ["plus", "more"],
    ],
    read: ({ speed }) => percent(speed),
  },
  spin: {
    label: "Spin",
    ways: [
      ["minus", "less"],
      ["plus", "more"],
    ],
    read: ({ spin }) => `${Math.round(spin)}°/s`,
  },
};
const ORDER = /** @type {Setting[]} */ (Object.keys(SETTINGS));

/** Writing the same again would have a screen reader repeat it. @param {HTMLElement} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export class Steppers {
  #shooting;
  #rows;
  #label = make("span");
  #main;
  /** @type {Setting} */
  #current = "place";

  /** @param {Shooting} shooting @param {() => void} changed */
  constructor(shooting, changed) {
    this.#shooting = shooting;
    this.#main = button(
      [this.#label, make("kbd", { "aria-hidden": "true" }, capOf("SHOOT"))],
      () => this.#main.ariaDisabled === "true" || shooting.press(),
      { id: "main" },
    );
    this.#rows = ORDER.map((setting) => this.#row(setting, changed));
    this.elements = [...this.#rows.map((row) => row.element), this.#main];
  }

  /** @param {Playhead} playhead @param {boolean} seated */
  show({ phase, skippable }, seated) {
    const { aim, allowed, made } = this.#shooting;
    const awaitsFinger = allowed.control === "flick" && !aim?.dialled;
    for (const { setting, element, value, steps } of this.#rows) {
      const unset = setting === "strength" && aim && awaitsFinger && !this.#shooting.gesture?.armed;
      const flick = unset ? null : (aim?.flick ?? made);
      write(value, flick ? SETTINGS[setting].read(flick) : "–");
      element.hidden = !seated;
      element.classList.toggle("current", setting === this.#current);
      element.classList.toggle("idle", !aim);
      for (const step of steps)
        step.ariaDisabled = `${!aim || (setting === "strength" && !allowed.slingshot)}`;
    }
    write(this.#label, phase === "round-over" ? "Continue" : skippable || !seated ? "Skip" : "Shoot");
    const ready = Boolean(aim && !awaitsFinger);
    this.#main.ariaDisabled = `${!(ready || skippable)}`;
    this.#main.className = ready || phase === "round-over" ? "primary" : "";
  }

  /** @param {Setting} setting @param {() => void} changed */
  #row(setting, changed) {
    const { label, ways } = SETTINGS[setting];
    const value = make("b");
    const steps = ways.map(([picture, way], index) =>
      this.#step(setting, 2 * index - 1, picture, `${label} ${way}`),
    );
    const next = button(
      icon("loop"),
      (event) => {
        const index = (ORDER.indexOf(setting) + 1) % ORDER.length;
        this.#current = ORDER[index];
        changed();
        if (!event.detail) requestAnimationFrame(() => this.#rows[index].next.focus());
      },
      { class: "next", "aria-label": "Next setting" },
    );
    const reading = make("div", "reading", make("small", {}, label), value, next);
    const element = make(
      "div",
      { class: "stepper panel", role: "group", "aria-label": label },
      steps[0],
      reading,
      steps[1],
    );
    return { setting, element, value, steps, next };
  }

  /** It repeats while it is held. @param {Setting} setting @param {number} direction @param {Icon} picture @param {string} label */
  #step(setting, direction, picture, label) {
    let [timer, repeated] = [0, false];
    const step = (/** @type {MouseEvent} */ event) => this.#shooting.step(setting, direction, event.shiftKey);
    const element = button(icon(picture), (event) => (repeated && event.detail) || step(event), {
      "aria-label": label,
    });
    const repeat = (/** @type {PointerEvent} */ event) => {
      repeated = true;
      step(event);
      if (this.#shooting.aim) timer = setTimeout(repeat, REPEAT_EVERY, event);
    };
    element.addEventListener("pointerdown", (event) => {
      repeated = false;
      clearTimeout(timer);
      timer = setTimeout(repeat, REPEAT_AFTER, event);
    });
    for (const end of ["pointerup", "pointerleave", "pointercancel"])
      element.addEventListener(end, () => clearTimeout(timer));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    return element;
  }
}
