// One game's sheet: its score to enter or correct, the phones' cards, forfeits, and its table.

import { button, make, Region } from "../../ui/dom.js";
import { confirmFirst, reporting } from "../../ui/sheet.js";
import { dashed, link, named, tableLinks } from "../parts.js";
import { formSheet, numberBox } from "./forms.js";
import { isOutOfDate, propose } from "./preview.js";

/** @import { EventPage } from "./event.js" */

/** @param {Club.EventPage} page @param {string} id */
const gameIn = ({ stages }, id) =>
  stages.flatMap((stage) => stage.rounds.flatMap((round) => round.games)).find((game) => game.id === id);

/** @param {EventPage} event @param {string} fixture */
export function openScore(event, fixture) {
  const { office, id, page } = event;
  const game = gameIn(page, fixture);
  if (!game) return;
  const cards = page.cards[fixture];
  const hasResult = game.state === "done" || Boolean(cards?.result);
  /** @param {string} title @param {Club.Step} step */
  const previewed = (title, step) => propose(office, id, { title, label: "Confirm", steps: () => [step] });
  /** @param {string} title @param {Club.Score | null} score */
  const scored = (title, score) => previewed(title, { type: "score", fixture, score });
  const { elements, read } = totalFields(game, hasResult);

  /** A first result needs no preview, unless a phone has got in first. */
  async function save() {
    /** @type {Club.Alter} */
    const order = { type: "alter", event: id, steps: [{ type: "score", fixture, score: read() }] };
    const { state } = gameIn(event.page, fixture) ?? {};
    try {
      if (state === "now" || state === "later")
        return await office.order({ ...order, revision: event.page.revision });
    } catch (error) {
      if (!isOutOfDate(error)) throw error;
    }
    await office.post("order", { ...order, preview: true }); // so that a refusal leaves the figures to mend
    scored(hasResult ? "Correct the score" : "Enter the score", read());
  }

  const forfeits = game.names.map((name, side) =>
    button(
      ["Forfeit by", named(name)],
      () => previewed("Forfeit", { type: "forfeit", fixture, winner: side ? 0 : 1 }),
      { class: "quiet" },
    ),
  );
  const clear = hasResult ? "Clear the result" : cards && "Discard the cards";
  const table = new Region(make("div", "stack"));
  const after = [
    !hasResult && table.element,
    make(
      "div",
      "row wrapped lesser",
      ...forfeits,
      clear && button(clear, () => scored(clear, null), { class: "quiet danger" }),
    ),
  ];
  const content = [...(cards ? cardParts(game, cards, scored) : []), ...elements];
  formSheet(`Board ${game.board}`, content, "Save", save, after, () =>
    table.show(event.page.tables[fixture] ?? null, () => tableParts(event, fixture)),
  );
}

/** @param {Club.GameShown} game @param {boolean} hasResult */
function totalFields({ names, points, twenties }, hasResult) {
  const [won, sunk] = [points, twenties].map((pair, kind) =>
    names.map((name, side) =>
      numberBox(
        hasResult ? pair?.[side] : undefined,
        kind
          ? { "aria-label": `20s for ${name}`, required: false, placeholder: 0 }
          : { "aria-label": `Points for ${name}` },
      ),
    ),
  );
  /** @param {HTMLInputElement[]} boxes @returns {[number, number]} */
  const pair = ([a, b]) => [Number(a.value), Number(b.value)];
  const lines = names.flatMap((name, side) => [named(name), won[side], sunk[side]]);
  return {
    elements: [
      make("div", "totals", make("span"), make("small", {}, "Points"), make("small", {}, "20s"), ...lines),
    ],
    /** @returns {Club.Score} */
    read: () => ({ points: pair(won), twenties: pair(sunk), rounds: [], game: "", walkover: false }),
  };
}

/** The cards side by side. @param {Club.GameShown} game @param {Club.Cards} cards @param {(title: string, score: Club.Score) => unknown} use */
function cardParts({ names }, { cards, disputed, result }, use) {
  const versions = [
    ...cards,
    ...(result && disputed.length ? [{ name: "The result", rounds: result.rounds, score: result }] : []),
  ];
  /** @param {Club.Round | Club.Score | null | undefined} figures */
  const cell = (figures) =>
    make(
      "td",
      {},
      ...(figures
        ? [make("b", {}, dashed(figures.points)), make("small", {}, ` 20s ${dashed(figures.twenties)}`)]
        : []),
    );
  const rounds = Array.from({ length: Math.max(...versions.map((each) => each.rounds.length)) }, (_, index) =>
    make(
      "tr",
      disputed.includes(index + 1) ? "disputed" : "",
      make("th", {}, `Round ${index + 1}`),
      ...versions.map((each) => cell(each.rounds[index])),
    ),
  );
  const choices = versions.map(({ name, score }) =>
    make(
      "td",
      {},
      score &&
        button("Use this", () => use("Settle the score", score), {
          "aria-label": `Use ${name.toLowerCase()}`,
        }),
    ),
  );
  const table = make(
    "table",
    "cards",
    make("tr", {}, make("th"), ...versions.map(({ name }) => make("th", {}, name))),
    ...rounds,
    versions.some((each) => each.score) &&
      make("tr", "sum", make("th", {}, "Game"), ...versions.map((each) => cell(each.score))),
    disputed.length > 0 && make("tr", {}, make("th"), ...choices),
  );
  return [make("p", {}, named(names[0]), " v ", named(names[1])), make("div", "scrolls", table)];
}

/** @param {EventPage} event @param {string} fixture */
function tableParts({ office, id, page }, fixture) {
  const table = page.tables[fixture];
  const book = (/** @type {boolean} */ wanted) =>
    reporting(office.order({ type: "book", event: id, fixture, wanted }));
  if (!table) return [button("Play it on screen", () => book(true), { class: "quiet" })];
  const close = () =>
    confirmFirst("Close this table?", "What has been played there does not count.", "Close it", () =>
      book(false),
    );
  const isShared = table.together && table.seats.filter((seat) => seat.secret).length > 1;
  return [
    make("h3", "caps", "On screen: the result enters itself"),
    make(
      "div",
      "row wrapped",
      ...tableLinks(table, "_blank"),
      isShared && link("All at this screen", `./#${table.together}`, { target: "_blank" }),
      button("Close the table", close, { class: "quiet danger" }),
    ),
  ];
}
