// Finds the pictures for a board, and loads each the first time that it is wanted.

import { files } from "../made/facts.js";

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

/** The first look is the usual one, and stands in for any that has no pictures. @param {Wire.Look | null} look */
function filesFor(look) {
  const wanted = new Map(Object.entries(look ?? {}));
  const fits = (/** @type {object} */ offered) =>
    Object.entries(offered).every(([choice, value]) => wanted.get(choice) === value);
  return files.looks.find((each) => fits(each.look)) ?? files.looks[0];
}

/** @param {Wire.Look | null} look @param {Wire.Pegs} pegs */
export const boardPicture = (look, pegs) => picture(filesFor(look).board[pegs]);

/** @param {Wire.Look | null} look */
export const tablePicture = (look) => picture(filesFor(look).table);

/** @param {Wire.Colour} colour */
export const discSheet = (colour) => picture(files.discs[colour]);
