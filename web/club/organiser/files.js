// What leaves and enters the club on paper and as CSV.

import { button, make, Region } from "../../ui/dom.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { link } from "../parts.js";
import { field, formSheet } from "./forms.js";
import { SHEETS } from "./paper.js";
import { propose } from "./preview.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { EventPage } from "./event.js" */
/** @import { Office } from "./office.js" */

const EXPORTS = { entrants: "Entrants", results: "Results", standings: "Standings", places: "Places" };
const SPREADSHEETS = { type: "file", accept: ".csv,.tsv,.txt,text/csv" };
const RESULT_COLUMNS = "a, b, a_points, b_points, a_20s and b_20s";

/** Games from no event, such as past years' or cutthroat. @param {Office} office */
export function importLoose(office) {
  const [picker, date] = [
    make("input", { ...SPREADSHEETS, required: true }),
    make("input", { type: "date" }),
  ];
  const content = [
    make("p", "muted", `Games from no event, for the ratings. The columns are ${RESULT_COLUMNS}.`),
    field("CSV file", picker),
    field("Date, for rows that have none", date),
  ];
  formSheet("Import results", content, "Import", async () => {
    const file = /** @type {File} */ (picker.files?.[0]);
    const { lines } = await office.post(`results?date=${date.value}`, file);
    openSheet("Import results", [make("p", { role: "status" }, ...lines), button("OK", closeSheet)]);
  });
}

/** @param {EventPage} event @param {"entrants" | "results"} sheet @param {string} label */
export function importer({ office, id }, sheet, label) {
  const picker = make("input", { ...SPREADSHEETS, hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    try {
      const { steps } = await office.post(`event/${id}/${sheet}`, file);
      propose(office, id, { title: label, label: "Import", steps: () => steps });
    } catch (error) {
      openSheet(label, [
        make("p", { class: "refusal", role: "alert" }, /** @type {Error} */ (error).message),
        button("OK", closeSheet),
      ]);
    }
    picker.value = ""; // so that the same file, mended, can be chosen again
  });
  return make(
    "span",
    {},
    button(label, () => picker.click()),
    picker,
  );
}

/** @param {string} title @param {string} note @param {Child[]} tools */
const group = (title, note, tools) =>
  make(
    "section",
    "panel group",
    make("h2", {}, title),
    make("p", "muted", note),
    make("div", "tools", ...tools),
  );

export class Files {
  #region = new Region(make("div", "stack wide"));
  #event;
  element = this.#region.element;

  /** @param {EventPage} event */
  constructor(event) {
    this.#event = event;
  }

  /** @param {Club.EventPage} page */
  show({ id }) {
    const { office } = this.#event;
    this.#region.show(id, () => [
      group(
        "Print",
        "Put a board's code beside it: it opens that board's scorecard for the whole event.",
        Object.entries(SHEETS).map(([sheet, label]) => link(label, office.href("event", id, "print", sheet))),
      ),
      group(
        "Import",
        `Entrants need a column called name. Results need ${RESULT_COLUMNS}, as they are exported.`,
        [
          importer(this.#event, "entrants", "Entrants from CSV"),
          importer(this.#event, "results", "Results from CSV"),
        ],
      ),
      group(
        "Export as CSV",
        "Results has a row for every game in the draw, so it can be filled in and imported again.",
        Object.entries(EXPORTS).map(([sheet, label]) => office.exporter(label, `event/${id}/${sheet}`)),
      ),
    ]);
  }
}
