// This page's copy of one game's log.

/**
 * @typedef {Wire.Played | Wire.Undone | Wire.Conceded} Entry
 * @typedef {{entry: Wire.Played, before: Wire.Scene}} Shot
 */

export class Log {
  /** @type {Entry[]} */
  entries = [];

  /** @param {Wire.Game} game */
  constructor(game) {
    this.game = game;
    this.id = game.game;
    this.setup = game.setup;
  }

  get scene() {
    return this.sceneAfter(this.entries.length);
  }

  /** @param {number} count of entries */
  sceneAfter(count) {
    return count ? this.entries[count - 1].scene : this.game.scene;
  }

  /** Those that still stand after that many entries. @param {number} count */
  shotsAfter(count) {
    /** @type {Shot[]} */
    const shots = [];
    for (const entry of this.entries.slice(0, count)) {
      if (entry.type === "shot") shots.push({ entry, before: this.sceneAfter(entry.number) });
      if (entry.type === "undone") shots.length = entry.shots;
    }
    return shots;
  }

  /** One that is not the next is ignored. @param {Entry} entry */
  add(entry) {
    if (entry.game === this.id && entry.number === this.entries.length) this.entries.push(entry);
  }
}
