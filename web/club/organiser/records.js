// The club's lists: its events, and its players with their ratings.

import { button, isolated, make, Region } from "../../ui/dom.js";
import { reporting } from "../../ui/sheet.js";
import { named, rankingTable } from "../parts.js";
import { newEvent } from "./details.js";
import { importLoose } from "./files.js";
import { field, formSheet, menu, textBox } from "./forms.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Office } from "./office.js" */

const [EVENTS_AT_FIRST, PLAYERS_AT_FIRST] = [40, 100];

/** A ranking of the whole club, whose foot waits to be asked for. */
export class LongRanking {
  #most = PLAYERS_AT_FIRST;

  /** @param {Club.Ranking} ranking @param {(line: Club.Line) => Node} [nameCell] @returns {HTMLElement} */
  of(ranking, nameCell) {
    const showAll = () => {
      this.#most = Number.POSITIVE_INFINITY;
      whole.replaceWith(this.of(ranking, nameCell));
    };
    const whole = make(
      "div",
      "stack",
      rankingTable({ ...ranking, lines: ranking.lines.slice(0, this.#most) }, nameCell),
      ranking.lines.length > this.#most && button(`Show all ${ranking.lines.length}`, showAll),
    );
    return whole;
  }
}

/** @param {Child} title @param {Child[]} tools */
export const pageHead = (title, ...tools) =>
  make("header", {}, make("h1", {}, title), make("div", "tools", ...tools));

/** @param {Office} office @param {Club.EventLine} event */
export const eventLink = (office, { id, name, date, summary, progress, finished }) =>
  make(
    "a",
    { class: "panel listed", href: office.href("event", id) },
    make("span", "lines", make("b", {}, isolated(name)), make("small", {}, `${date} · ${summary}`)),
    make("span", finished ? "muted" : "live", progress),
  );

/** @param {Office} office @param {HTMLElement} main */
export function eventsPage(office, main) {
  const list = new Region(make("div", "stack"));
  let most = EVENTS_AT_FIRST;
  const show = (/** @type {Club.EventLine[]} */ events) => {
    const showAll = () => {
      most = Number.POSITIVE_INFINITY;
      show(events);
    };
    list.show([events, most], () => [
      ...events.slice(0, most).map((event) => eventLink(office, event)),
      events.length > most && button(`Show all ${events.length}`, showAll),
      !events.length && make("p", "empty", "No events yet. Make one, enter the players, and draw it."),
    ]);
  };
  const create = button("New event", () => reporting(newEvent(office)), { class: "primary" });
  const files = [
    button("Import results", () => importLoose(office)),
    office.exporter("All results as CSV", "results"),
  ];
  main.append(pageHead("Events", ...files, create), list.element);
  office.watch(() => "events", show);
}

/** @param {Office} office @param {HTMLElement} main @param {string} list a surface and a discipline */
export function playersPage(office, main, list) {
  const [body, chooser] = [new Region(make("div", "stack wide ratings")), new Region(make("div"))];
  const ranking = new LongRanking();
  const edit = (/** @type {Club.Named} */ { id, name }) => {
    const box = textBox(name);
    formSheet(id ? "Rename player" : "New player", [field("Name", box)], "Save", () =>
      office.order({ type: "player", name: box.value, player: id }),
    );
  };
  const renamer = (/** @type {Club.Named} */ player) =>
    button(named(player.name), () => edit(player), { class: "inline", title: "Rename" });
  const add = button("New player", () => edit({ id: "", name: "" }), { class: "primary" });
  main.append(
    pageHead("Players", chooser.element, office.exporter("Ratings as CSV", "ratings"), add),
    body.element,
  );
  office.watch(
    () => `ratings/${list}`,
    (/** @type {Club.RatingsPage} */ page) => {
      const [people, rated] = [page.players, page.ranking.lines].map(
        (each) => new Set(each.map(({ id }) => id)),
      );
      const others = page.players.filter(({ id }) => !rated.has(id));
      chooser.show(page.lists, () => {
        const lists = menu(Object.entries(page.lists), list);
        lists.ariaLabel = "Rating list";
        lists.addEventListener("change", () => office.go("players", lists.value));
        return [lists];
      });
      body.show(page, () => [
        page.note && make("p", "verdict", page.note),
        rated.size > 0
          ? ranking.of(page.ranking, (line) => (people.has(line.id) ? renamer(line) : named(line.name)))
          : make("p", "empty", "No rated games of this kind yet."),
        others.length > 0 && make("h2", "caps", "Not on this list"),
        make("div", "unrated", ...others.map(renamer)),
      ]);
    },
  );
}
