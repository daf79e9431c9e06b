// An event's name, date, boards and format: for a new event, or as its settings.

import { button, make } from "../../ui/dom.js";
import { confirmFirst, reporting } from "../../ui/sheet.js";
import { formatFields } from "./format.js";
import { field, formSheet, menu, numberBox, textBox, tickBox } from "./forms.js";
import { propose } from "./preview.js";

/** @import { Office } from "./office.js" */

/** @param {Club.Choices} choices @param {Club.Details} details */
function detailFields(choices, details) {
  const [name, date, boards] = [
    textBox(details.name),
    textBox(details.date, { type: "date" }),
    numberBox(details.boards),
  ];
  const surface = menu(Object.entries(choices.surfaces), details.surface);
  const seasons = choices.seasons.map(({ id, name }) => /** @type {[string, string]} */ ([id, name]));
  const season = menu([["", "None"], ...seasons], details.season);
  const [rated, format] = [
    tickBox("Games count towards ratings", details.rated),
    formatFields(choices, details.format),
  ];
  return {
    elements: [
      field("Name", name),
      make(
        "div",
        "fields",
        field("Date", date),
        field("Boards", boards),
        field("Played", surface),
        field("Season", season),
      ),
      rated.element,
      ...format.elements,
    ],
    /** @returns {Club.Edit} */
    read: () => ({
      type: "edit",
      name: name.value,
      date: date.value,
      boards: Number(boards.value),
      surface: /** @type {Club.Surface} */ (surface.value),
      season: season.value,
      rated: rated.box.checked,
      format: format.read(),
    }),
  };
}

/** @param {Office} office */
export async function newEvent(office) {
  const choices = await office.choices();
  const { elements, read } = detailFields(choices, choices.new_event);
  formSheet("New event", elements, "Create", async () =>
    office.go("event", (await office.order({ type: "new-event", details: read() })).id),
  );
}

/** @param {Office} office @param {Club.EventPage} page */
export async function editEvent(office, { id, details, stages }) {
  const { elements, read } = detailFields(await office.choices(), details);
  const save = async () => {
    const steps = [read()];
    await office.order({ type: "alter", event: id, steps, preview: stages.length > 0 });
    if (stages.length)
      propose(office, id, { title: "Change the settings", label: "Save", steps: () => steps });
  };
  const undraw = () =>
    propose(office, id, {
      title: "Take back the draw",
      label: "Take it back",
      steps: () => [{ type: "undraw" }],
    });
  const remove = () =>
    confirmFirst(
      "Delete this event?",
      "Its results go too, and the ratings change. This cannot be undone.",
      "Delete",
      () =>
        reporting(office.post("order", { type: "delete-event", event: id }).then(() => office.go("event"))),
    );
  const more = [
    stages.length > 0 && button("Take back the draw", undraw, { class: "quiet danger" }),
    button("Delete event", remove, { class: "quiet danger" }),
  ];
  formSheet("Event settings", elements, "Save", save, [make("div", "row", ...more)]);
}
