// Builds the page's elements. Everything is made from nodes and text, and nothing from markup.

import { icons } from "../made/facts.js";

/**
 * @typedef {Node | string | number | null | undefined | false} Child
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes
 * @typedef {keyof typeof ICONS} Icon
 */

const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  ...icons,
  chat: [{ d: "M4,5 20,5 20,16 11,16 7,20 7,16 4,16Z", width: 2 }],
  zoom: [{ d: "M4,10.5a6.5,6.5 0 1 0 13,0a6.5,6.5 0 1 0 -13,0M15.5,15.5 20.5,20.5", width: 2.2 }],
};

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes | string} attributes or just its classes @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(
    typeof attributes === "string" ? { class: attributes } : attributes,
  ))
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : `${value}`);
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
export const nodes = (children) =>
  children.flatMap((child) => (child || child === 0 ? [child instanceof Node ? child : `${child}`] : []));

/** @param {Icon} name @param {string} [label] if it says something that no text beside it does */
export function icon(name, label) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("class", "icon");
  picture.setAttribute("role", label ? "img" : "presentation");
  if (label) picture.setAttribute("aria-label", label);
  for (const { d, width } of ICONS[name]) {
    const path = picture.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", d);
    path.setAttribute("stroke-width", `${width}`);
    path.setAttribute("fill", width ? "none" : "currentColor");
  }
  return picture;
}

/** @param {Child | Child[]} label @param {(event: MouseEvent) => unknown} action @param {Attributes} attributes */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, ...[label].flat());
  element.addEventListener("click", (event) => {
    if (event.detail) element.blur(); // or Space would press it again, where it should shoot
    action(event);
  });
  return element;
}

/** Its label is shown where there is room. @param {Icon} name @param {string} label @param {() => unknown} action @param {Attributes} attributes */
export const tool = (name, label, action, attributes = {}) =>
  button([icon(name), make("span", "label", label)], action, {
    class: "tool",
    "aria-label": label,
    ...attributes,
  });

/** @param {Wire.Colour} colour */
export const chip = (colour) =>
  make("span", { class: "chip", "data-colour": colour, role: "img", "aria-label": colour });

/** A player's own words, which must not turn the text round them. @param {string} text */
export const isolated = (text) => make("bdi", {}, text);

/** A part of the page that is built again only when what it shows has changed. */
export class Region {
  /** @type {string | undefined} */
  #showing;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {unknown} facts all that it depends on @param {() => Child[]} build */
  show(facts, build) {
    const key = JSON.stringify(facts);
    if (key === this.#showing) return;
    this.#showing = key;
    const focused = this.#controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
    this.element.replaceChildren(...nodes(build()));
    this.#controls()[focused]?.focus();
  }

  #controls() {
    return [
      .../** @type {NodeListOf<HTMLElement>} */ (this.element.querySelectorAll("button, select, input")),
    ];
  }
}
