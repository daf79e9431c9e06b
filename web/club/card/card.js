// A phone's scorecard. The board's code gives it one game, and it stays with that game until told to go on.

import { ask, Refusal } from "../../net/http.js";
import { button, byId, isolated, make, Region } from "../../ui/dom.js";
import { RoundClock } from "../clock.js";
import { dashed, link, named, tableLinks } from "../parts.js";
import { Watch } from "../watch.js";
import { entryFields } from "./entry.js";
import { heldAt, hold, phone } from "./pocket.js";
import { roundLines } from "./rounds.js";

/** @import { Entry } from "./entry.js" */

const same = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) === JSON.stringify(b);

function wasReloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload";
}

export class Card {
  /** @type {Club.BoardShown | null} */
  #view = null;
  /** @type {Entry | null} once a finger has been on it; until then it follows what the host says */
  #entry = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #refused = "";
  #justScanned = !wasReloaded();
  #title = new Region(make("div", "lines"));
  #body = new Region(make("div", "stack"));
  #board;
  #held;
  #clock;
  #watch;

  /** @param {string} board its secret @param {AbortSignal} signal */
  constructor(board, signal) {
    this.#board = board;
    this.#held = heldAt(board);
    this.#clock = new RoundClock(signal);
    const head = make("header", {}, this.#title.element, this.#clock.element);
    byId("page").replaceChildren(make("main", "scorecard", head, this.#body.element));
    this.#watch = new Watch(
      {
        path: () => "club/board",
        secret: board,
        headers: () => ({ "Club-Card": this.#held.card, "Club-Phone": phone() }),
        first: () => this.#send(),
        show: (view) => this.#heard(view),
      },
      signal,
    );
  }

  /** @param {Club.BoardShown} view */
  #heard(view) {
    const { scorecard, card } = view;
    this.#view = view;
    if (!this.#held.card && card) this.#hold(card, null);
    const isDone = scorecard?.game.state === "done" || scorecard?.game.state === "disputed";
    const isSpent = scorecard?.on_screen ? isDone : isDone || !scorecard?.own.length;
    const mayGoOn = (this.#justScanned || scorecard?.on_screen) && isSpent && !this.#held.unsent;
    this.#justScanned = false;
    if (mayGoOn && card && card !== this.#held.card) return this.#goOn();
    document.title = `Board ${view.board} · ${view.heading.name}`;
    this.#clock.set(view.heading.clock);
    this.#draw();
  }

  #goOn() {
    this.#hold(this.#view?.card ?? "", null);
    [this.#entry, this.#refused] = [null, ""];
    this.#watch.refresh();
  }

  /** @param {string} card @param {Club.Round[] | null} unsent */
  #hold(card, unsent) {
    this.#held = { card, unsent };
    hold(this.#board, this.#held);
  }

  /** @param {Club.Round[]} rounds */
  #write(rounds) {
    this.#hold(this.#held.card, rounds);
    [this.#entry, this.#refused] = [null, ""];
    this.#draw();
    this.#watch.refresh();
  }

  /** One at a time, so that an older card cannot overtake a newer. */
  async #send() {
    while (this.#sending) await this.#sending;
    const { card, unsent } = this.#held;
    if (!unsent || this.#refused) return;
    this.#sending = this.#post(card, unsent).finally(() => {
      this.#sending = null;
    });
    await this.#sending;
  }

  /** @param {string} card @param {Club.Round[]} rounds */
  async #post(card, rounds) {
    try {
      await ask("club/card", card, { phone: phone(), rounds });
      if (this.#held.unsent !== rounds) return;
      this.#hold(card, null);
      if (this.#view?.scorecard) this.#view.scorecard.own = rounds;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status !== 400 || this.#held.unsent !== rounds) return; // it is sent again at the next look
      const index = Math.max(0, Math.min(rounds.length, error.answer?.round ?? rounds.length) - 1);
      [this.#refused, this.#entry] = [error.message, rounds[index] ? { index, ...rounds[index] } : null];
      this.#draw();
    }
  }

  #draw() {
    if (!this.#view) return;
    const { heading, board, scorecard, card, up_next, hall } = this.#view;
    this.#title.show([heading.name, board, scorecard?.title], () => [
      make("h1", {}, `Board ${board}`),
      make("small", {}, isolated(heading.name), scorecard && ` · ${scorecard.title}`),
    ]);
    const hasMovedOn = card !== null && card !== this.#held.card;
    const isWaiting = Boolean(scorecard && this.#held.unsent && !this.#refused);
    this.#body.show([scorecard, card, up_next, this.#held, this.#entry, this.#refused], () => [
      ...(scorecard ? this.#game(scorecard) : []),
      !scorecard &&
        hasMovedOn &&
        make("p", "verdict", "The game that was on this card is no longer in the draw."),
      hasMovedOn &&
        button(
          make("span", "lines", make("b", {}, "Next game here"), make("small", {}, up_next)),
          () => this.#goOn(),
          {
            class: "primary onward",
            disabled: isWaiting,
          },
        ),
      card === null && make("p", "verdict", up_next),
      link("Draw and standings", `#${hall}`, { class: "button quiet" }),
    ]);
  }

  /** @param {Club.Scorecard} card */
  #game(card) {
    const { game, terms, words, table } = card;
    const head = make(
      "section",
      "panel matchup",
      make("p", {}, named(game.names[0]), make("small", {}, "shoots first")),
      make("b", "total", game.points ? dashed(game.points) : "v"),
      make("p", {}, named(game.names[1])),
      make("small", "terms", terms),
    );
    const verdict = words && make("p", { class: "verdict", role: "status", "data-state": game.state }, words);
    if (card.on_screen) return [head, verdict, ...(table ? tableLinks(table) : [])];
    const own = this.#held.unsent ?? card.own;
    const rounds = [...own, ...card.agreed.slice(own.length)];
    const entry = this.#entry ?? this.#due(card, own);
    const remark = (/** @type {number} */ index) => {
      if (index >= own.length) return game.state === "done" ? "" : "from another phone";
      if (same(own[index], card.own[index])) return card.disputed.includes(index + 1) ? "disputed" : "";
      return this.#refused && index === entry?.index ? "refused" : "not sent yet";
    };
    const lines = roundLines(rounds, remark, entry?.index ?? -1, (index) =>
      this.#change({ index, ...rounds[index] }),
    );
    const form = entry && this.#form(card, entry, rounds, own);
    return [
      head,
      ...lines,
      verdict,
      form,
      !form && rounds.length > 0 && make("small", "hint", "Tap a round to correct it."),
    ];
  }

  /** The round that comes next on this phone. @param {Club.Scorecard} card @param {Club.Round[]} own */
  #due(card, own) {
    const index = own.length;
    const isOver = this.#held.unsent
      ? index === card.length
      : card.own_is_whole || (card.game.state === "done" && index === 0);
    if (isOver) return null;
    return /** @type {Entry} */ ({ index, points: null, twenties: [0, 0], ...card.agreed.at(index) });
  }

  /** @param {Entry | null} entry */
  #change(entry) {
    this.#entry = entry;
    this.#draw();
  }

  /** @param {Club.Scorecard} card @param {Entry} entry @param {Club.Round[]} rounds @param {Club.Round[]} own */
  #form(card, entry, rounds, own) {
    const { index, points, twenties } = entry;
    const isOwn = index < own.length;
    const agrees = !isOwn && same({ points, twenties }, rounds[index]);
    const save = () =>
      points && this.#write([...rounds.slice(0, index), { points, twenties }, ...own.slice(index + 1)]);
    return make(
      "section",
      { class: "panel entry", "aria-label": `Round ${index + 1}` },
      make(
        "div",
        "spread",
        make("h2", {}, `Round ${index + 1}`),
        isOwn &&
          button("Remove", () => this.#write(own.filter((_, each) => each !== index)), { class: "quiet" }),
        this.#entry &&
          index !== own.length &&
          !this.#refused &&
          button("Cancel", () => this.#change(null), { class: "quiet" }),
      ),
      ...entryFields(card, entry, (changed) => this.#change(changed)),
      this.#refused && make("p", { class: "refusal", role: "alert" }, this.#refused),
      button(`${agrees ? "Agree with" : "Save"} round ${index + 1}`, save, {
        class: "primary",
        disabled: !points,
      }),
    );
  }
}
