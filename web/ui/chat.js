// The table's chat. Lines are the players' own, and are only ever text.

import { limits } from "../made/facts.js";
import { chip, isolated, make, Region } from "./dom.js";
import { wellFormed } from "./settings.js";
import { announce, openSheet, toast } from "./sheet.js";

/** @import { Visit } from "../net/visit.js" */

export class Chat {
  unread = 0;
  #visit;
  #lines = new Region(make("ol", { class: "chat", tabindex: 0, "aria-label": "Lines" }));
  #field = make("input", {
    maxlength: limits.CHAT_LENGTH,
    enterkeyhint: "send",
    autocomplete: "off",
    "aria-label": "Say something",
    placeholder: "Say something",
  });
  #form = make("form", "row say", this.#field, make("button", "primary", "Send"));
  #lastShown = "";

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
  }

  open() {
    this.unread = 0;
    this.#lastShown = "";
    openSheet("Chat", [this.#lines.element, this.#form], () => this.#show());
    if (matchMedia("(pointer: fine)").matches) this.#field.focus();
  }

  /** @param {Wire.Said} line */
  heard(line) {
    if (this.#form.closest("dialog[open]")) {
      announce(`${line.name}: ${line.text}`);
      return;
    }
    this.unread += 1;
    toast(...this.#worded(line));
  }

  #show() {
    const { chat } = this.#visit;
    const last = chat.at(-1)?.id ?? "";
    this.#lines.show(last, () =>
      chat.length
        ? chat.map((line) => make("li", {}, ...this.#worded(line)))
        : [make("li", "muted", "Nobody has said anything yet.")],
    );
    if (last !== this.#lastShown) this.#lines.element.scrollTop = this.#lines.element.scrollHeight;
    this.#lastShown = last;
  }

  /** @param {Wire.Said} line */
  #worded({ name, seat, text }) {
    const chair = seat === null ? undefined : this.#visit.table?.seats[seat];
    return [chair && chip(chair.colour), make("b", {}, isolated(name)), " ", isolated(text)];
  }

  async #send() {
    const text = wellFormed(this.#field.value.trim());
    if (!text) return;
    this.#field.value = "";
    if (!(await this.#visit.ask({ type: "say", text }))) this.#field.value ||= text;
  }
}
