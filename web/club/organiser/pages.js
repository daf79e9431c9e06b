// Finds the organiser's page that an address names: after the secret comes a path.

import { byId, make } from "../../ui/dom.js";
import { Office } from "./office.js";

const SECTIONS = { event: "Events", players: "Players", season: "Seasons" };

/** Fetches its code, and gives what opens it. @param {string} address @param {AbortSignal} signal */
export async function organiserPage(address, signal) {
  const [secret, wanted, id = "", part = "", sheet = ""] = address.split("/");
  const office = new Office(secret, signal);
  if (id && part === "print") {
    const { paperPage } = await import("./paper.js");
    return () => {
      document.body.dataset.role = "paper";
      byId("page").replaceChildren(paperPage(office, id, sheet));
    };
  }
  const section = Object.hasOwn(SECTIONS, wanted) ? wanted : "event";
  const fill = await filler(office, section, id, part);
  return () => {
    const links = Object.entries(SECTIONS).map(([name, label]) =>
      make("a", { href: office.href(name), "aria-current": name === section && "page" }, label),
    );
    const main = make("main", "organiser");
    byId("page").replaceChildren(make("nav", "sections", make("b", {}, "Club night"), ...links), main);
    document.title = "Crokinole club";
    fill(main);
  };
}

/**
 * @param {Office} office @param {string} section @param {string} id @param {string} part
 * @returns {Promise<(main: HTMLElement) => unknown>}
 */
async function filler(office, section, id, part) {
  if (section === "season") {
    const { seasonPage, seasonsPage } = await import("./seasons.js");
    return (main) => (id ? seasonPage(office, main, id) : seasonsPage(office, main));
  }
  if (section === "event" && id) {
    const { EventPage } = await import("./event.js");
    return (main) => new EventPage(office, main, id);
  }
  const { eventsPage, playersPage } = await import("./records.js");
  if (section === "event") return (main) => eventsPage(office, main);
  return (main) => playersPage(office, main, id ? `${id}/${part}` : "real/singles");
}
