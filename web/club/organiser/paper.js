// What is printed: the draw, a code for each board, and scorecards to fill in by hand.

import { button, isolated, make, Region } from "../../ui/dom.js";
import { dashed, link, qrCode, rankingTable } from "../parts.js";
import { menu } from "./forms.js";

/** @import { Office } from "./office.js" */

export const SHEETS = { codes: "Board codes", draw: "Draw", cards: "Blank cards", standings: "Standings" };
const LINES_ON_A_SMALL_CARD = 6;

/** @param {Office} office @param {string} id @param {string} sheet */
export function paperPage(office, id, sheet) {
  const [tools, paper] = [new Region(make("nav", "tools")), new Region(make("main", `paper ${sheet}-sheet`))];
  let address = "";
  const watch = office.watch(
    () => `event/${id}/paper?${new URLSearchParams({ address, sheet })}`,
    (/** @type {Club.Paper} */ facts) => {
      const hasCodes = sheet === "codes";
      document.title = facts.name;
      tools.show([facts.addresses, facts.warning], () => {
        const addresses = menu(
          facts.addresses.map((each) => [each, each]),
          facts.address,
        );
        addresses.ariaLabel = "Address in the codes";
        addresses.addEventListener("change", () => {
          address = addresses.value;
          watch.refresh();
        });
        return [
          link("Back", office.href("event", id)),
          hasCodes && facts.addresses.length > 1 && addresses,
          button("Print", () => print(), { class: "primary" }),
          hasCodes && facts.warning && make("p", "refusal", facts.warning),
        ];
      });
      paper.show(facts, () =>
        hasCodes
          ? tiles(facts)
          : sheet === "cards"
            ? cards(facts)
            : sheet === "standings"
              ? standings(facts)
              : draw(facts),
      );
    },
  );
  return make("div", {}, tools.element, paper.element);
}

/** @param {Club.Paper} paper @param {string} note */
const title = ({ name, date, stage }, note) =>
  make(
    "header",
    {},
    make("h1", {}, isolated(name)),
    make("p", {}, [date, stage || "Not drawn yet", note].filter(Boolean).join(" · ")),
  );

/** @param {Club.Paper} paper */
function draw(paper) {
  const line = (/** @type {Club.GameShown} */ { board, names, points, state }) =>
    make(
      "tr",
      {},
      make("td", "number", board),
      make("td", "name", isolated(names[0])),
      make("td", "result", state === "done" && points && dashed(points)),
      make("td", "name", isolated(names[1])),
    );
  const rounds = paper.draw.map(({ title, games, resting }) =>
    make(
      "section",
      {},
      make("h2", {}, title),
      make("table", {}, ...games.map(line)),
      resting && make("p", {}, resting),
    ),
  );
  return [
    title(paper, `Each game: ${paper.terms.toLowerCase()} · By board; the name on the left shoots first`),
    make("div", "rounds", ...rounds),
  ];
}

/** @param {Club.Paper} paper */
const standings = (paper) => [
  title(paper, paper.status),
  ...paper.rankings.map((each) => rankingTable(each)),
];

/** @param {Club.Paper} paper */
function tiles({ name, codes }) {
  /** @param {Club.Code} code @param {string} heading @param {string} purpose */
  const tile = (code, heading, purpose) =>
    make(
      "section",
      {},
      make("h2", {}, heading),
      make("a", { href: code.url, target: "_blank" }, qrCode(code)),
      make("p", {}, purpose),
      make("small", {}, isolated(name)),
    );
  return codes.map((code, index) =>
    index < codes.length - 1
      ? tile(code, `Board ${index + 1}`, "Scan to keep the score")
      : tile(code, "Draw and standings", "Scan to follow the event"),
  );
}

/** One page of them. @param {Club.Paper} paper */
function cards({ name, terms, rounds }) {
  const blanks = (/** @type {number} */ count) => Array.from({ length: count }, () => make("td"));
  const row = (/** @type {string | number} */ label) => make("tr", {}, make("th", {}, label), ...blanks(4));
  const card = () =>
    make(
      "section",
      {},
      make("div", "spread", make("h2", {}, isolated(name)), make("small", {}, terms)),
      make("p", "blanks", make("span", {}, "Draw round"), make("span", {}, "Board")),
      make(
        "table",
        {},
        make(
          "tr",
          "names",
          make("th", {}, "Name"),
          make("td", { colspan: 2 }, "shoots first"),
          make("td", { colspan: 2 }),
        ),
        make(
          "tr",
          "labels",
          ...["Round", "Points", "20s", "Points", "20s"].map((label) => make("th", {}, label)),
        ),
        ...Array.from({ length: rounds }, (_, index) => row(index + 1)),
        row("Total"),
      ),
    );
  const isSmall = rounds <= LINES_ON_A_SMALL_CARD;
  return [make("div", isSmall ? "six" : "four", ...Array.from({ length: isSmall ? 6 : 4 }, card))];
}
