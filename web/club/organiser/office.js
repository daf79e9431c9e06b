// The organiser's line to the host: their secret, their orders, and the view that is on show.

import { ask, download } from "../../net/http.js";
import { button } from "../../ui/dom.js";
import { reporting } from "../../ui/sheet.js";
import { Watch } from "../watch.js";

export class Office {
  /** @type {{refresh: () => Promise<unknown>}[]} */
  #watches = [];
  #secret;

  /** @param {string} secret @param {AbortSignal} signal ends with the page */
  constructor(secret, signal) {
    this.#secret = secret;
    this.signal = signal;
  }

  /** @param {string[]} path */
  href = (...path) => `#${[this.#secret, ...path].join("/")}`;

  /** @param {string[]} path */
  go = (...path) => location.assign(this.href(...path));

  /** @template View @param {() => string} path @param {(view: View) => void} show */
  watch(path, show) {
    const watch = new Watch({ path: () => `club/${path()}`, secret: this.#secret, show }, this.signal);
    this.#watches.push(watch);
    return watch;
  }

  /** @returns {Promise<Club.Choices>} */
  choices = async () => (await ask("club/choices", this.#secret)).json();

  /** It is over once the page shows what it did. @param {Club.Order} order */
  async order(order) {
    const receipt = await this.post("order", order);
    await Promise.all(this.#watches.map((watch) => watch.refresh()));
    return receipt;
  }

  /** @param {string} path @param {Club.Order | Blob} body @returns {Promise<Club.Receipt>} */
  post = async (path, body) => (await ask(`club/${path}`, this.#secret, body)).json();

  /** @param {string} label @param {string} path */
  exporter = (label, path) => button(label, () => reporting(download(`club/${path}.csv`, this.#secret)));
}
