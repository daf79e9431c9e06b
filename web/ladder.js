// Playing alone: five levels, each unlocked by beating the last.

import { levels } from "./made/facts.js";
import { memory, remember, rememberSeat } from "./memory.js";
import { openTable } from "./net/http.js";

/** @typedef {keyof typeof levels} Rung */

export const RUNGS = /** @type {Rung[]} */ (Object.keys(levels));

/** @param {string} level @param {string} outcome */
export const count = (level, outcome) =>
  Object.values(memory().ladder).filter((result) => result.level === level && result.outcome === outcome)
    .length;

/** @param {Rung} level */
export const isUnlocked = (level) => level === RUNGS[0] || count(RUNGS[RUNGS.indexOf(level) - 1], "won") > 0;

/** @param {Wire.Setup} setup @returns {Rung | undefined} */
export const rungAbove = (setup) => RUNGS[RUNGS.indexOf(/** @type {Rung} */ (setup.players[1].level)) + 1];

/** Opens a table against that level, and goes to it. @param {Rung} level */
export async function challenge(level) {
  const { play } = await openTable({ seats: [null, level] });
  if (!play) return;
  rememberSeat(play, { ladder: true });
  location.hash = play;
}

/** Counting a game again changes nothing. @param {Wire.Game} game @param {Wire.Scene} end */
export function countResult(game, { winner }) {
  const { level } = game.setup.players[1];
  const outcome = winner === null ? "drawn" : winner === 0 ? "won" : "lost";
  if (level) remember(({ ladder }) => ({ ladder: { ...ladder, [game.game]: { level, outcome } } }));
}
