// The score panel: for each side its points, the round's count, 20s, discs left and the hammer.

import { chip, icon, isolated, make } from "./dom.js";

/**
 * The figures for a scene. Just after a round they are that round's, though the scene is the next one's.
 * While it is being counted, the totals are those of the discs `soFar`.
 * @param {Wire.Scene} scene @param {{entry: Wire.Played, before: Wire.Scene, soFar: Wire.Disc[] | null} | null} ending
 */
export function figuresOf(scene, ending) {
  const { position, totals, twenties, points, hammer, words, over } = scene;
  const live = { totals, twenties, points, hammer, left: position.left, round: words.round };
  if (!ending?.entry.round_end) return { ...live, shooter: over ? null : position.shooter[0] };
  const { entry, before, soFar } = ending;
  const sunk = entry.turn.verdict.discs.filter(([, , state]) => state === "twenty");
  return {
    totals: soFar
      ? points.map((_, side) =>
          soFar.reduce((sum, [owner, , , value]) => sum + (owner === side ? value : 0), 0),
        )
      : (entry.round_end?.result.totals ?? totals),
    twenties: points.map((_, side) => sunk.filter(([owner]) => owner === side).length),
    points: soFar ? before.points : points,
    hammer: null,
    left: points.map(() => 0),
    round: before.words.round,
    shooter: null,
  };
}

/** @param {Wire.TableState} table @param {Wire.Setup} setup @param {ReturnType<typeof figuresOf>} figures */
export function scores(table, setup, figures) {
  const { rules } = setup;
  const sides = figures.points.map((points, side) => {
    const seats = table.seats.flatMap((chair, seat) => (chair.side === side ? [seat] : []));
    const names = seats.flatMap((seat, index) => [
      index > 0 && " & ",
      make(
        "span",
        seat === figures.shooter && seats.length > 1 ? "shooter" : "",
        isolated(setup.players[seat].name),
      ),
    ]);
    const shooting = seats.some((seat) => seat === figures.shooter);
    return make(
      "li",
      { class: "side", "aria-current": shooting && "true" },
      make(
        "div",
        "who",
        chip(setup.colours[side]),
        make("b", {}, ...names),
        seats.some((seat) => table.you.includes(seat)) && make("small", {}, "you"),
      ),
      make("div", "points", make("span", "unseen", "Points "), points),
      make("div", "figures", figure("Count", figures.totals[side]), figure("20s", figures.twenties[side])),
      make(
        "div",
        { class: "left", "data-colour": setup.colours[side] },
        discsLeft(figures.left[side], (rules.discs_each * rules.players) / rules.sides),
        seats.some((seat) => seat === figures.hammer) && icon("hammer", "Has the hammer"),
      ),
    );
  });
  const header = make("header", {}, make("span", "muted", table.terms), make("b", "caps", figures.round));
  return [header, make("ul", { "data-sides": sides.length }, ...sides)];
}

/** @param {string} label @param {number} value */
const figure = (label, value) => make("span", {}, `${label} `, make("b", value ? "" : "muted", value));

/** A row of pips where there is room, and otherwise a number. @param {number} left @param {number} total */
function discsLeft(left, total) {
  const pips = Array.from({ length: total }, (_, index) => make("i", index < left ? "" : "played"));
  return make(
    "span",
    { class: "pips", role: "img", "aria-label": `Discs left: ${left}` },
    ...pips,
    make("b", {}, left),
  );
}
