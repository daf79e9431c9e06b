// Over the board: what holds the table up, and anything that this player must answer.

import { button, isolated, make } from "./dom.js";
import { openSeats } from "./seats.js";

/** @import { Visit } from "../net/visit.js" */
/** @import { Child } from "./dom.js" */

/** @param {Child[]} words @param {Child[]} answers */
const notice = (words, ...answers) => make("div", "notice panel", make("p", {}, ...words), ...answers);

/** @param {Visit} visit @param {Wire.TableState} state */
export function question(visit, { knocks: [knock], undo, you, words }) {
  if (undo?.awaited.some((seat) => you.includes(seat))) {
    const answer = (/** @type {boolean} */ yes) => () => visit.ask({ type: "answer", yes });
    return notice([words], button("No", answer(false)), button("Allow", answer(true), { class: "primary" }));
  }
  if (undo && you.includes(undo.seat))
    return notice(
      ["Waiting for the others to agree"],
      button("Withdraw", () => visit.ask({ type: "answer", yes: false })),
    );
  if (!knock) return null;
  const admit = (/** @type {boolean} */ yes) => () => visit.ask({ type: "admit", knock: knock.knock, yes });
  const asks = [isolated(knock.name), ` asks to ${knock.watch ? "watch" : "play"}`];
  return notice(asks, button("No", admit(false)), button("Let in", admit(true), { class: "primary" }));
}

/** @param {Visit} visit @param {Wire.TableState} state */
export function banner(visit, state) {
  if (visit.trouble) return notice([visit.trouble]);
  const canHandOver = state.head && state.awaited.length > 0 && !state.setup.rated;
  const waiting = state.stage === "playing" && state.words;
  return (
    question(visit, state) ??
    (waiting && notice([state.words], canHandOver && button("Players", () => openSeats(visit))))
  );
}
