// Keeps a page's view up to date by asking again and again. The host answers only when it has changed.

import { ask, Refusal } from "../net/http.js";
import { byId, make } from "../ui/dom.js";

const PAUSE = 1500; // milliseconds
const LOST = "No connection to the host. Trying again…";
const DEAD_ENDS = [403, 404];

/** @param {string} words */
export function showTrouble(words) {
  byId("trouble").hidden = !words;
  byId("trouble").textContent = words;
}

/** In place of the page. @param {string} words @param {Node[]} more */
export function showNotice(words, ...more) {
  const text = make("p", { role: "alert" }, words);
  byId("page").replaceChildren(make("section", "sheet notice", make("h1", {}, "Crokinole"), text, ...more));
}

/** @template View */
export class Watch {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #revision = "";
  #asked = 0;
  #source;
  #signal;

  /**
   * @param {object} source
   * @param {() => string} source.path
   * @param {string} source.secret
   * @param {(view: View) => void} source.show
   * @param {() => Record<string, string>} [source.headers]
   * @param {() => Promise<unknown>} [source.first] what must reach the host before each look
   * @param {AbortSignal} signal
   */
  constructor(source, signal) {
    this.#source = source;
    this.#signal = signal;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    // A clock stands still while a phone sleeps, so it is set again.
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh(), { signal });
    queueMicrotask(() => this.refresh());
  }

  refresh() {
    this.#revision = "";
    return this.#look();
  }

  async #look() {
    const { path, secret, show, headers, first } = this.#source;
    const number = ++this.#asked;
    const overtaken = () => this.#signal.aborted || number !== this.#asked;
    clearTimeout(this.#timer);
    try {
      await first?.();
      const answer = await ask(path(), secret, undefined, {
        ...headers?.(),
        "Club-Revision": this.#revision,
      });
      const view = answer.status === 204 ? null : await answer.json().catch(() => null);
      if (overtaken()) return;
      showTrouble("");
      if (view) {
        this.#revision = answer.headers.get("Club-Revision") ?? "";
        show(view);
      }
    } catch (error) {
      if (overtaken()) return;
      if (!(error instanceof Refusal)) throw error;
      if (DEAD_ENDS.includes(error.status)) return showNotice(error.message);
      showTrouble(error.answer ? error.message : LOST);
    }
    this.#timer = setTimeout(() => this.#look(), PAUSE);
  }
}
