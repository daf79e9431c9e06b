// A format's fields: one of the usual ones to start from, and then each stage's own figures.

import { button, icon, make } from "../../ui/dom.js";
import { field, menu, numberBox, tickBox } from "./forms.js";

/** @typedef {Club.Format["stages"][number]} Stage */

/** @type {Record<string, string>} */
const LABELS = {
  count: "Pools",
  rounds: "Rounds a game",
  graded: "Graded: the best together",
  games: "Games each (0 for all)",
  size: "Entrants",
  race_to: "Race to",
  best_of: "Best of",
  flights: "Flights",
  third_place: "Play for third place",
};
const OWN = "";

/** @param {Club.Choices} choices @param {Club.Format} start */
export function formatFields(choices, start) {
  let format = structuredClone(start);
  const usual = () =>
    Object.keys(choices.formats).find(
      (name) =>
        JSON.stringify(choices.formats[name].stages) === JSON.stringify(format.stages) &&
        choices.formats[name].rules === format.rules,
    ) ?? OWN;
  const presets = menu(Object.keys(choices.formats).map((name) => [name, name]));
  const body = make("div", "stack wide");
  presets.append(make("option", { value: OWN, hidden: true }, "Your own"));

  /** @param {Stage[]} stages */
  function restage(stages) {
    format.stages = stages;
    draw();
  }

  /** @param {Stage} stage @param {number} index */
  function stagePanel(stage, index) {
    const kind = Object.keys(choices.stages).find((name) => choices.stages[name].type === stage.type);
    const remove = () => restage(format.stages.filter((each) => each !== stage));
    return make(
      "fieldset",
      { class: "panel stage", "aria-label": `Stage ${index + 1}` },
      make(
        "div",
        "spread",
        make("h3", "caps", `Stage ${index + 1}: ${kind}`),
        format.stages.length > 1 &&
          button(icon("cross"), remove, { class: "quiet", "aria-label": `Remove stage ${index + 1}` }),
      ),
      ...stageFields(stage),
    );
  }

  function draw() {
    const rules = menu(Object.entries(choices.rules), format.rules);
    const ties = menu(Object.entries(choices.ties), format.ties);
    for (const each of [rules, ties])
      each.addEventListener("change", () => Object.assign(format, { rules: rules.value, ties: ties.value }));
    const adders = Object.entries(choices.stages).map(([name, stage]) =>
      button([icon("plus"), name], () => restage([...format.stages, { ...stage }]), {
        class: "quiet",
        "aria-label": `Add a stage: ${name}`,
      }),
    );
    body.replaceChildren(
      ...format.stages.map(stagePanel),
      make("div", "row wrapped", ...adders),
      make("div", "fields", field("Rules", rules), field("Level on points", ties)),
    );
    presets.value = usual();
  }

  presets.addEventListener("change", () => {
    format = { ...structuredClone(choices.formats[presets.value]), ties: format.ties };
    draw();
  });
  body.addEventListener("change", () => {
    presets.value = usual();
  });
  draw();
  return { elements: [field("Format", presets), body], read: () => format };
}

/** They write into the stage as they are changed. @param {Stage} stage */
function stageFields(stage) {
  const [figures, ticks] = [make("div", "figures-row"), make("div")];
  for (const [key, value] of Object.entries(stage)) {
    if (typeof value === "number") {
      const box = numberBox(value);
      box.addEventListener("input", () => Object.assign(stage, { [key]: Number(box.value) }));
      figures.append(field(LABELS[key], box));
    } else if (typeof value === "boolean") {
      const { box, element } = tickBox(LABELS[key], value);
      box.addEventListener("input", () => Object.assign(stage, { [key]: box.checked }));
      ticks.append(element);
    }
  }
  return [figures, ticks];
}
