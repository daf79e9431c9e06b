// Finds the pictures for a board, and loads each the first time that it is wanted.

import { files, pictures } from "../made/facts.js";

const RETRY = 2000; // milliseconds

/** @type {Map<string, ImageBitmap | null>} */
const loaded = new Map();

/** It has a "load" event for each picture that arrives. */
export const arrivals = new EventTarget();

/** Null until it has arrived. @param {string} name */
function picture(name) {
  if (!loaded.has(name)) {
    loaded.set(name, null);
    load(name);
  }
  return loaded.get(name) ?? null;
}

/** @param {string} name */
async function load(name) {
  try {
    const file = await fetch(new URL(`../made/${name}`, import.meta.url));
    loaded.set(name, await createImageBitmap(await file.blob()));
    arrivals.dispatchEvent(new Event("load"));
  } catch {
    setTimeout(() => load(name), RETRY);
  }
}

/** @typedef {Pick<Wire.Setup, "look"> & { board: Pick<Wire.Board, "rail" | "pegs"> }} Setting */

/** With no game, the board is the usual one. @param {Wire.Setup | null} setup */
const settingOf = (setup) => setup ?? /** @type {Setting} */ (files.usual);

/** The board and then its pegs, each with the millimetres that it covers. @param {Wire.Setup | null} setup */
export function boardPictures(setup) {
  const { look, board } = settingOf(setup);
  const place = files.places[look.place];
  return [
    { image: picture(place.board[look.finish][board.rail]), span: pictures.BOARD_SPAN },
    { image: picture(place.pegs[board.pegs]), span: pictures.PEGS_SPAN },
  ];
}

/** @param {Wire.Setup | null} setup */
export function tablePicture(setup) {
  const { look, board } = settingOf(setup);
  return { image: picture(files.places[look.place].table[board.rail]), span: pictures.TABLE_SPAN };
}

/** Where the light comes from. @param {Wire.Setup | null} setup */
export const lampOver = (setup) => files.places[settingOf(setup).look.place].lamp;

/** @param {Wire.Colour} colour */
export const discSheet = (colour) => picture(files.discs[colour]);
