// The draw, the standings and the brackets, as lists that can be measured before they are built.

import { isolated, make } from "../../ui/dom.js";
import { bracketChart, gameCells, rankingTable } from "../parts.js";
import { MOST_LINES } from "./layout.js";

/** @import { List } from "./layout.js" */

const LONGEST_NAME = 17; // ems
const MOST_TIES = 8; // down one screen
const FIGURES_SHOWN = 3;
const RESTING_LINES = 3;
const ruler = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));

/** In ems. @param {string} text */
function measured(text) {
  ruler.font = "600 100px Source, sans-serif";
  return ruler.measureText(text).width / 100;
}

/** @param {string[]} names */
const widest = (names) => Math.min(LONGEST_NAME, Math.max(4, ...names.map(measured)));

/** @param {Club.RoundShown} round @param {boolean} isNext @returns {List} */
export function roundList({ title, games, resting }, isNext) {
  const width = 2 * widest(games.flatMap((game) => game.names)) + 6;
  const restingLines = Math.min(RESTING_LINES, Math.ceil((0.6 * measured(resting)) / width));
  return {
    lines: games.length + restingLines,
    width,
    build: (from, to) =>
      make(
        "section",
        isNext ? "draw coming" : "draw",
        make(
          "h2",
          {},
          make("span", {}, isNext ? `Next: ${title}` : title),
          make("small", {}, "by board · left shoots first"),
        ),
        ...games
          .slice(from, to)
          .map((game) => make("p", { class: "game", "data-state": game.state }, ...gameCells(game))),
        to > games.length && make("p", "resting", resting),
      ),
  };
}

/** @param {Club.Ranking} ranking @returns {List} */
export function rankingList({ title, headings, lines }) {
  const brief = lines.map((line) => ({ ...line, note: "", figures: line.figures.slice(0, FIGURES_SHOWN) }));
  const shown = headings.slice(0, FIGURES_SHOWN);
  return {
    lines: lines.length,
    width: widest(lines.map((line) => line.name)) + 2.4 + 2.5 * shown.length,
    build: (from, to) => rankingTable({ title, headings: shown, lines: brief.slice(from, to) }),
  };
}

/** A large bracket loses its finished rounds, or else comes in parts. @param {Club.Bracket} bracket @returns {List[]} */
export function bracketLists({ title, tiers, third }) {
  const isOver = (/** @type {Club.Tier} */ tier) => tier.ties.every((tie) => tie.winner !== null);
  const shown = tiers.filter((tier) => tier.ties.length < MOST_TIES || !isOver(tier));
  const parts = Math.ceil(shown[0].ties.length / MOST_TIES);
  const width = widest(tiers.flatMap((tier) => tier.ties.flatMap((tie) => tie.names))) + 6;
  return Array.from({ length: parts }, (_, part) => {
    const own = shown.slice(0, 3).map(({ title, ties }) => ({
      title,
      ties: ties.slice((part * ties.length) / parts, ((part + 1) * ties.length) / parts),
    }));
    const hasFinal = own.length === shown.length;
    const heading = parts > 1 ? `${title}, part ${part + 1} of ${parts}` : title;
    const chart = () => bracketChart({ title, tiers: own, third: hasFinal ? third : null });
    return {
      lines: Math.min(MOST_LINES - 1, Math.max(third ? 11 : 4, 3 * own[0].ties.length + 1)),
      width: own.length * width,
      build: () => make("section", "knockout", make("h2", {}, isolated(heading)), chart()),
    };
  });
}
