// Tells somebody who is not looking at the board: by screen reader, in the tab's title, and with a buzz.

import { byId } from "./dom.js";
import { announce } from "./sheet.js";

/** @import { Visit } from "../net/visit.js" */
/** @import { Playhead } from "../play/playhead.js" */

const BUZZ = 40; // milliseconds
const TITLE = "Crokinole";

export class Herald {
  /** @type {Record<string, unknown>} */
  #told = {};

  /** It follows the log, since a hidden tab draws no frames. @param {Visit} visit */
  entitle({ table, log, ended, trouble }) {
    const mine = !ended && table?.you.some((seat) => seat === table.shooter);
    document.title = mine && log ? `${log.scene.words.turn} · ${TITLE}` : TITLE;
    const words = ended ? "" : trouble || table?.words;
    if (this.#isNew("table", words) && words) announce(words);
  }

  /** @param {Playhead} playhead */
  follow({ phase, scene, entry, shot, log }) {
    if (phase === "shot" || phase === "lining-up") return;
    const { players } = log.setup;
    if (this.#isNew("entry", entry) && entry)
      announce(shot ? `${players[shot.turn.before.shooter[0]].name}: ${entry.words}` : entry.words);
    if (phase === "round-over" && this.#isNew("round", shot)) announce(shot?.round_end?.words ?? "");
    if (!["aiming", "waiting", "over"].includes(phase) || !this.#isNew("scene", scene)) return;
    const figures = scene.over ? scene.points : scene.totals;
    const score = figures.map((figure, side) => `${log.setup.colours[side]} ${figure}`).join(", ");
    announce([scene.words.turn, scene.words.task, score].filter(Boolean).join(". "));
    byId("board").ariaLabel = describe(scene, log.setup);
    if (phase === "aiming" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  }

  /** @param {string} subject @param {unknown} value */
  #isNew(subject, value) {
    const fresh = this.#told[subject] !== value;
    this.#told[subject] = value;
    return fresh;
  }
}

/** @param {Wire.Scene} scene @param {Wire.Setup} setup */
function describe({ position }, { colours }) {
  const lying = position.discs.filter(([, , state]) => state === "board");
  return `The board: ${lying.map(([side, , , value]) => `${colours[side]} in the ${value}`).join(", ") || "empty"}`;
}
