// The desktop game's keys. As there, a key is known by its place on the keyboard.

import { keys } from "../made/facts.js";
import { sheetIsOpen } from "./sheet.js";

/** @typedef {keyof typeof keys} Action */

const ACTIONS = /** @type {Action[]} */ (Object.keys(keys));
/** @type {Record<string, string>} */
const CODES = { "[": "bracketleft", "]": "bracketright", ",": "comma", ".": "period" };
/** @type {Record<string, string>} */
const CAPS = {
  arrow_left: "←",
  arrow_right: "→",
  arrow_up: "↑",
  arrow_down: "↓",
  escape: "Esc",
  space: "Space",
};

/** @param {KeyboardEvent} event @param {"table" | "replay"} context @returns {Action | undefined} */
export function actionOf(event, context) {
  if (sheetIsOpen() || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const code = event.code.toLowerCase().replace(/^(key|numpad)/, "");
  const pressesIt = event.target instanceof HTMLButtonElement && ["space", "enter"].includes(code);
  const movesIt = event.target instanceof HTMLInputElement && code.startsWith("arrow");
  if (pressesIt || movesIt) return undefined;
  return ACTIONS.find(
    (action) =>
      keys[action][context] && keys[action].keys.some((key) => (CODES[key] ?? key.replace("_", "")) === code),
  );
}

/** @param {Action} action */
export function capOf(action) {
  const [key] = keys[action].keys;
  return CAPS[key] ?? key.toUpperCase();
}

export function describeKeys() {
  const atTable = ACTIONS.filter((action) => keys[action].table);
  const topics = [...new Set(atTable.map((action) => keys[action].topic))];
  const caps = (/** @type {string} */ topic) =>
    atTable.filter((each) => keys[each].topic === topic).map(capOf);
  return `${topics.map((topic) => `${topic}: ${caps(topic).join(" ")}`).join(". ")}. Shift makes steps finer.`;
}
