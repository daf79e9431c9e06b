// A stay at one table: the guest's side of the protocol.

import { limits, refusals, words } from "../made/facts.js";
import { memory, newSecret, rememberSeat, seatAt } from "../memory.js";
import { Link } from "./link.js";
import { Log } from "./log.js";

/**
 * @typedef {Wire.Ready | Wire.Say | Wire.Resign | Wire.AskUndo | Wire.Answer} Wish
 * @typedef {Wish | Wire.Admit | Wire.Assign | Wire.Leave} Errand
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(words: string) => void} refused
 * @property {(line: Wire.Said) => void} said for a new line, and not one from before this visit
 */

const AIM_GAP = 40; // milliseconds between two reports of the aim

export class Visit {
  /** @type {Wire.TableState | null} */
  table = null;
  /** @type {Log | null} */
  log = null;
  /** @type {Wire.Said[]} */
  chat = [];
  /** @type {Wire.Aim | null} somebody else's */
  aim = null;
  /** @type {Wire.Shoot | null} sent, and not yet answered */
  flick = null;
  /** @type {{reason: string, words: string} | null} */
  ended = null;
  /** Why the table cannot be heard, if it cannot. */
  trouble = words.CONNECTING;

  /** @type {Map<string, {errand: Errand, settle: (done: boolean) => void}>} */
  #errands = new Map();
  /** @type {Wire.Aim | null} */
  #ownAim = null;
  #aimTimer = 0;
  #tableAt = 0;
  #began = performance.now();
  #listener;
  #link;
  #repeating;

  /** @param {string} secret @param {Listener} listener */
  constructor(secret, listener) {
    this.secret = secret;
    this.seat = rememberSeat(secret, { tab: newSecret() });
    this.#listener = listener;
    this.#link = new Link({
      opened: () => this.#opened(),
      heard: (news) => this.#hear(news),
      lost: () => this.#lost(),
    });
    this.#repeating = setInterval(() => this.#repeat(), 1000 * limits.PING);
  }

  get caughtUp() {
    const { table, log } = this;
    return Boolean(table && log && table.game === log.id && log.entries.length >= table.entries);
  }

  /** Seconds, or null with no clock running. */
  get timeLeft() {
    const { table } = this;
    if (table?.clock == null || this.trouble) return null;
    const left = table.clock - (performance.now() - this.#tableAt) / 1000;
    return Math.max(0, Math.min(left, table.setup.shot_clock ?? left));
  }

  /** Also tells the host of a new name or control. */
  hello() {
    const { name, id, control } = memory();
    const { token, watch } = this.seat;
    const held = { game: this.log?.id ?? "", have: this.log?.entries.length ?? 0 };
    const who = { token, watch, name, id, control };
    this.#link.send({ type: "hello", version: limits.VERSION, secret: this.secret, ...who, ...held });
  }

  /** @param {Wire.Flick} flick */
  shoot(flick) {
    if (!this.log) return;
    this.flick = { type: "flick", game: this.log.id, number: this.log.entries.length, flick };
    this.#link.send(this.flick);
  }

  /** @param {Wire.Flick} flick @param {[number, number] | null} finger */
  showAim(flick, finger) {
    if (!this.log) return;
    /** @type {Wire.Aim} */
    const aim = { type: "aim", game: this.log.id, number: this.log.entries.length, flick, finger };
    if (JSON.stringify(aim) === JSON.stringify(this.#ownAim)) return;
    this.#ownAim = aim;
    this.#aimTimer ||= setTimeout(() => {
      this.#aimTimer = 0;
      if (this.#ownAim) this.#link.send(this.#ownAim);
    }, AIM_GAP);
  }

  /** @param {Errand} wish @returns {Promise<boolean>} whether it was carried out */
  ask(wish) {
    const errand = { ...wish, ref: newSecret() };
    this.#link.send(errand);
    return new Promise((settle) => this.#errands.set(errand.ref, { errand, settle }));
  }

  close() {
    clearInterval(this.#repeating);
    this.#link.close();
  }

  #opened() {
    // A tab that was asleep while another took the seat must not take it back unasked.
    if ((seatAt(this.secret) ?? this.seat).tab !== this.seat.tab) {
      this.#end({ reason: "replaced", words: refusals.replaced });
      return;
    }
    this.hello();
    this.#repeat();
    this.#ownAim = null;
  }

  #repeat() {
    if (this.flick) this.#link.send(this.flick);
    for (const { errand } of this.#errands.values()) this.#link.send(errand);
  }

  #lost() {
    if (this.table) this.trouble = words.RECONNECTING;
    else if (performance.now() - this.#began > 1000 * limits.PING) this.trouble = refusals.unreachable;
    this.#listener.changed();
  }

  /** @param {Wire.News} news */
  #hear(news) {
    switch (news.type) {
      case "ping":
        this.#link.send({ type: "pong" });
        return;
      case "game":
        this.log = new Log(news);
        this.flick = null;
        break;
      case "shot":
      case "undone":
      case "conceded":
        this.log?.add(news);
        if (this.flick && news.number >= this.flick.number) this.flick = null;
        break;
      case "table":
        this.table = news;
        this.#tableAt = performance.now();
        this.trouble = "";
        break;
      case "aim":
        this.aim = news;
        break;
      case "said":
        this.#note(news);
        break;
      case "knocking":
        this.trouble = news.words;
        break;
      case "done":
        this.#settle(news.ref, true);
        break;
      case "refused":
        this.#refused(news);
        break;
    }
    this.#listener.changed();
  }

  /** @param {Wire.Said} line */
  #note(line) {
    if (this.chat.some(({ id }) => id === line.id)) return;
    this.chat = [...this.chat, line].slice(-4 * limits.CHAT_KEPT);
    if (this.table) this.#listener.said(line);
  }

  /** @param {Wire.Refused} refusal */
  #refused(refusal) {
    if (refusal.final) {
      this.#end(refusal);
      return;
    }
    if (refusal.number === this.flick?.number) this.flick = null;
    this.#settle(refusal.ref, false);
    this.#listener.refused(refusal.words);
  }

  /** @param {string} ref @param {boolean} done */
  #settle(ref, done) {
    this.#errands.get(ref)?.settle(done);
    this.#errands.delete(ref);
  }

  /** @param {{reason: string, words: string}} why */
  #end(why) {
    this.ended = why;
    this.close();
    this.#listener.changed();
  }
}
