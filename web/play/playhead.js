// This viewer's place in the log. It may lag or skip, and the game goes on.

import { pacing } from "../made/facts.js";
import { Aim } from "./aim.js";

/** @import { Entry, Log } from "../net/log.js" */
/** @import { Visit } from "../net/visit.js" */
/** @typedef {"waiting" | "aiming" | "released" | "lining-up" | "shot" | "ruling" | "counting" | "round-over" | "over"} Phase */

const FURTHEST_BEHIND = 3; // entries; a viewer who is further back is brought to the last one

export class Playhead {
  /** @type {Phase} */
  phase = "waiting";
  /** Seconds in this phase; during a shot, its own time. */
  clock = 0;
  /** Entries that have been ruled on. */
  shown = 0;
  /** @type {Entry | null} the one being shown, or the last */
  entry = null;
  /** @type {Aim | null} this player's, until its shot is shown */
  aim = null;
  /** Seconds since the discs were ruled on. */
  cleared = Infinity;
  /** @type {number | undefined} */
  #place;
  #skippedAhead = false;
  #visit;

  /** It starts at the end. @param {Visit} visit @param {Log} log */
  constructor(visit, log) {
    this.#visit = visit;
    this.log = log;
    this.#jumpTo(log.entries.length);
    const own = log.shotsAfter(this.shown).filter(({ before }) => this.#isMine(before));
    this.#place = own.at(-1)?.entry.meant.place;
  }

  get scene() {
    return this.log.sceneAfter(this.shown);
  }

  /** The shot being shown, or just shown. */
  get shot() {
    return this.entry?.type === "shot" ? this.entry : null;
  }

  /** The shot whose discs are being cleared away, even if the next is already being lined up. */
  get clearing() {
    const ruled = this.log.entries[this.shown - 1];
    if (ruled?.type !== "shot" || this.cleared >= pacing.MOVE_TIME) return null;
    return this.scored || !ruled.round_end ? ruled.turn : null;
  }

  /** Whether a round or the game is over, and its board still lies there. */
  get scored() {
    return ["counting", "round-over", "over"].includes(this.phase);
  }

  /** The discs that have shown their value at the end of a round, the latest last. */
  get counted() {
    const count = (this.scored && this.shot?.round_end?.count) || [];
    const due = count.filter(([, time]) => this.phase !== "counting" || time <= this.clock);
    return due.flatMap(([disc]) => (this.shot ? [this.shot.turn.verdict.discs[disc]] : []));
  }

  get skippable() {
    return ["released", "lining-up", "shot", "ruling", "counting", "round-over"].includes(this.phase);
  }

  /** Whether anything changes by time alone. */
  get moving() {
    return this.#length() < Infinity || this.cleared < pacing.MOVE_TIME;
  }

  /** @param {Wire.Flick} flick */
  release(flick) {
    if (this.phase !== "aiming") return;
    this.#place = flick.place;
    this.#skippedAhead = false;
    this.#visit.shoot(flick);
    this.#enter("released");
  }

  skip() {
    if (this.phase === "released") this.#skippedAhead = true;
    else if (this.phase === "lining-up") this.#enter("ruling");
    else if (this.skippable) this.#moveOn();
  }

  /** @param {number} seconds */
  update(seconds) {
    this.clock += seconds;
    this.cleared += seconds;
    const { entries } = this.log;
    if (entries.length - this.shown > FURTHEST_BEHIND) this.#jumpTo(entries.length - 1);
    if (this.clock >= this.#length()) this.#moveOn();
    while (["waiting", "aiming", "released"].includes(this.phase) && entries[this.shown])
      this.#begin(entries[this.shown]);
    if (this.phase === "released" && !this.#visit.flick) this.#enter("aiming"); // it was refused
    if (this.phase === "waiting" || this.phase === "aiming") this.#offer();
  }

  #length() {
    const turn = this.shot?.turn;
    if (this.phase === "lining-up") return pacing.LINING_UP;
    if (this.phase === "shot") return this.shot?.arrival ?? turn?.record.duration ?? 0;
    if (this.phase === "ruling")
      return turn?.verdict.foul || this.shot?.call ? pacing.STUDIED_RULING : pacing.PLAIN_RULING;
    if (this.phase === "counting") return (this.shot?.round_end?.count.at(-1)?.[1] ?? 0) + pacing.EACH_DISC;
    if (this.phase === "round-over" && !this.#holdsNobodyUp()) return pacing.WATCHED_ROUND_PAUSE;
    return Infinity;
  }

  #holdsNobodyUp() {
    const { players, shot_clock } = this.log.setup;
    return !shot_clock && players.every(({ level }, seat) => level || this.#visit.table?.you.includes(seat));
  }

  /** @param {Entry} entry */
  #begin(entry) {
    const skipped = this.phase === "released" && this.#skippedAhead;
    this.aim = null;
    this.entry = entry;
    if (entry.type !== "shot") {
      this.#jumpTo(entry.number + 1);
      return;
    }
    const chair = this.#visit.table?.seats[entry.turn.before.shooter[0]];
    this.#enter(skipped ? "ruling" : chair?.player.level || chair?.stand_in ? "lining-up" : "shot");
  }

  #moveOn() {
    if (this.phase === "lining-up") this.#enter("shot");
    else if (this.phase === "shot") this.#enter("ruling");
    else if (this.phase === "counting") this.#enter("round-over");
    else if (this.phase === "round-over") this.#rest();
    else {
      this.shown += 1;
      this.cleared = 0;
      if (this.shot?.round_end) this.#enter("counting");
      else this.#rest();
    }
  }

  /** @param {number} shown */
  #jumpTo(shown) {
    this.shown = shown;
    this.entry = this.log.entries[shown - 1] ?? null;
    this.aim = null;
    this.cleared = Infinity;
    this.#rest();
  }

  #rest() {
    this.#enter(this.scene.over ? "over" : "waiting");
  }

  #offer() {
    const { scene } = this;
    const chair = this.#visit.table?.seats[scene.position.shooter[0]];
    const mine = chair && this.#isMine(scene);
    if (mine === (this.phase === "aiming")) return;
    this.aim = mine ? new Aim(this.log.setup.board, scene, chair.bearing, this.#place) : null;
    this.#enter(mine ? "aiming" : "waiting");
  }

  /** @param {Wire.Scene} scene */
  #isMine(scene) {
    return this.#visit.table?.you.includes(scene.position.shooter[0]) ?? false;
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    this.clock = 0;
  }
}
