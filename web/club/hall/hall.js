// The hall screen. On a television nothing scrolls, and on a phone it is one long page.

import { button, byId, isolated, make, Region } from "../../ui/dom.js";
import { RoundClock } from "../clock.js";
import { Watch } from "../watch.js";
import { LEADING, plan, widthOf } from "./layout.js";
import { bracketLists, rankingList, roundList } from "./lists.js";

/** @import { Column } from "./layout.js" */

const TURN = 12_000; // milliseconds for each screen
const handheld = matchMedia("(max-width: 760px), (max-height: 480px)");

export class Hall {
  /** @type {Club.Hall | null} */
  #view = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #turning;
  #turn = 0;
  #title = new Region(make("div", "lines"));
  #dots = new Region(make("div", "dots"));
  #body = make("div", "columns");
  #clock;

  /** @param {string} secret @param {AbortSignal} signal */
  constructor(secret, signal) {
    this.#clock = new RoundClock(signal);
    const fill = button("Full screen", () => document.documentElement.requestFullscreen(), {
      class: "quiet fill",
    });
    const head = make("header", {}, this.#title.element, fill, this.#dots.element, this.#clock.element);
    byId("page").replaceChildren(make("main", "hall", head, this.#body));
    new Watch({ path: () => "club/hall", secret, show: (view) => this.#heard(view) }, signal);
    addEventListener("resize", () => this.#draw(), { signal });
    document.fonts.addEventListener("loadingdone", () => this.#draw(), { signal });
    const turnBy = { ArrowRight: 1, ArrowLeft: -1 };
    addEventListener("keydown", ({ key }) => key in turnBy && this.#turnBy(key === "ArrowLeft" ? -1 : 1), {
      signal,
    });
    signal.addEventListener("abort", () => clearTimeout(this.#turning));
    this.#turnBy(0);
  }

  /** @param {Club.Hall} view */
  #heard(view) {
    const { name, status, clock } = view.heading;
    if (view.now?.title !== this.#view?.now?.title) this.#turnBy(-this.#turn); // everybody wants their board
    this.#view = view;
    document.title = name;
    this.#title.show([name, status], () => [make("h1", {}, isolated(name)), make("p", {}, status)]);
    this.#clock.set(clock);
    this.#draw();
  }

  /** @param {number} screens */
  #turnBy(screens) {
    this.#turn += screens;
    clearTimeout(this.#turning);
    this.#turning = setTimeout(() => this.#turnBy(1), TURN);
    if (!handheld.matches) this.#draw();
  }

  #draw() {
    if (!this.#view) return;
    const { now, next, rankings, brackets } = this.#view;
    const [playing, coming] = [now ? [roundList(now, false)] : [], next ? [roundList(next, true)] : []];
    const tables = [...rankings.map(rankingList), ...brackets.flatMap(bracketLists)];
    this.#body.parentElement?.classList.toggle("handheld", handheld.matches);
    if (handheld.matches) {
      this.#body.style.removeProperty("font-size");
      this.#body.replaceChildren(
        ...[...playing, ...coming, ...tables].map((list) => list.build(0, list.lines)),
      );
      return;
    }
    const { lineHeight, screens } = plan(
      playing,
      coming,
      tables,
      this.#body.clientWidth,
      this.#body.clientHeight,
    );
    const shown = ((this.#turn % screens.length) + screens.length) % screens.length;
    this.#body.style.fontSize = `${lineHeight / LEADING}px`;
    this.#body.replaceChildren(...screens[shown].map(built));
    this.#dots.show([screens.length, shown], () =>
      screens.length > 1 ? screens.map((_, index) => make("i", index === shown ? "shown" : "")) : [],
    );
  }
}

/** @param {Column} column */
function built(column) {
  const element = make("div", "column", ...column.map(({ list, from, to }) => list.build(from, to)));
  element.style.flex = `${widthOf(column)} 1 0`;
  element.style.maxWidth = `${1.6 * widthOf(column)}em`;
  return element;
}
