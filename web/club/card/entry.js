// The form for one round: who won it, and each side's 20s.

import { button, icon, isolated, make } from "../../ui/dom.js";
import { named } from "../parts.js";

/**
 * @typedef {object} Entry
 * @property {number} index of the round
 * @property {[number, number] | null} points
 * @property {[number, number]} twenties
 */

/** @param {Club.Scorecard} card @param {Entry} entry @param {(entry: Entry) => void} changed */
export function entryFields({ game, outcomes, most_twenties }, entry, changed) {
  const choices = outcomes.map(({ points, label }) =>
    button(isolated(label), () => changed({ ...entry, points }), {
      "aria-pressed": `${`${points}` === `${entry.points}`}`,
    }),
  );
  const counters = game.names.map((name, side) => {
    const count = entry.twenties[side];
    const step = (/** @type {number} */ by) => () => {
      const [a, b] = entry.twenties;
      changed({ ...entry, twenties: side ? [a, b + by] : [a + by, b] });
    };
    return make(
      "div",
      "counter",
      make("p", {}, named(name), make("span", "muted", "20s")),
      button(icon("minus"), step(-1), { "aria-label": `One 20 fewer for ${name}`, disabled: count === 0 }),
      make("output", { "aria-label": `20s for ${name}` }, count),
      button(icon("plus"), step(1), {
        "aria-label": `One 20 more for ${name}`,
        disabled: count >= most_twenties,
      }),
    );
  });
  return [make("div", "outcomes", ...choices), make("div", "counters", ...counters)];
}
