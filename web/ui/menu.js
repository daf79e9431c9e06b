// Everything at a table that has no button of its own.

import { downloadGame } from "../net/http.js";
import { button } from "./dom.js";
import { openRules } from "./rules.js";
import { openInvites, openSeats } from "./seats.js";
import { openSettings } from "./settings.js";
import { closeSheet, confirmFirst, openSheet, reporting } from "./sheet.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table @param {Wire.TableState} state */
export function openMenu(table, state) {
  const { visit } = table;
  const [seat] = state.you;
  const [seated, playing] = [seat !== undefined, state.stage === "playing"];
  const resign = () =>
    confirmFirst("Resign?", "Your side loses this game.", "Resign", () =>
      visit.ask({ type: "resign", seat }),
    );
  const download = () => {
    closeSheet();
    reporting(downloadGame(visit.secret));
  };
  openSheet("Menu", [
    button("Rules", () => openRules(visit.secret, state.setup)),
    button("Players", () => openSeats(visit)),
    button("Invite", () => openInvites(state.invites)),
    button("Settings", () => openSettings(visit)),
    button("Download the game", download),
    !seated &&
      !state.event &&
      visit.seat.watch &&
      state.seats.some((chair) => chair.open) &&
      button("Take a seat", () => table.rejoin(false)),
    seated && playing && button("Resign", resign),
    seated &&
      !playing &&
      !visit.seat.ladder &&
      !state.event &&
      button("Give up my seat", () => table.giveUpSeat()),
    button(seated && playing ? "Leave, and keep my seat" : "Leave", () => location.assign("#")),
  ]);
}
