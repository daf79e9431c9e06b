// A card's rounds so far, side by side.

import { button, make } from "../../ui/dom.js";

/** @param {Club.Round | {points: [number, number], twenties: [number, number]}} round @param {number} side */
export const figures = ({ points, twenties }, side) =>
  make(
    "span",
    points[side] > points[1 - side] ? "figures won" : "figures",
    make("b", {}, points[side]),
    make("small", {}, twenties[side] > 0 && `${twenties[side]} × 20`),
  );

/**
 * @param {Club.Round[]} rounds
 * @param {(index: number) => string} remark on a round that is not simply in order
 * @param {number} open the round that is being entered
 * @param {(index: number) => void} choose
 */
export const roundLines = (rounds, remark, open, choose) =>
  rounds.map((round, index) =>
    button(
      [
        figures(round, 0),
        make("span", "which", `Round ${index + 1}`, remark(index) && make("small", {}, remark(index))),
        figures(round, 1),
      ],
      () => choose(index),
      { class: "played", "aria-pressed": `${index === open}`, "data-remark": remark(index) || undefined },
    ),
  );
