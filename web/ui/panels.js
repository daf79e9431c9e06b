// The panels round the board, kept in step with the table.

import { banner } from "./banner.js";
import { button, byId, make, Region, tool } from "./dom.js";
import { gameCard, roundCard } from "./results.js";
import { figuresOf, scores } from "./scores.js";
import { hint, liveStatus, replayStatus, status } from "./status.js";
import { Steppers } from "./steppers.js";

/** @import { Playhead } from "../play/playhead.js" */
/** @import { Table } from "./table.js" */

export class Panels {
  #table;
  #steppers;
  #scores = new Region(byId("scores"));
  #status = new Region(byId("status"));
  #tools = new Region(byId("tools"));
  #banner = new Region(byId("banner"));
  #card = new Region(byId("card"));
  #hint = new Region(byId("hint"));
  #controls = new Region(byId("controls"));

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#steppers = new Steppers(table.shooting, () => table.changed());
  }

  /** @param {Wire.TableState} state @param {Playhead} playhead */
  show(state, playhead) {
    const { visit, transport, shooting } = this.#table;
    const replay = transport?.replay;
    const left = replay || !["aiming", "waiting"].includes(playhead.phase) ? null : visit.timeLeft;
    const seconds = left === null ? null : Math.ceil(left);
    const now = replay ? replayStatus(replay, playhead) : liveStatus(playhead);
    this.#status.show([now, seconds], () => status(now, seconds));
    const advice = replay || playhead.scored ? "" : hint(shooting);
    this.#hint.show(advice, () => [advice]);
    const { undo, knocks, words, head, awaited, stage } = state;
    this.#banner.show([visit.trouble, undo, knocks, words, head, awaited, stage], () => [
      banner(visit, state),
    ]);
    this.#showScores(state, playhead);
    this.#showTools(playhead);
    this.#showCard(state, playhead);
    this.#showControls(state, playhead);
  }

  /** @param {Wire.TableState} state @param {Playhead} playhead */
  #showScores(state, { scene, phase, scored, counted, shot, log }) {
    const replay = this.#table.transport?.replay;
    const soFar = phase === "counting" ? counted : null;
    const ending = shot && scored ? { entry: shot, before: log.sceneAfter(shot.number), soFar } : null;
    const figures = replay ? figuresOf(replay.shot.before, null) : figuresOf(scene, ending);
    this.#scores.show([figures, log.id, state.you], () => scores(state, log.setup, figures));
  }

  /** @param {Playhead} playhead */
  #showTools({ shown }) {
    const table = this.#table;
    const { canUndo, offersUndo, chat } = table;
    this.#tools.show([shown > 0, canUndo, offersUndo, chat.unread], () => {
      const talk = tool("chat", "Chat", () => table.openChat(), { id: "chat" });
      if (chat.unread) talk.append(make("i", "count", chat.unread));
      return [
        tool("replay", "Replay", () => table.toggleReplay(), { id: "replay", disabled: shown === 0 }),
        offersUndo && tool("undo", "Undo", () => table.undo(), { id: "undo", disabled: !canUndo }),
        talk,
        tool("menu", "Menu", () => table.openMenu(), { id: "menu" }),
      ];
    });
  }

  /** @param {Wire.TableState} state @param {Playhead} playhead */
  #showCard(state, playhead) {
    const table = this.#table;
    const { phase, shot, shown, log } = playhead;
    const hidden = Boolean(table.transport) || (phase === "over" && table.resultAway);
    const ending = phase === "round-over" && shot?.round_end;
    const over = phase === "over" && [state.words, state.ready, state.you];
    this.#card.show([hidden, Boolean(ending), over, log.id, shown], () =>
      hidden ? [] : [ending && roundCard(log.setup, ending), over && gameCard(table, state, playhead)],
    );
  }

  /** @param {Wire.TableState} state @param {Playhead} playhead */
  #showControls(state, playhead) {
    const table = this.#table;
    const { transport, resultAway } = table;
    if (transport) {
      this.#controls.show("replay", () => transport.elements);
      transport.show();
    } else if (playhead.phase === "over") {
      const result = () =>
        button("Result", () => table.putResultAway(false), { id: "main", class: "primary" });
      this.#controls.show(["over", resultAway], () => [resultAway && result()]);
    } else {
      this.#controls.show("live", () => this.#steppers.elements);
      this.#steppers.show(playhead, state.you.length > 0);
    }
  }
}
