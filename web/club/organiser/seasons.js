// Seasons: the list of them, one's table, and its terms.

import { button, isolated, make, Region } from "../../ui/dom.js";
import { confirmFirst, reporting } from "../../ui/sheet.js";
import { field, formSheet, numberBox, textBox } from "./forms.js";
import { eventLink, LongRanking, pageHead } from "./records.js";

/** @import { Office } from "./office.js" */

/** @param {Office} office @param {HTMLElement} main */
export function seasonsPage(office, main) {
  const body = new Region(main);
  office.watch(
    () => "choices",
    (/** @type {Club.Choices} */ { seasons, new_season }) =>
      body.show(seasons, () => [
        pageHead(
          "Seasons",
          button("New season", () => editSeason(office, new_season), { class: "primary" }),
        ),
        make(
          "div",
          "stack",
          ...seasons.map(({ id, name }) =>
            make(
              "a",
              { class: "panel listed", href: office.href("season", id) },
              make("b", {}, isolated(name)),
            ),
          ),
        ),
        !seasons.length &&
          make("p", "empty", "No seasons yet. A season adds events up, with points by place."),
      ]),
  );
}

/** @param {Office} office @param {HTMLElement} main @param {string} id */
export function seasonPage(office, main, id) {
  const [body, ranking] = [new Region(main), new LongRanking()];
  office.watch(
    () => `season/${id}`,
    (/** @type {Club.SeasonPage} */ page) =>
      body.show(page, () => [
        pageHead(
          isolated(page.season.name),
          office.exporter("Table as CSV", `season/${id}`),
          button("Settings", () => editSeason(office, page.season)),
        ),
        make("p", "muted", page.terms),
        make(
          "div",
          "halves",
          page.ranking.lines.length
            ? ranking.of(page.ranking)
            : make("p", "empty", "An event counts once it is finished. Choose its season in its settings."),
          make("div", "stack", ...page.events.map((event) => eventLink(office, event))),
        ),
      ]),
  );
}

/** @param {Office} office @param {Club.Season} season */
function editSeason(office, season) {
  const [name, best] = [textBox(season.name), numberBox(season.best)];
  const points = textBox(season.points.join(", "), {
    pattern: "[ ,]*([0-9]{1,5}([ ,]+|$))+",
    title: "Whole numbers, with commas between",
  });
  const save = async () => {
    const byPlace = points.value.split(/[ ,]+/).filter(Boolean).map(Number);
    const edited = { ...season, name: name.value, best: Number(best.value), points: byPlace };
    office.go("season", (await office.order({ type: "season", season: edited })).id);
  };
  const remove = () =>
    confirmFirst("Delete this season?", "Its events and their results stay.", "Delete", () =>
      reporting(
        office.post("order", { type: "delete-season", season: season.id }).then(() => office.go("season")),
      ),
    );
  const fields = [
    field("Name", name),
    field("Best events that count", best),
    field("Points by place (any later place gets the last)", points),
  ];
  formSheet(season.id ? "Season settings" : "New season", fields, "Save", save, [
    season.id && button("Delete season", remove, { class: "quiet danger" }),
  ]);
}
