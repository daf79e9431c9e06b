// The cards that end a round and a game.

import { rungAbove } from "../ladder.js";
import { levels } from "../made/facts.js";
import { downloadGame } from "../net/http.js";
import { button, chip, icon, isolated, make } from "./dom.js";
import { challengeButton } from "./home.js";
import { reporting } from "./sheet.js";

/** @import { Playhead } from "../play/playhead.js" */
/** @import { Table } from "./table.js" */

const ROUNDS_SHOWN = 5;

const cameFromTheEvent = () => history.length > 1 && document.referrer.endsWith("/club");

/** @param {Wire.Setup} setup @param {number} side */
function sideName({ players, rules, colours }, side) {
  const names = players.filter((_, seat) => seat % rules.sides === side).map(({ name }) => name);
  return make("th", { scope: "row" }, chip(colours[side]), isolated(names.join(" & ")));
}

/** @param {Wire.Setup} setup @param {Wire.RoundEnd} ending */
export function roundCard(setup, { result, sums, words }) {
  const rows = sums.map((sum, side) =>
    make(
      "tr",
      {},
      sideName(setup, side),
      make("td", "sum muted", sum),
      make("td", {}, make("b", {}, result.totals[side])),
      make("td", "gain", result.points[side] > 0 && `+${result.points[side]}`),
    ),
  );
  return make("section", "card round panel", make("h2", {}, words), make("table", {}, ...rows));
}

/** @param {Table} table @param {Wire.TableState} state @param {Playhead} playhead */
export function gameCard(table, state, { scene, entry, log }) {
  const { visit } = table;
  const rounds = [...scene.rounds.entries()].slice(-ROUNDS_SHOWN);
  const numbers = rounds.map(([index]) => make("th", { scope: "col" }, index + 1));
  const head = make(
    "tr",
    "muted",
    make("td", {}, rounds.length > 0 && "Round"),
    ...numbers,
    make("th", { scope: "col" }, "Points"),
  );
  const rows = scene.points.map((points, side) =>
    make(
      "tr",
      {},
      sideName(log.setup, side),
      ...rounds.map(([, round]) => make("td", round.points[side] ? "" : "muted", round.totals[side])),
      make("td", "total", points),
    ),
  );
  const next = visit.seat.ladder && scene.winner === 0 ? rungAbove(log.setup) : undefined;
  const onward = next && challengeButton(next, `Play the ${levels[next].label}`, { class: "primary" });
  const again = () => visit.ask({ type: "ready", ready: !state.ready });
  const said = [entry?.type === "conceded" && entry.words, state.words].filter(Boolean).join(". ");
  return make(
    "section",
    "card game panel",
    make(
      "div",
      "spread",
      make("h2", {}, scene.words.turn),
      button(icon("cross"), () => table.putResultAway(), { class: "quiet", "aria-label": "See the board" }),
    ),
    said && make("p", "muted", said),
    make("table", {}, head, ...rows),
    onward,
    make(
      "div",
      "row",
      state.event && cameFromTheEvent() && button("Next game", () => history.back(), { class: "primary" }),
      state.you.length > 0 &&
        !state.event &&
        button(state.ready ? "Cancel" : "Rematch", again, { class: state.ready || onward ? "" : "primary" }),
      button("Download", () => reporting(downloadGame(visit.secret))),
      visit.seat.ladder && button("Ladder", () => location.assign("#")),
    ),
  );
}
