// What waits for the organiser: phones that disagree, entrants who are level, and the next draw.

import { button, make } from "../../ui/dom.js";
import { orderList, tickBox } from "./forms.js";
import { propose } from "./preview.js";
import { openScore } from "./score.js";

/** @import { EventPage } from "./event.js" */

/** @param {string} words @param {string} kind @param {HTMLElement} action */
const notice = (words, kind, action) => make("div", `panel decision ${kind}`, make("p", {}, words), action);

/** @param {EventPage} event */
export function decisions(event) {
  const { cards, levels, advance, entrants } = event.page;
  const disputes = Object.entries(cards).filter(([, each]) => each.words);
  const needed = levels.filter((level) => level.needed);
  return [
    ...disputes.map(([game, { words }]) =>
      notice(
        words,
        "urgent",
        button("Settle it", () => openScore(event, game), { class: "alarming" }),
      ),
    ),
    ...needed.map((level) => levelNotice(event, level)),
    advance &&
      entrants.length > 0 &&
      button(advance, () => drawNext(event, needed.length > 0), { class: "primary advance" }),
  ];
}

/** @param {EventPage} event @param {Club.SharedRank} level */
export const levelNotice = (event, level) =>
  notice(
    level.words,
    level.needed ? "needed" : "",
    button(level.settled ? "Correct it" : "Enter a shoot-out", () => shootOut(event, level)),
  );

/** @param {EventPage} event @param {Club.SharedRank} level */
function shootOut({ office, id }, { stage, entrants }) {
  const order = [...entrants];
  const lookAgain = propose(office, id, {
    title: "Shoot-out",
    label: "Enter it",
    controls: [
      make("p", "muted", "Put them in the order in which they finished."),
      orderList(order, () => lookAgain()),
    ],
    steps: () => [{ type: "shoot-out", stage, order: order.map((each) => each.id) }],
  });
}

/** @param {EventPage} event @param {boolean} isLevel */
function drawNext({ office, id, page }, isLevel) {
  const bySeed = tickBox("Let their seeding decide", false);
  propose(office, id, {
    title: page.advance,
    label: "Draw",
    controls: [isLevel && bySeed.element],
    steps: () => [{ type: "advance", by_seed: bySeed.box.checked }],
  });
}
