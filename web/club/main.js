// A secret begins with what it opens: a board's scorecard, the hall screen, or the organiser's pages.
// Each is fetched only when it is wanted, since every file adds some 10 ms to a page's opening.

import { closeSheet } from "../ui/sheet.js";
import { showTrouble } from "./watch.js";

const NOT_FETCHED = "This page did not arrive whole. Check the connection, and reload it.";

let leaving = new AbortController();

/** @param {string} role @param {string} address @param {AbortSignal} signal @returns {Promise<() => unknown>} */
async function opener(role, address, signal) {
  if (role === "board") {
    const { Card } = await import("./card/card.js");
    return () => new Card(address, signal);
  }
  if (role === "hall") {
    const { Hall } = await import("./hall/hall.js");
    return () => new Hall(address, signal);
  }
  return (await import("./organiser/pages.js")).organiserPage(address, signal);
}

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  closeSheet();
  showTrouble("");
  const address = location.hash.slice(1).replace(/[.,;:!?)]+$/, "");
  const role = address.split("_")[0];
  const open = await opener(role, address, signal).catch(() => () => showTrouble(NOT_FETCHED));
  if (signal.aborted) return;
  document.body.dataset.role = role === "board" || role === "hall" ? role : "organiser";
  open();
}

addEventListener("hashchange", route);
route();
