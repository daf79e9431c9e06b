// The address decides what is shown: with an invite's secret after the #, its table, and otherwise home.

import { View } from "./board/view.js";
import { keepTouches } from "./stroke/hold.js";
import { byId } from "./ui/dom.js";
import { Home } from "./ui/home.js";
import { closeSheet } from "./ui/sheet.js";
import { Table } from "./ui/table.js";

const canvas = (/** @type {string} */ id) => /** @type {HTMLCanvasElement} */ (byId(id));
export const view = new View(["board", "resting", "moving"].map(canvas), byId("arena"));
let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  closeSheet();
  // A messenger may take the full stop after a link to be part of it.
  const secret = location.hash.slice(1).replace(/[.,;:!?)]+$/, "");
  if (secret) new Table(view, secret, route, leaving.signal);
  else new Home(view, leaving.signal);
}

addEventListener("hashchange", route);
keepTouches(view.canvas);
route();
