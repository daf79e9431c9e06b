// What a phone keeps of its scorecards, so that neither a reload nor a lost connection loses a round.

import { newSecret } from "../../memory.js";

/**
 * @typedef {object} Held
 * @property {string} card the secret of the game that it is about
 * @property {Club.Round[] | null} unsent
 *
 * @typedef {{version: number, phone: string, boards: Record<string, Held>}} Pocket
 */

const KEY = "crokinole-cards";
const VERSION = 1;
const BOARDS_KEPT = 64;

/** @type {Pocket} */
let pocket = { version: VERSION, phone: newSecret(), boards: {} };

/** @param {(boards: Pocket["boards"]) => Pocket["boards"]} change */
function update(change) {
  /** @type {Pocket | null} */
  let stored = null;
  try {
    stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    // Storage is switched off, or holds something else: this tab goes on with what it knows.
  }
  if (stored?.version === VERSION) pocket = { ...pocket, ...stored };
  pocket.boards = change(pocket.boards);
  try {
    if (!(stored && stored.version > VERSION)) localStorage.setItem(KEY, JSON.stringify(pocket));
  } catch {
    // As above.
  }
}

update((boards) => boards);

/** Tells this phone's card from another's. */
export const phone = () => pocket.phone;

/** @param {string} board its secret @returns {Held} */
export const heldAt = (board) => pocket.boards[board] ?? { card: "", unsent: null };

/** @param {string} board @param {Held} held */
export const hold = (board, held) =>
  update(({ [board]: _, ...others }) =>
    Object.fromEntries([...Object.entries(others), [board, held]].slice(-BOARDS_KEPT)),
  );
