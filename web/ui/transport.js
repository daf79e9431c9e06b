// The replay's controls.

import { button, icon, make, Region, tool } from "./dom.js";

/** @import { Replay } from "../play/replay.js" */
/** @import { Action } from "./keys.js" */

const FRAME = 1 / 120; // seconds

export class Transport {
  #buttons = new Region(make("div", "buttons"));
  #slider = make("input", { type: "range", min: 0, "aria-label": "Shot" });
  #changed;
  #leave;

  /** @param {Replay} replay @param {() => void} changed @param {() => void} leave */
  constructor(replay, changed, leave) {
    this.replay = replay;
    this.#changed = changed;
    this.#leave = leave;
    this.#slider.max = `${replay.shots.length - 1}`;
    this.#slider.addEventListener("input", () => {
      replay.show(this.#slider.valueAsNumber);
      changed();
    });
    this.elements = [make("div", "transport panel", this.#slider, this.#buttons.element)];
  }

  show() {
    const { index, shots, playing, slow, close } = this.replay;
    this.#slider.value = `${index}`;
    const act = (/** @type {Action} */ action) => () => this.act(action);
    const zoom = () => {
      this.replay.close = !close;
      this.#changed();
    };
    this.#buttons.show([index, playing, slow, close], () => [
      tool("previous", "Earlier", act("SHOT_BACK"), { disabled: index === 0 }),
      tool(playing ? "pause" : "play", playing ? "Pause" : "Play", act("PLAY"), { class: "tool primary" }),
      tool("next", "Later", act("SHOT_ON"), { disabled: index === shots.length - 1 }),
      button("Slow", act("SLOW_MOTION"), { "aria-pressed": `${slow}` }),
      tool("zoom", "Close up", zoom, { "aria-pressed": `${close}` }),
      button([icon("cross"), make("span", "label", "Leave")], this.#leave, {
        class: "tool",
        "aria-label": "Leave the replay",
      }),
    ]);
  }

  /** @param {Action} action */
  act(action) {
    const { replay } = this;
    if (action === "PLAY") replay.toggle();
    if (action === "SLOW_MOTION") replay.toggleSlow();
    if (action === "SHOT_BACK" || action === "SHOT_ON")
      replay.show(replay.index + (action === "SHOT_ON" ? 1 : -1));
    if (action === "FRAME_BACK" || action === "FRAME_ON")
      replay.seek(replay.time + (action === "FRAME_ON" ? FRAME : -FRAME));
    if (action === "REPLAY") replay.show(replay.index);
    if (action === "BACK") this.#leave();
    this.#changed();
  }
}
