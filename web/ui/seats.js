// Who is at the table, what its head may do about that, and the invites that bring others.

import { RUNGS } from "../ladder.js";
import { levels, words } from "../made/facts.js";
import { button, chip, icon, isolated, make, Region } from "./dom.js";
import { openSheet, toast } from "./sheet.js";

/** @import { Visit } from "../net/visit.js" */

export class Seats {
  #region = new Region(make("ul", "seats"));
  #visit;

  /** @param {Visit} visit */
  constructor(visit) {
    this.#visit = visit;
  }

  get element() {
    return this.#region.element;
  }

  show() {
    const { table } = this.#visit;
    if (!table) return;
    const { seats, you, head, stage, spectators } = table;
    this.#region.show([seats, you, head, stage, spectators], () => [
      ...seats.map((chair, seat) => this.#row(table, chair, seat)),
      spectators.length > 0 &&
        make(
          "li",
          "watching muted",
          "Watching: ",
          ...spectators.flatMap((name, index) => [index > 0 && ", ", isolated(name)]),
        ),
    ]);
  }

  /** @param {Wire.TableState} table @param {Wire.Chair} chair @param {number} seat */
  #row(table, chair, seat) {
    const [mine, playing] = [table.you.includes(seat), table.stage === "playing"];
    const ready = chair.ready && !playing;
    const state = chair.open
      ? ""
      : chair.player.level
        ? "computer"
        : !chair.present
          ? "away"
          : playing
            ? ""
            : ready
              ? "ready"
              : "not ready";
    const about = [chair.colour, mine && "you", state].filter(Boolean).join(" · ");
    const lines = make(
      "span",
      "lines",
      make("b", chair.open ? "muted" : "", isolated(chair.player.name)),
      make("small", {}, about),
    );
    const canHandOver = !playing || (!table.setup.rated && !chair.present);
    const chooser =
      table.head && !mine && canHandOver && !this.#visit.seat.ladder && this.#chooser(chair, seat, playing);
    return make("li", {}, chip(chair.colour), lines, ready && icon("tick"), chooser);
  }

  /** @param {Wire.Chair} chair @param {number} seat @param {boolean} playing */
  #chooser(chair, seat, playing) {
    const select = make(
      "select",
      { "aria-label": `Change seat ${seat + 1}` },
      make("option", { disabled: true, selected: true }, "Change"),
      !chair.open && make("option", { value: "" }, words.OPEN_SEAT),
      ...RUNGS.map((level) =>
        make("option", { value: level }, `${levels[level].label}${playing ? " stands in" : ""}`),
      ),
    );
    select.addEventListener("change", () => {
      const game = (playing && this.#visit.table?.game) || undefined;
      this.#visit.ask({
        type: "assign",
        game,
        seat,
        level: RUNGS.find((level) => level === select.value) ?? null,
      });
      select.selectedIndex = 0;
    });
    return select;
  }
}

/** @param {Visit} visit */
export function openSeats(visit) {
  const seats = new Seats(visit);
  openSheet("Players", [make("p", "muted", visit.table?.terms), seats.element], () => seats.show());
}

/** @param {Wire.Invites} invites */
export function openInvites({ play, watch }) {
  openSheet("Invite", [play && invite("To play", play), invite("To watch", watch)]);
}

/** @param {string} label @param {string} secret */
function invite(label, secret) {
  const field = make("input", {
    readonly: true,
    value: new URL(`#${secret}`, location.href).href,
    "aria-label": label,
  });
  field.addEventListener("focus", () => field.select());
  const copy = () => {
    field.select();
    // The newer clipboard needs a secure context.
    toast(document.execCommand("copy") ? "Copied." : "Select the link, and copy it yourself.");
  };
  return make("div", "stack", make("h3", "caps", label), make("div", "row say", field, button("Copy", copy)));
}
