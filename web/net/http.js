// What the page asks of its host outside the socket. A failure is a Refusal, with words for the player.

import { limits, refusals } from "../made/facts.js";

export class Refusal extends Error {
  /** @param {number} status 0 if nobody answered @param {{words: string, reason: string, round?: number} | null} answer */
  constructor(status, answer) {
    super(answer?.words ?? refusals.unreachable);
    this.status = status;
    this.answer = answer;
  }
}

/** @param {string} path @param {string} secret @param {object} [body] @param {Record<string, string>} headers */
export async function ask(path, secret = "", body = undefined, headers = {}) {
  const answer = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: secret ? { ...headers, Authorization: `Bearer ${encodeURI(secret)}` } : headers,
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout?.(3000 * limits.SILENCE),
  }).catch(() => null);
  if (answer?.ok) return answer;
  throw new Refusal(answer?.status ?? 0, (await answer?.json().catch(() => null)) ?? null);
}

/** @returns {Promise<Wire.About>} */
export const about = async () => (await ask("about")).json();

/** @param {string} secret @returns {Promise<Wire.Chapter[]>} */
export const rulebook = async (secret) => (await ask("rules", secret)).json();

/** @param {Wire.Plan} plan @returns {Promise<Wire.Invites>} */
export const openTable = async (plan) => (await ask("tables", "", plan)).json();

/** @param {string} secret */
export const downloadGame = (secret) => download("game", secret);

/** @param {string} path @param {string} secret */
export async function download(path, secret) {
  const answer = await ask(path, secret);
  const link = document.createElement("a");
  link.download =
    answer.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1] ?? "game.crokinole";
  link.href = URL.createObjectURL(await answer.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
