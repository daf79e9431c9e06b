// The draw beside the standings. A round's games are built only while it is open: there may be 2,016 of them.

import { button, isolated, make, Region } from "../../ui/dom.js";
import { bracketChart, dashed, gameCells, rankingTable } from "../parts.js";
import { levelNotice } from "./decisions.js";
import { openScore } from "./score.js";

/** @import { EventPage } from "./event.js" */

export class Games {
  /** @type {Map<string, boolean>} rounds that the organiser has opened or closed */
  #opened = new Map();
  /** @type {number | null} null follows the stage being played */
  #stage = null;
  #showsEarlier = false;
  #stages = new Region(make("div", "tools stages"));
  #draw = new Region(make("div", "stack"));
  #tables = new Region(make("div", "stack wide"));
  #event;
  element = make(
    "div",
    "stack wide",
    this.#stages.element,
    make("div", "halves", this.#draw.element, this.#tables.element),
  );

  /** @param {EventPage} event */
  constructor(event) {
    this.#event = event;
  }

  /** @param {Club.EventPage} page */
  show({ stages, round, places, levels }) {
    const last = stages.length - 1;
    const index = Math.min(last, this.#stage ?? last);
    const { rounds, rankings, brackets } = stages[index];
    const titles = last > 0 ? stages.map((stage) => stage.title) : [];
    const choose = (/** @type {number} */ each) => () => {
      this.#stage = each === last ? null : each;
      this.show(this.#event.page);
    };
    this.#stages.show([titles, index], () =>
      titles.map((title, each) => button(title, choose(each), { "aria-pressed": `${each === index}` })),
    );
    const now = index === last ? round : 0;
    const isOpen = (/** @type {Club.RoundShown} */ { number, games }) =>
      this.#opened.get(`${index} ${number}`) ??
      (rounds.length <= 3 ||
        (now > 0 && Math.abs(number - now) <= 1) ||
        games.some((game) => game.state === "disputed"));
    // Or by mid-evening, the round being played would be off the foot of the screen.
    const earlier = rounds.slice(0, Math.max(0, rounds.findIndex(isOpen)));
    const folded = this.#showsEarlier || earlier.length < 2 ? 0 : earlier.length;
    const unfold = () => {
      this.#showsEarlier = true;
      this.show(this.#event.page);
    };
    this.#draw.show([index, rounds, now, rounds.map(isOpen), folded], () => [
      folded > 0 && button(`Show ${folded} earlier rounds`, unfold),
      ...rounds.slice(folded).map((each) => this.#round(each, index, isOpen(each), each.number === now)),
    ]);
    const level = levels.filter((each) => each.stage === index && !each.needed);
    const final = index === last && (last > 0 || rankings.length !== 1) ? places : null;
    this.#tables.show([rankings, brackets, final, level], () => [
      ...brackets.map((each) =>
        make("section", "knockout", make("h2", {}, isolated(each.title)), bracketChart(each)),
      ),
      ...[...(final ? [final] : []), ...rankings].map((each) => rankingTable(each)),
      ...level.map((each) => levelNotice(this.#event, each)),
    ]);
  }

  /** @param {Club.RoundShown} round @param {number} stage @param {boolean} isOpen @param {boolean} isNow */
  #round({ number, title, games, resting }, stage, isOpen, isNow) {
    const toggle = () => {
      this.#opened.set(`${stage} ${number}`, !isOpen);
      this.show(this.#event.page);
    };
    const played = games.filter((game) => game.state === "done").length;
    const head = button(
      [make("span", isNow ? "live" : "", title), make("small", {}, `${played} of ${games.length} played`)],
      toggle,
      {
        class: "quiet fold",
        "aria-expanded": `${isOpen}`,
      },
    );
    const body = isOpen
      ? [...games.map((game) => this.#game(game)), resting && make("p", "resting", resting)]
      : [];
    return make("section", "panel draw", head, ...body);
  }

  /** @param {Club.GameShown} game */
  #game(game) {
    const note = [game.twenties && `20s ${dashed(game.twenties)}`, game.note].filter(Boolean).join(" · ");
    return button(
      [...gameCells(game), note && make("small", {}, note)],
      () => openScore(this.#event, game.id),
      {
        class: "quiet game",
        "data-state": game.state,
      },
    );
  }
}
