// Fields, and forms that say why the host refused them. No field judges what is typed into it.

import { Refusal } from "../../net/http.js";
import { button, icon, make, nodes } from "../../ui/dom.js";
import { closeSheet, openSheet } from "../../ui/sheet.js";
import { named } from "../parts.js";

/** @import { Attributes, Child } from "../../ui/dom.js" */

/** @param {Child} label @param {HTMLElement} control */
export const field = (label, control) => make("label", "field", make("span", {}, label), control);

/** @param {string} value @param {Attributes} attributes */
export const textBox = (value, attributes = {}) =>
  make("input", { value, autocomplete: "off", required: true, ...attributes });

/** @param {number | undefined} value @param {Attributes} attributes */
export function numberBox(value, attributes = {}) {
  const box = textBox(`${value ?? ""}`, {
    inputmode: "numeric",
    pattern: " *[0-9]{1,5} *",
    title: "A whole number",
    ...attributes,
  });
  box.addEventListener("focus", () => box.select());
  return box;
}

/** @param {[string, string][]} options values and labels @param {string} [chosen] */
export const menu = (options, chosen) =>
  make(
    "select",
    {},
    ...options.map(([value, label]) => make("option", { value, selected: value === chosen }, label)),
  );

/** @param {string} label @param {boolean} checked */
export function tickBox(label, checked) {
  const box = make("input", { type: "checkbox", checked });
  return { box, element: make("label", "tick", box, label) };
}

/** Where a refusal is shown, and the guard against a second press while the first is on its way. */
export class Attempts {
  element = make("p", { class: "refusal", role: "alert", hidden: true });
  #busy = false;

  /** @param {() => Promise<unknown>} action */
  async run(action) {
    if (this.#busy) return;
    this.#busy = true;
    try {
      await action();
      this.tell("");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.tell(error.message);
    } finally {
      this.#busy = false;
    }
  }

  /** @param {string} words */
  tell(words) {
    [this.element.hidden, this.element.textContent] = [!words, words];
    if (words) this.element.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} classes @param {Child[]} content @param {() => unknown} submit */
export function form(classes, content, submit) {
  const element = make("form", classes, ...content);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** @param {string} label */
export const submitButton = (label) => make("button", { type: "submit", class: "primary" }, label);

/**
 * @param {string} title @param {Child[]} content @param {string} label
 * @param {() => Promise<unknown>} submit the sheet closes after it, unless it has opened another
 * @param {Child[]} after what else can be done
 * @param {() => void} [keepUp] called as the event changes
 */
export function formSheet(title, content, label, submit, after = [], keepUp = undefined) {
  const attempts = new Attempts();
  const choices = make("div", "row", button("Cancel", closeSheet), submitButton(label));
  const element = form("stack wide", [...content, attempts.element, choices], () =>
    attempts.run(async () => {
      await submit();
      if (element.isConnected) closeSheet();
    }),
  );
  openSheet(title, [element, ...after], keepUp);
  element.querySelector("input")?.focus();
}

/** A list to put in order, in place. @param {Club.Named[]} people @param {() => void} changed */
export function orderList(people, changed) {
  const list = make("ol", "people");
  const raise = (/** @type {number} */ index) => () => {
    people.splice(index - 1, 0, ...people.splice(index, 1));
    draw();
    changed();
  };
  const line = (/** @type {Club.Named} */ { name }, /** @type {number} */ index) =>
    make("li", {}, make("span", "rank", index + 1), named(name), raiser(name, index > 0, raise(index)));
  const draw = () => list.replaceChildren(...nodes(people.map(line)));
  draw();
  return list;
}

/** @param {string} name @param {boolean} can @param {() => unknown} action */
export const raiser = (name, can, action) =>
  button(icon("left"), action, { class: "quiet raise", "aria-label": `Move ${name} up`, disabled: !can });
