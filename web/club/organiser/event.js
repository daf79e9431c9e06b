// One event, as its organiser runs it: the timer, what needs deciding, and a tab for each kind of work.

import { button, isolated, make, Region } from "../../ui/dom.js";
import { refreshSheet, reporting } from "../../ui/sheet.js";
import { link } from "../parts.js";
import { decisions } from "./decisions.js";
import { editEvent } from "./details.js";
import { Entrants } from "./entrants.js";
import { Files } from "./files.js";
import { Games } from "./games.js";
import { TimerControls } from "./timer.js";

/** @import { Office } from "./office.js" */

/** @typedef {{element: HTMLElement, show: (page: Club.EventPage) => void}} Tab */

export class EventPage {
  /** @type {Club.EventPage | undefined} */
  #page;
  /** @type {Record<string, Tab>} */
  #tabs;
  #chosen = "";
  #title = new Region(make("div", "lines"));
  #tools = new Region(make("div", "tools"));
  #decisions = new Region(make("div", "stack decisions"));
  #tabBar = new Region(make("div", "tab-bar"));
  #body = make("div");
  #timer;

  /** @param {Office} office @param {HTMLElement} main @param {string} id */
  constructor(office, main, id) {
    this.office = office;
    this.id = id;
    this.#timer = new TimerControls(office, id);
    this.#tabs = { Games: new Games(this), Entrants: new Entrants(this), "Print and files": new Files(this) };
    const head = make("header", {}, this.#title.element, this.#tools.element);
    const bar = make("div", "bar", this.#tabBar.element, this.#timer.element);
    main.append(head, this.#decisions.element, bar, this.#body);
    office.watch(
      () => `event/${id}`,
      (/** @type {Club.EventPage} */ page) => {
        if (page.stages.length !== this.#page?.stages.length)
          this.#chosen = page.stages.length ? "Games" : "Entrants";
        this.#page = page;
        this.#timer.show(page.stages.length ? page.heading.clock : null);
        this.#draw();
        refreshSheet();
      },
    );
  }

  /** The latest that the host has said. Nothing can be pressed before it has spoken. */
  get page() {
    return /** @type {Club.EventPage} */ (this.#page);
  }

  /** A change that needs no preview. @param {Club.Step[]} steps */
  alter = (...steps) => this.office.order({ type: "alter", event: this.id, steps });

  #draw() {
    const { heading, summary, hall, levels, advance, cards, stages, details, entrants } = this.page;
    document.title = heading.name;
    this.#title.show([heading.name, heading.status, summary, details.date], () => [
      make("h1", {}, isolated(heading.name)),
      make(
        "p",
        {},
        make("span", "live", heading.status),
        make(
          "span",
          "muted",
          ` · ${details.date}${heading.status.startsWith(summary) ? "" : ` · ${summary}`}`,
        ),
      ),
    ]);
    this.#tools.show(hall, () => [
      link("Hall screen", `#${hall}`, { target: "_blank" }),
      button("Settings", () => reporting(editEvent(this.office, this.page))),
    ]);
    const disputes = Object.entries(cards).filter(([, each]) => each.words);
    this.#decisions.show([disputes, levels, advance, entrants.length > 0], () => decisions(this));
    const names = Object.keys(this.#tabs).slice(stages.length ? 0 : 1);
    this.#tabBar.show([names, this.#chosen], () =>
      names.map((name) =>
        button(name, () => this.#choose(name), { "aria-pressed": `${name === this.#chosen}` }),
      ),
    );
    const tab = this.#tabs[this.#chosen];
    tab.show(this.page);
    if (!tab.element.isConnected) this.#body.replaceChildren(tab.element);
  }

  /** @param {string} name */
  #choose(name) {
    this.#chosen = name;
    this.#draw();
  }
}
