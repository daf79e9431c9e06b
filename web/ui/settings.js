// The player's own choices: their name, their control, sound, and the feel of their flick.

import { defaults, limits, stroke } from "../made/facts.js";
import { clamp } from "../maths.js";
import { memory, remember } from "../memory.js";
import { Hold, keepTouches, reportsOf } from "../stroke/hold.js";
import { button, make, Region } from "./dom.js";
import { openSheet } from "./sheet.js";

/** @import { Visit } from "../net/visit.js" */

const NAME_PAUSE = 400; // milliseconds after typing, before the others are told

/** @param {Visit | null} visit */
export function nameField(visit) {
  const field = make("input", {
    value: memory().name,
    maxlength: limits.MAX_NAME_LENGTH,
    autocomplete: "nickname",
    enterkeyhint: "done",
    placeholder: "What the others see",
  });
  let timer = 0;
  field.addEventListener("input", () => {
    remember(() => ({ name: wellFormed(field.value.trim()) }));
    clearTimeout(timer);
    timer = setTimeout(() => visit?.hello(), NAME_PAUSE);
  });
  field.addEventListener("change", () => visit?.hello());
  field.addEventListener("keydown", ({ key }) => key === "Enter" && field.blur());
  return make("label", "setting", make("span", {}, "Name"), field);
}

/** A limit on length can cut an emoji in half, which no host would read. @param {string} text */
export const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "");

/** @param {Visit | null} visit */
export const controlChoice = (visit) =>
  choice(
    "Shoot by",
    "control",
    [
      ["flick", "Flick"],
      ["slingshot", "Slingshot"],
    ],
    () => visit?.hello(),
  );

export const soundChoice = () =>
  choice("Sound", "sound", [
    [true, "On"],
    [false, "Off"],
  ]);

/**
 * @template {"control" | "sound"} Key
 * @param {string} label @param {Key} key @param {[ReturnType<typeof memory>[Key], string][]} options
 * @param {() => void} [changed]
 */
function choice(label, key, options, changed) {
  const region = new Region(make("div", { class: "row tabs", role: "group", "aria-label": label }));
  const show = () =>
    region.show(memory()[key], () =>
      options.map(([value, name]) => {
        const choose = () => {
          remember(() => ({ [key]: value }));
          show();
          changed?.();
        };
        return button(name, choose, { "aria-pressed": `${memory()[key] === value}` });
      }),
    );
  show();
  return make("div", "setting", make("span", {}, label), region.element);
}

/** @param {Visit | null} visit */
export function openSettings(visit) {
  const playing = visit?.table?.stage === "playing" && visit.table.you.length;
  const later = visit?.table?.setup.rated ? "A new name or control counts" : "A new name counts";
  openSheet("Settings", [
    nameField(visit),
    controlChoice(visit),
    playing ? make("p", "muted", `${later} from the next game.`) : null,
    soundChoice(),
    ...calibration(),
  ]);
}

/** The middle one of some natural strokes is to sink an open 20. */
function calibration() {
  const disc = make("span", { class: "chip", "data-colour": "cream" });
  const [note, pad] = [make("p", { class: "muted", role: "status" }), make("div", "pad", disc)];
  /** @type {number[]} */
  let paces = [];
  /** @type {Hold | null} */
  let hold = null;
  const tell = (/** @type {string} */ words) => note.replaceChildren(words);
  /** @param {number} pace @param {string} words */
  const settle = (pace, words) => {
    remember(() => ({ pace: Math.round(clamp(pace, stroke.PACE_LIMITS[0], stroke.PACE_LIMITS[1])) }));
    paces = [];
    tell(words);
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    for (const report of reportsOf(event)) hold?.add(...report);
    const reading = hold?.reading(event.timeStamp / 1000, event.type === "pointerup");
    if (reading || event.type === "pointerup") hold = null;
    if (!reading) return;
    paces = [...paces, reading.pace].sort((one, other) => one - other);
    if (paces.length < stroke.CALIBRATION_STROKES)
      tell(`${paces.length} of ${stroke.CALIBRATION_STROKES}. Again, just the same.`);
    else settle(paces[paces.length >> 1], "Done. That flick is now the right strength for a 20.");
  };
  pad.addEventListener("pointerdown", (event) => {
    const { x, y, width } = disc.getBoundingClientRect();
    hold = new Hold([x + width / 2, y + width / 2], width / 2, [0, -1]);
    pad.setPointerCapture(event.pointerId);
    follow(event);
  });
  keepTouches(pad);
  pad.addEventListener("pointermove", follow);
  pad.addEventListener("pointerup", follow);
  tell(
    `Flicks too hard or too soft? Flick up through this disc ${stroke.CALIBRATION_STROKES} times, as you would for a 20.`,
  );
  const reset = button("Use the usual strength", () =>
    settle(defaults.pace, "Your flick has the usual strength."),
  );
  return [make("h3", "caps", "Your flick"), note, pad, reset];
}
