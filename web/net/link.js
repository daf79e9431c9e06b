// A WebSocket that comes back by itself, until it is closed.

import { limits } from "../made/facts.js";

const FIRST_RETRY = 250; // milliseconds

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(news: Wire.News) => void} heard
 * @property {() => void} lost
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #heardAt = 0;
  #failures = 0;
  #listener;
  #closing = new AbortController();

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const { signal } = this.#closing;
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#doubt(), { signal });
    document.addEventListener("visibilitychange", () => this.#doubt(), { signal });
    this.#connect();
  }

  /** Dropped while there is no connection. @param {Wire.Request} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  close() {
    this.#closing.abort();
    this.#hangUp();
  }

  #connect() {
    this.#hangUp();
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#expectNews();
      this.#listener.heard(JSON.parse(data));
    };
    this.#socket = socket;
    this.#expectNews();
  }

  #expectNews() {
    this.#heardAt = Date.now();
    this.#after(1000 * limits.SILENCE, () => this.#lose());
  }

  /** A locked phone stops its timers, and may wake with a socket that only seems open. */
  #doubt() {
    const overdue = Date.now() - this.#heardAt > 2000 * limits.PING;
    if (!document.hidden && (overdue || !this.#socket)) {
      this.#listener.lost();
      this.#connect();
    }
  }

  #lose() {
    this.#hangUp();
    this.#after(Math.min(FIRST_RETRY * 2 ** this.#failures++, 1000 * limits.PING), () => this.#connect());
    this.#listener.lost();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  /** @param {number} milliseconds @param {() => void} action */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
