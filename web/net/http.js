// What the page asks of its host outside the socket. A failure is an Error with words for the player.

import { limits, refusals } from "../made/facts.js";

/** @param {string} path @param {string} secret @param {object} [body] */
async function ask(path, secret = "", body = undefined) {
  const answer = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: secret ? { Authorization: `Bearer ${secret}` } : {},
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout?.(3000 * limits.SILENCE),
  }).catch(() => null);
  if (answer?.ok) return answer;
  const refused = await answer?.json().catch(() => null);
  throw new Error(refused?.words ?? refusals.unreachable);
}

/** @returns {Promise<Wire.About>} */
export const about = async () => (await ask("about")).json();

/** @param {string} secret @returns {Promise<Wire.Chapter[]>} */
export const rulebook = async (secret) => (await ask("rules", secret)).json();

/** @param {Wire.Plan} plan @returns {Promise<Wire.Invites>} */
export const openTable = async (plan) => (await ask("tables", "", plan)).json();

/** @param {string} secret */
export async function downloadGame(secret) {
  const answer = await ask("game", secret);
  const link = document.createElement("a");
  link.download =
    answer.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1] ?? "game.crokinole";
  link.href = URL.createObjectURL(await answer.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
