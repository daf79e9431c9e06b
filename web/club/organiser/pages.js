// Finds the organiser's page that an address names: after the secret comes a path.

import { byId, make } from "../../ui/dom.js";
import { EventPage } from "./event.js";
import { Office } from "./office.js";
import { paperPage } from "./paper.js";
import { eventsPage, playersPage } from "./records.js";
import { seasonPage, seasonsPage } from "./seasons.js";

const SECTIONS = { event: "Events", players: "Players", season: "Seasons" };

/** @param {string} address @param {AbortSignal} signal */
export function organise(address, signal) {
  const [secret, wanted, id = "", part = "", sheet = ""] = address.split("/");
  const office = new Office(secret, signal);
  const section = Object.hasOwn(SECTIONS, wanted) ? wanted : "event";
  if (id && part === "print") {
    document.body.dataset.role = "paper";
    return byId("page").replaceChildren(paperPage(office, id, sheet));
  }
  const links = Object.entries(SECTIONS).map(([name, label]) =>
    make("a", { href: office.href(name), "aria-current": name === section && "page" }, label),
  );
  const main = make("main", "organiser");
  byId("page").replaceChildren(make("nav", "sections", make("b", {}, "Club night"), ...links), main);
  document.title = "Crokinole club";
  if (section === "players") playersPage(office, main, id ? `${id}/${part}` : "real/singles");
  else if (section === "season" && id) seasonPage(office, main, id);
  else if (section === "season") seasonsPage(office, main);
  else if (id) new EventPage(office, main, id);
  else eventsPage(office, main);
}
