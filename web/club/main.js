// A secret begins with what it opens: a board's scorecard, the hall screen, or the organiser's pages.

import { closeSheet } from "../ui/sheet.js";
import { Card } from "./card/card.js";
import { Hall } from "./hall/hall.js";
import { organise } from "./organiser/pages.js";
import { showTrouble } from "./watch.js";

let leaving = new AbortController();

function route() {
  leaving.abort();
  leaving = new AbortController();
  closeSheet();
  showTrouble("");
  const address = location.hash.slice(1).replace(/[.,;:!?)]+$/, "");
  const role = address.split("_")[0];
  document.body.dataset.role = role === "board" || role === "hall" ? role : "organiser";
  if (role === "board") new Card(address, leaving.signal);
  else if (role === "hall") new Hall(address, leaving.signal);
  else organise(address, leaving.signal);
}

addEventListener("hashchange", route);
route();
