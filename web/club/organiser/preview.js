// Shows what a change would do, and makes it only if that is still what it does.

import { Refusal } from "../../net/http.js";
import { button, make } from "../../ui/dom.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { Attempts, tickBox } from "./forms.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Office } from "./office.js" */

/** @param {unknown} error */
export const isOutOfDate = (error) => error instanceof Refusal && error.answer?.reason === "out-of-date";

/**
 * @param {Office} office
 * @param {string} event its id
 * @param {object} change
 * @param {string} change.title
 * @param {string} change.label of the button that makes it
 * @param {() => Club.Step[]} change.steps as the controls now have them
 * @param {Child[]} [change.controls]
 * @param {() => void} [change.done]
 * @returns {() => Promise<void>} looks again, for a control that is not a field
 */
export function propose(office, event, { title, label, steps, controls = [], done }) {
  const [attempts, lines] = [new Attempts(), make("ul", "consequences")];
  const keep = tickBox("Keep the later draw as it stands", false);
  /** @type {Club.Receipt | null} */
  let shown = null;
  let asked = 0;

  /** @returns {Club.Alter} */
  const order = () => ({
    type: "alter",
    event,
    steps: steps().map((step) => (isScore(step) ? { ...step, keep_draw: keep.box.checked } : step)),
  });

  async function look() {
    const number = ++asked;
    [shown, agree.disabled] = [null, true];
    const answer = await office
      .post("order", { ...order(), preview: true })
      .catch((/** @type {Refusal} */ error) => error);
    if (number !== asked) return;
    attempts.tell(answer instanceof Error ? answer.message : "");
    shown = answer instanceof Error ? null : answer;
    agree.disabled = !shown;
    heading.hidden = !shown;
    if (shown?.redraws && steps().some(isScore)) keep.element.hidden = false;
    lines.replaceChildren(...(shown?.lines ?? []).map((line) => make("li", {}, line)));
  }

  /** Results keep arriving from the boards. Only one that alters the preview is worth a second look. */
  async function commit() {
    const seen = shown;
    try {
      await office.order({ ...order(), revision: seen?.revision });
    } catch (error) {
      if (!isOutOfDate(error)) throw error;
      await look();
      if (`${shown?.lines}` !== `${seen?.lines}`) throw error;
      return commit();
    }
    closeSheet();
    done?.();
  }

  const agree = button(label, () => attempts.run(commit), { class: "primary" });
  const heading = make("h3", { class: "caps", hidden: true }, "What will change");
  const options = make("div", "stack wide", ...controls, keep.element);
  const choices = make("div", "row", button("Cancel", closeSheet), agree);
  keep.element.hidden = true;
  options.addEventListener("change", look);
  openSheet(title, [options, heading, lines, attempts.element, choices]);
  look();
  return look;
}

/** @param {Club.Step} step */
const isScore = (step) => step.type === "score" || step.type === "forfeit";
