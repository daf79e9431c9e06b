// What somebody with no invite sees: their unfinished games, and the ladder if this host offers it.

import { arrivals } from "../board/pictures.js";
import { challenge, count, isUnlocked, RUNGS } from "../ladder.js";
import { levels } from "../made/facts.js";
import { isKept, memory } from "../memory.js";
import { about } from "../net/http.js";
import { button, icon, isolated, make } from "./dom.js";
import { openRules } from "./rules.js";
import { openSettings } from "./settings.js";
import { reporting, showFront } from "./sheet.js";

/** @import { View } from "../board/view.js" */
/** @import { Attributes, Child } from "./dom.js" */
/** @import { Rung } from "../ladder.js" */

const GAMES_OFFERED = 3;

export class Home {
  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    const paint = () => view.begin({ setup: null, bearing: -90, runway: false, closeOn: null });
    arrivals.addEventListener("load", paint, { signal });
    view.changes.addEventListener("resize", paint, { signal });
    paint();
    view.rest([]);
    document.title = "Crokinole";
    const offer = make("div", "stack");
    const more = [button("Rules", () => openRules("", null)), button("Settings", () => openSettings(null))];
    showFront(
      make(
        "section",
        "sheet",
        make("h1", {}, "Crokinole"),
        ...unfinished(),
        offer,
        make("div", "row", ...more),
      ),
    );
    about().then(
      ({ visitors }) => offer.append(...(visitors ? ladder() : [make("p", "muted", NO_VISITORS)])),
      (error) => offer.append(make("p", { role: "alert" }, error.message)),
    );
  }
}

const NO_VISITORS =
  "To join a game here, open its invite or scan its QR code. An invite ends with a # and a secret.";
const NOT_KEPT = "This browser is not storing anything, so wins will be forgotten when the tab is closed.";

function unfinished() {
  const seats = Object.entries(memory().seats).filter(([, seat]) => seat.unfinished);
  return seats.slice(0, GAMES_OFFERED).map(([secret, seat], index) => {
    const lines = make(
      "span",
      "lines",
      make("b", {}, "Continue"),
      make("small", {}, isolated(seat.unfinished)),
    );
    return button([icon("play"), lines], () => location.assign(`#${secret}`), {
      class: `rung ${index ? "" : "primary"}`,
    });
  });
}

function ladder() {
  const playing = Object.values(memory().seats).some((seat) => seat.unfinished);
  const next = playing ? undefined : RUNGS.filter(isUnlocked).at(-1);
  const rungs = RUNGS.map((level, index) => rung(level, index, level === next));
  return [
    make("h2", "caps", "Play the computer"),
    ...rungs,
    ...(isKept() ? [] : [make("p", "muted", NOT_KEPT)]),
  ];
}

/** @param {Rung} level @param {number} index @param {boolean} next */
function rung(level, index, next) {
  const unlocked = isUnlocked(level);
  const tally = ["won", "drawn", "lost"].map(
    (outcome) => count(level, outcome) && `${count(level, outcome)} ${outcome}`,
  );
  const badge = unlocked ? (tally[0] ? icon("tick", "Beaten") : index + 1) : icon("lock", "Locked");
  const note = unlocked ? levels[level].portrait : `Beat the ${levels[RUNGS[index - 1]].label} to unlock.`;
  const record = make("small", {}, tally.filter(Boolean).join(" · "));
  const lines = make(
    "span",
    "lines",
    make("span", "spread", make("b", {}, levels[level].label), record),
    make("small", {}, note),
  );
  const attributes = { class: `rung ${next ? "primary" : ""}`, disabled: !unlocked };
  return challengeButton(level, [make("span", "badge", badge), lines], attributes);
}

/** @param {Rung} level @param {Child | Child[]} label @param {Attributes} attributes */
export function challengeButton(level, label, attributes) {
  const begin = async () => {
    element.disabled = true; // a double tap opens one table
    await reporting(challenge(level));
    element.disabled = false;
  };
  const element = button(label, begin, attributes);
  return element;
}
