// What the hall screen, the organiser's pages and paper all show: rankings, games, brackets and codes.

import { isolated, make } from "../ui/dom.js";

const SVG = "http://www.w3.org/2000/svg";
const QUIET_ZONE = 4; // modules

/** @param {string} text @param {string} [classes] */
export const named = (text, classes = "") => make("span", `name ${classes}`, isolated(text));

/** @param {[number, number]} pair */
export const dashed = (pair) => pair.join("–");

/** @param {string} label @param {string} href @param {import("../ui/dom.js").Attributes} attributes */
export const link = (label, href, attributes = {}) =>
  make("a", { class: "button", href, ...attributes }, label);

/** @param {Club.Ranking} ranking @param {(line: Club.Line) => Node} [nameCell] */
export function rankingTable({ title, headings, lines }, nameCell = (line) => named(line.name)) {
  const head = make(
    "tr",
    {},
    make("th", { class: "title", colspan: 2, scope: "col" }, isolated(title)),
    ...headings.map((heading) => make("th", { scope: "col", title: heading }, isolated(heading))),
  );
  const rows = lines.map((line) =>
    make(
      "tr",
      line.faded ? "faded" : "",
      make("td", "rank", line.rank),
      make(
        "th",
        { scope: "row" },
        make("div", {}, nameCell(line), line.note && make("small", {}, line.note)),
      ),
      ...line.figures.map((figure, index) =>
        make("td", index ? "" : "lead", line.struck.includes(index) ? make("s", {}, figure) : figure),
      ),
    ),
  );
  return make("table", "ranking", make("thead", {}, head), make("tbody", {}, ...rows));
}

/** The cells of one line of the draw. @param {Club.GameShown} game */
export const gameCells = ({ board, names, points, winner }) => [
  make("span", { class: "board", "aria-label": `Board ${board}` }, board),
  named(names[0], `first ${winner === 0 ? "won" : ""}`),
  make("span", points ? "score" : "score versus", points ? dashed(points) : "v"),
  named(names[1], winner === 1 ? "won" : ""),
];

/** @param {Club.Bracket} bracket */
export function bracketChart({ tiers, third }) {
  const columns = tiers.map((tier) => make("div", "tier", ...tierParts(tier)));
  if (third) columns.at(-1)?.append(make("div", "third", ...tierParts(third)));
  return make("div", "bracket", ...columns);
}

/** @param {Club.Tier} tier */
const tierParts = ({ title, ties }) => [
  make("h3", "caps", title),
  make("ol", {}, ...ties.map((tie) => make("li", {}, tieBox(tie)))),
];

/** @param {Club.TieShown} tie */
function tieBox({ names, scores, winner, note, bye }) {
  const lines = names.map((name, side) =>
    make(
      "p",
      winner === null || bye ? "" : winner === side ? "won" : "lost",
      named(name),
      make("b", {}, scores[side]),
    ),
  );
  return make("div", bye ? "tie bye" : "tie", make("div", {}, ...lines), note && make("small", {}, note));
}

/** @param {Club.Code} code */
export function qrCode({ url, modules }) {
  const [picture, path] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  const side = modules.length + 2 * QUIET_ZONE;
  const runs = modules.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1h-${run.length}z`),
  );
  path.setAttribute("d", runs.join(""));
  picture.setAttribute("viewBox", `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`);
  picture.setAttribute("class", "code");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", `QR code for ${url.split("#")[0]}`);
  picture.append(path);
  return picture;
}

/** The ways in to a game on screen. @param {Club.TableShown} table @param {string} [target] */
export const tableLinks = ({ seats, watch }, target) => [
  ...seats.map(
    ({ name, secret }) =>
      secret && link(`Play as ${name}`, `./#${secret}`, { class: "button primary", target }),
  ),
  link("Watch", `./#${watch}`, { target }),
];
