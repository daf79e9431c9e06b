// The one sheet that opens over the table, the card that stands in its place, and passing notices.

import { button, byId, icon, make, nodes } from "./dom.js";

/** @import { Child } from "./dom.js" */

const TOAST_TIME = 5000; // milliseconds
const TOASTS_SHOWN = 2;
const ANNOUNCEMENTS_KEPT = 8;
const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const [toasts, announcer] = [byId("toasts"), byId("announcer")];

/** @type {(() => void) | undefined} */
let refresh;

dialog.addEventListener("close", () => {
  if (!dialog.open) document.body.append(toasts, announcer);
});
dialog.addEventListener("click", (event) => {
  if (event.target === dialog) closeSheet();
});

/** @param {string} title @param {Child[]} content @param {() => void} [keepUp] called as the table changes */
export function openSheet(title, content, keepUp) {
  const close = button(icon("cross"), closeSheet, { "aria-label": "Close", class: "quiet" });
  const heading = make("h2", { id: "sheet-title", tabindex: -1 }, title);
  // Nothing outside an open sheet is heard by a screen reader, so the announcer comes in.
  announcer.replaceChildren();
  toasts.replaceChildren();
  dialog.replaceChildren(make("header", {}, heading, close), make("div", "body", ...content), announcer);
  refresh = keepUp;
  if (!dialog.open) dialog.showModal();
  heading.focus();
  refresh?.();
}

export const closeSheet = () => dialog.close();
export const sheetIsOpen = () => dialog.open;
export const refreshSheet = () => dialog.open && refresh?.();

/** @param {string} question @param {string} consequence @param {string} label @param {() => unknown} action */
export function confirmFirst(question, consequence, label, action) {
  const agree = () => {
    closeSheet();
    action();
  };
  const choices = [button("Cancel", closeSheet), button(label, agree, { class: "alarming" })];
  openSheet(question, [make("p", {}, consequence), make("div", "row", ...choices)]);
}

/** Hides the table's panels behind a card; with none, shows them. @param {HTMLElement | null} card */
export function showFront(card) {
  const front = byId("front");
  if (front.firstElementChild === card) return;
  document.body.dataset.screen = card ? "front" : "table";
  front.replaceChildren(...nodes([card]));
}

/** @param {Child[]} content */
export function toast(...content) {
  const notice = toasts.appendChild(make("p", {}, ...content));
  const atTable = document.body.dataset.screen === "table";
  (dialog.open ? dialog : atTable ? byId("arena") : document.body).append(toasts);
  announce(notice.textContent ?? "");
  if (toasts.children.length > TOASTS_SHOWN) toasts.firstElementChild?.remove();
  setTimeout(() => notice.remove(), TOAST_TIME);
}

/** Shows why something that was asked of the host has failed. @param {Promise<unknown>} attempt */
export const reporting = (attempt) => attempt.catch((error) => toast(error.message));

/** For a screen reader. @param {string} words */
export function announce(words) {
  announcer.append(make("p", {}, words));
  if (announcer.children.length > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}
