// Before a game: who is here, the rules, and whether you are ready.

import { question } from "./banner.js";
import { button, make, Region } from "./dom.js";
import { openRules } from "./rules.js";
import { openInvites, Seats } from "./seats.js";
import { controlChoice, nameField, soundChoice } from "./settings.js";

/** @import { Table } from "./table.js" */

export class Lobby {
  #table;
  #seats;
  #terms = new Region(make("p", "terms"));
  #knock = new Region(make("div"));
  #foot = new Region(make("div", "stack foot"));
  #playing;
  #name;

  /** @param {Table} table */
  constructor(table) {
    const { visit } = table;
    this.#table = table;
    this.#seats = new Seats(visit);
    this.#playing = controlChoice(visit);
    const head = make("header", {}, make("h1", {}, "Crokinole"), this.#terms.element);
    this.#name = nameField(visit);
    const choices = make("div", "stack", this.#name, this.#playing, soundChoice());
    const parts = [head, this.#knock.element, this.#seats.element, choices, this.#foot.element];
    this.element = make("section", { class: "sheet lobby", "aria-label": "Lobby" }, ...parts);
  }

  /** @param {Wire.TableState} state */
  show(state) {
    const { visit, chat } = this.#table;
    const seated = state.you.length > 0;
    this.#seats.show();
    this.#playing.hidden = !seated;
    this.#name.hidden = Boolean(state.event);
    this.#terms.show([state.event, state.terms], () => [
      state.event && make("b", {}, state.event),
      state.terms,
    ]);
    this.#knock.show(state.knocks, () => [question(visit, state)]);
    const canSit = !seated && !state.event && visit.seat.watch && state.seats.some((chair) => chair.open);
    const status = visit.trouble || state.words;
    this.#foot.show([status, seated, canSit, state.ready, chat.unread], () => [
      make(
        "div",
        "row",
        button("Rules", () => openRules(visit.secret, state.setup)),
        button("Invite", () => openInvites(state.invites)),
        button(["Chat", chat.unread > 0 && make("i", "count", chat.unread)], () => this.#table.openChat()),
        seated && button("Watch", () => this.#table.giveUpSeat()),
      ),
      make(
        "div",
        "go",
        make("p", "muted", status),
        canSit && button("Take a seat", () => this.#table.rejoin(false), { class: "primary" }),
        seated &&
          button(state.ready ? "Not ready" : "Ready", () => this.#ready(!state.ready), {
            class: state.ready ? "" : "primary",
          }),
      ),
    ]);
  }

  /** @param {boolean} ready */
  #ready(ready) {
    this.#table.visit.hello(); // a name that is still being typed must arrive before the game starts
    this.#table.visit.ask({ type: "ready", ready });
  }
}
