// What the browser remembers. Each change reads it afresh, since another tab may have written to it.

import { defaults } from "./made/facts.js";

/**
 * @typedef {object} Seat
 * @property {string} token gets the seat back
 * @property {boolean} watch
 * @property {string} tab the tab that took it last
 * @property {boolean} ladder
 * @property {string} unfinished the title of its game, while that is being played
 * @property {number} used milliseconds since 1970
 *
 * @typedef {object} Memory
 * @property {number} version
 * @property {string} id
 * @property {string} name
 * @property {Wire.Control} control
 * @property {number} pace of a natural flick, in pixels a second
 * @property {boolean} sound
 * @property {Record<string, {level: string, outcome: "won" | "drawn" | "lost"}>} ladder by game
 * @property {Record<string, Seat>} seats by the invite's secret
 */

const KEY = "crokinole";
const VERSION = 1;
const SEATS_KEPT = 50;

/** 128 random bits. `randomUUID` would need a secure context. */
export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @type {Memory} */
let latest = {
  version: VERSION,
  id: newSecret(),
  name: "",
  control: matchMedia("(pointer: coarse)").matches ? "flick" : "slingshot",
  pace: defaults.pace,
  sound: true,
  ladder: {},
  seats: {},
};
let storing = true;

function reread() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "null");
    if (stored?.version > VERSION) storing = false;
    else if (storing && stored?.version === VERSION) latest = { ...latest, ...stored };
  } catch {
    // Storage is switched off, or holds something else: this tab goes on with what it knows.
  }
}

reread();
addEventListener("storage", reread);

export const memory = () => latest;

/** False if the browser refuses to store, or holds a later release's memory, which is left as it is. */
export const isKept = () => storing;

/** @param {(memory: Memory) => Partial<Memory>} change */
export function remember(change) {
  reread();
  latest = { ...latest, ...change(latest) };
  try {
    if (storing) localStorage.setItem(KEY, JSON.stringify(latest));
  } catch {
    storing = false;
  }
}

/** @param {string} secret @returns {Seat | undefined} */
export function seatAt(secret) {
  reread();
  return Object.hasOwn(latest.seats, secret) ? latest.seats[secret] : undefined;
}

/** @param {string} secret @param {Partial<Seat>} change */
export function rememberSeat(secret, change) {
  const blank = { token: newSecret(), watch: false, tab: "", ladder: false, unfinished: "" };
  const seat = { ...blank, ...seatAt(secret), ...change, used: Date.now() };
  remember(({ seats }) => {
    const newestFirst = Object.entries({ ...seats, [secret]: seat }).sort(([, a], [, b]) => b.used - a.used);
    return { seats: Object.fromEntries(newestFirst.slice(0, SEATS_KEPT)) };
  });
  return seat;
}

/** @param {string} secret */
export function forgetSeat(secret) {
  remember(({ seats: { [secret]: _, ...seats } }) => ({ seats }));
}
