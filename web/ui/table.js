// One table: joins it, and draws a frame whenever something has changed or is moving.

import { paintLive, paintShot } from "../board/painter.js";
import { arrivals } from "../board/pictures.js";
import { countResult } from "../ladder.js";
import { keys } from "../made/facts.js";
import { forgetSeat, rememberSeat } from "../memory.js";
import { Visit } from "../net/visit.js";
import { Playhead } from "../play/playhead.js";
import { leavesTheBoard } from "../play/record.js";
import { Replay } from "../play/replay.js";
import { Shooting } from "../play/shooting.js";
import { speaker } from "../sound/speaker.js";
import { Chat } from "./chat.js";
import { Doorstep, isGone } from "./doorstep.js";
import { Herald } from "./herald.js";
import { actionOf } from "./keys.js";
import { Lobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { Panels } from "./panels.js";
import { refreshSheet, showFront, toast } from "./sheet.js";
import { Transport } from "./transport.js";

/** @import { View } from "../board/view.js" */
/** @import { Setting } from "../play/aim.js" */
/** @import { Action } from "./keys.js" */

const CLOCK_TICK = 250; // milliseconds
const SOUTH = -90;
/** @type {Partial<Record<Action, [Setting, number]>>} */
const STEPS = {
  PLACE_LEFT: ["place", -1],
  PLACE_RIGHT: ["place", 1],
  AIM_LEFT: ["aim", -1],
  AIM_RIGHT: ["aim", 1],
  SOFTER: ["strength", -1],
  HARDER: ["strength", 1],
  SPIN_LESS: ["spin", -1],
  SPIN_MORE: ["spin", 1],
};

export class Table {
  /** @type {Playhead | null} */
  playhead = null;
  /** @type {Transport | null} during a replay */
  transport = null;
  resultAway = false;
  #view;
  #reopen;
  #signal;
  #panels;
  #lobby;
  #doorstep = new Doorstep();
  #herald = new Herald();
  #frame = 0;
  /** @type {number | null} of the last frame, if the next follows it at once */
  #frameTime = null;
  #stale = true;
  #noted = "";

  /** @param {View} view @param {string} secret @param {() => void} reopen @param {AbortSignal} signal */
  constructor(view, secret, reopen, signal) {
    this.#view = view;
    this.#reopen = reopen;
    this.#signal = signal;
    const changed = () => this.changed();
    this.visit = new Visit(secret, {
      changed: () => this.#heard(),
      refused: toast,
      said: (line) => this.chat.heard(line),
    });
    this.chat = new Chat(this.visit);
    this.shooting = new Shooting(view, () => (this.transport ? null : this.playhead), changed, signal);
    this.#panels = new Panels(this);
    this.#lobby = new Lobby(this);
    arrivals.addEventListener("load", changed, { signal });
    view.changes.addEventListener("resize", changed, { signal });
    addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("close", changed, { signal, capture: true }); // a sheet may have changed a setting
    const clock = setInterval(() => this.visit.timeLeft === null || changed(), CLOCK_TICK);
    signal.addEventListener("abort", () => {
      clearInterval(clock);
      this.visit.close();
    });
    changed();
  }

  get offersUndo() {
    const { table, seat } = this.visit;
    return Boolean(table?.you.length && !table.setup.rated && !seat.ladder);
  }

  get canUndo() {
    const { table, log } = this.visit;
    if (!(this.offersUndo && log && table?.stage === "playing") || table.undo) return false;
    return log
      .shotsAfter(log.entries.length)
      .some(({ before }) => before.position.shooter[0] === table.you[0]);
  }

  changed() {
    this.#stale = true;
    this.#frame ||= requestAnimationFrame((time) => this.#draw(time));
  }

  undo() {
    const { table, log } = this.visit;
    if (table && log && this.canUndo)
      this.visit.ask({ type: "undo", seat: table.you[0], have: log.entries.length });
  }

  toggleReplay() {
    const shots = this.transport ? [] : (this.playhead?.log.shotsAfter(this.playhead.shown) ?? []);
    this.transport = shots.length
      ? new Transport(
          new Replay(shots),
          () => this.changed(),
          () => this.toggleReplay(),
        )
      : null;
    this.changed();
  }

  openChat() {
    this.chat.open();
    this.changed();
  }

  openMenu() {
    if (this.visit.table) openMenu(this, this.visit.table);
  }

  putResultAway(away = true) {
    this.resultAway = away;
    this.changed();
  }

  async giveUpSeat() {
    if (await this.visit.ask({ type: "leave" })) this.rejoin(true);
  }

  /** @param {boolean} watch */
  rejoin(watch) {
    rememberSeat(this.visit.secret, { watch });
    this.#reopen();
  }

  #heard() {
    const { visit } = this;
    const { log, table, ended, secret, seat } = visit;
    if (log && visit.caughtUp && log !== this.playhead?.log) {
      this.playhead = new Playhead(visit, log);
      this.transport = null;
      this.resultAway = false;
    }
    if (ended && isGone(ended.reason)) forgetSeat(secret);
    else if (table && !ended && this.#noted !== `${table.stage} ${table.game}`) {
      this.#noted = `${table.stage} ${table.game}`;
      const playing = table.stage === "playing" && table.you.length > 0;
      rememberSeat(secret, {
        unfinished: playing ? table.setup.players.map(({ name }) => name).join(" · ") : "",
      });
      if (seat.ladder && table.stage === "lobby") visit.ask({ type: "ready" });
      if (seat.ladder && log?.scene.over) countResult(log.game, log.scene);
    }
    this.#herald.entitle(visit);
    this.changed();
  }

  /** @param {number} time */
  #draw(time) {
    if (this.#signal.aborted) return;
    const { visit, playhead } = this;
    const { table, ended, seat } = visit;
    const seconds = (time - (this.#frameTime ?? time)) / 1000;
    const atTable = table && playhead && !ended && table.stage !== "lobby";
    const bearing = table?.seats[table.you[0] ?? 0].bearing ?? SOUTH;
    const replay = this.transport?.replay;
    this.#frame = 0;
    if (atTable) this.#advance(playhead, seconds, bearing);
    const runway = Boolean(atTable && table.you.length);
    const setup = atTable ? playhead.log.setup : (table?.setup ?? (ended ? null : undefined));
    const onShow = replay?.shot.entry.turn ?? playhead?.clearing ?? (playhead?.moving && playhead.shot?.turn);
    const wide = Boolean(onShow && leavesTheBoard(onShow.record));
    this.#view.begin({ setup, bearing, runway, closeOn: replay?.close ? replay.focus : null, wide });
    if (atTable && replay)
      paintShot(
        this.#view,
        playhead.log.setup,
        replay.shot.entry.turn,
        replay.ended ? Infinity : replay.time,
      );
    else if (atTable) paintLive(this.#view, playhead, visit, this.shooting);
    else this.#view.rest([]);
    if (this.#stale) {
      this.#stale = false;
      const inLobby = table?.stage === "lobby" && !ended && !seat.ladder;
      if (atTable) this.#panels.show(table, playhead);
      else if (inLobby) this.#lobby.show(table);
      else this.#doorstep.show(this);
      showFront(atTable ? null : inLobby ? this.#lobby.element : this.#doorstep.element);
      refreshSheet();
    }
    const moving = atTable && (playhead.moving || replay?.playing);
    this.#frameTime = moving ? time : null;
    if (moving) this.#frame ||= requestAnimationFrame((next) => this.#draw(next));
  }

  /** The game goes on, unheard, behind a replay. @param {Playhead} playhead @param {number} seconds @param {number} bearing */
  #advance(playhead, seconds, bearing) {
    const replay = this.transport?.replay;
    const [{ phase, clock, shot, shown }, from, playing] = [playhead, replay?.time ?? 0, replay?.playing];
    const counted = playhead.counted.length;
    playhead.update(seconds);
    replay?.update(seconds);
    if (replay) speaker.follow(replay.shot.entry.turn.record, from, replay.time, replay.rate, bearing);
    else if (phase === "shot" && shot) speaker.follow(shot.turn.record, clock, clock + seconds, 1, bearing);
    this.#stale ||= phase !== playhead.phase || shown !== playhead.shown || playing !== replay?.playing;
    this.#stale ||= counted !== playhead.counted.length;
    this.shooting.update();
    this.#herald.follow(playhead);
    const { aim } = this.shooting;
    if (aim) this.visit.showAim(aim.flick, aim.finger);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const action =
      document.body.dataset.screen === "table" && actionOf(event, this.transport ? "replay" : "table");
    if (!action) return;
    event.preventDefault();
    const step = STEPS[action];
    if (event.repeat && !keys[action].repeats) return;
    if (this.transport) this.transport.act(action);
    else if (step) this.shooting.step(...step, event.shiftKey);
    else if (action === "SHOOT") this.shooting.press();
    else if (action === "REPLAY") this.toggleReplay();
    else if (action === "UNDO") this.undo();
    else if (this.shooting.gesture) this.shooting.letGo();
    else this.openMenu();
  }
}
