// In place of a table: waiting to be let in, or why that will not happen.

import { button, make, Region } from "./dom.js";

/** @import { Table } from "./table.js" */

const GONE = ["wrong-invite", "closed"];

/** Whether there is no table to come back to. @param {string} reason */
export const isGone = (reason) => GONE.includes(reason);

export class Doorstep {
  #region = new Region(make("section", "sheet doorstep"));

  get element() {
    return this.#region.element;
  }

  /** @param {Table} table */
  show(table) {
    const { ended, trouble, seat } = table.visit;
    const reason = ended?.reason ?? "";
    this.#region.show([ended, trouble], () => [
      make("h1", {}, "Crokinole"),
      make("p", { role: ended ? "alert" : "status" }, ended?.words ?? trouble),
      reason === "full" && button("Watch", () => table.rejoin(true), { class: "primary" }),
      reason === "replaced" && button("Join here", () => table.rejoin(seat.watch), { class: "primary" }),
      ended && reason !== "replaced" && !isGone(reason) && button("Try again", () => location.reload()),
      ended && button("Home", () => location.assign("#")),
    ]);
  }
}
