// Who is in an event: entering, seeding, late arrivals and withdrawals.

import { button, isolated, make, nodes, Region } from "../../ui/dom.js";
import { closeSheet, openSheet, reporting } from "../../ui/sheet.js";
import { named } from "../parts.js";
import { importer } from "./files.js";
import { Attempts, field, form, menu, raiser, submitButton, textBox, tickBox } from "./forms.js";
import { propose } from "./preview.js";

/** @import { EventPage } from "./event.js" */

export class Entrants {
  /** @type {Club.Choices | undefined} */
  #choices;
  #boxes = [textBox("", { list: "known" }), textBox("", { list: "known" })];
  #known = make("datalist", { id: "known" });
  #attempts = new Attempts();
  #entry = new Region(make("div", "stack wide"));
  #list = new Region(make("div", "stack wide"));
  #event;
  element = make("div", "halves entering", this.#entry.element, this.#list.element);

  /** @param {EventPage} event */
  constructor(event) {
    this.#event = event;
  }

  /** @param {Club.EventPage} page */
  show({ entrants, stages, team_size }) {
    const isDrawn = stages.length > 0;
    const boxes = this.#boxes.slice(0, team_size);
    if (!this.element.isConnected) reporting(this.#learn());
    this.#entry.show([team_size, isDrawn], () => {
      const fields = boxes.map((box, index) =>
        field(index ? "Partner" : isDrawn ? "Late arrival" : "Player", box),
      );
      const entry = form("entry-line", [...fields, submitButton("Add")], () =>
        this.#attempts.run(() => this.#join(boxes)),
      );
      const computer = button("Add a computer", () => this.#chooseComputer(boxes, entry));
      return [
        entry,
        this.#known,
        this.#attempts.element,
        make("div", "tools", computer, importer(this.#event, "entrants", "Entrants from CSV")),
      ];
    });
    /** @param {string} label @param {Club.Reseed["by"]} by */
    const reseed = (label, by) => button(label, () => reporting(this.#event.alter({ type: "reseed", by })));
    this.#list.show([entrants, isDrawn], () => [
      !entrants.length && make("p", "empty", "Nobody has entered yet."),
      make("ol", "people", ...entrants.map((each, index) => this.#line(each, index, isDrawn))),
      !isDrawn &&
        entrants.length > 1 &&
        make("div", "tools", reseed("Seed by rating", "rating"), reseed("Seed by lot", "lot")),
    ]);
  }

  async #learn() {
    this.#choices = await this.#event.office.choices();
    this.#known.replaceChildren(
      ...nodes(this.#choices.players.map(({ name }) => make("option", { value: name }))),
    );
  }

  /** A computer is entered like anybody, by its label. @param {HTMLInputElement[]} boxes @param {HTMLFormElement} entry */
  #chooseComputer(boxes, entry) {
    const choose = (/** @type {string} */ label) => () => {
      closeSheet();
      (boxes.find((box) => !box.value) ?? boxes[boxes.length - 1]).value = label;
      if (boxes.every((box) => box.value)) entry.requestSubmit();
    };
    const labels = Object.values(this.#choices?.computers ?? {});
    openSheet("Add a computer", [
      make("p", "muted", "Its games are played on screen."),
      ...labels.map((label) => button(label, choose(label))),
    ]);
  }

  /** @param {HTMLInputElement[]} boxes */
  async #join(boxes) {
    const { office, id, page, alter } = this.#event;
    const computers = Object.entries(this.#choices?.computers ?? {});
    const typed = boxes.map((box) => box.value);
    const players = typed.map((name) => ({
      name,
      computer: computers.find(([, label]) => label === name)?.[0],
    }));
    const done = () => {
      for (const [index, box] of boxes.entries())
        if (box.value.startsWith(typed[index])) box.value = box.value.slice(typed[index].length);
      boxes[0].focus();
    };
    if (!page.stages.length) return alter({ type: "join", players }).then(done);
    const pool = menu([
      ["", "Wherever fits best"],
      ...page.pools.map((name, index) => /** @type {[string, string]} */ ([`${index}`, name])),
    ]);
    propose(office, id, {
      title: "Late arrival",
      label: "Add",
      controls: [page.pools.length > 1 && field("Pool", pool)],
      steps: () => [{ type: "join", players, pool: pool.value ? Number(pool.value) : null }],
      done,
    });
  }

  /** @param {Club.EntrantShown} entrant @param {number} index @param {boolean} isDrawn */
  #line(entrant, index, isDrawn) {
    const { id, name, note, left } = entrant;
    const { office, page, alter } = this.#event;
    const raise = () => {
      const order = page.entrants.map((each) => each.id);
      order.splice(index - 1, 0, ...order.splice(index, 1));
      reporting(alter({ type: "seed", order }));
    };
    const remove = () => reporting(alter({ type: "withdraw", entrant: id }));
    const rejoin = () =>
      propose(office, page.id, {
        title: "Rejoin",
        label: "Rejoin",
        steps: () => [{ type: "rejoin", entrant: id }],
      });
    /** @type {[string, () => unknown]} */
    const [label, action] = !isDrawn
      ? ["Remove", remove]
      : left
        ? ["Rejoin", rejoin]
        : ["Withdraw", () => this.#withdraw(entrant)];
    return make(
      "li",
      left ? "faded" : "",
      make("span", "rank", index + 1),
      named(name),
      note && make("small", {}, isolated(note)),
      !isDrawn && raiser(name, index > 0, raise),
      button(label, action, { class: "quiet", "aria-label": `${label} ${name}` }),
    );
  }

  /** @param {Club.EntrantShown} entrant */
  #withdraw({ id, name }) {
    const { office, page } = this.#event;
    const games = menu(Object.entries(this.#choices?.leaving ?? {}));
    const closeUp = tickBox("Redraw the rounds to come, to leave no gaps", false);
    propose(office, page.id, {
      title: `Withdraw ${name}`,
      label: "Withdraw",
      controls: page.in_pools ? [field("Their games in this stage", games), closeUp.element] : [],
      steps: () => [
        {
          type: "withdraw",
          entrant: id,
          games: /** @type {Club.Leaving} */ (games.value),
          close_up: closeUp.box.checked,
        },
      ],
    });
  }
}
